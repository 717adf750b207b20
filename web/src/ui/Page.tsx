import { Friendship } from "@okey101/client/v1/friends";
import type { ComponentChildren } from "preact";
import { Banners } from "../me/Banners";
import { me } from "../me/session";
import { friends } from "../me/state";
import { links, route } from "../routes";
import { t, type Word } from "../words";
import { explain } from "../words/reasons";
import { Icon, type IconName } from "./Icon";
import { LanguageSwitch } from "./LanguageSwitch";

function Sections() {
  const asking = [...friends.value.values()].filter(({ friendship }) => friendship === Friendship.REQUEST_RECEIVED);
  const section = (link: string, icon: IconName, word: Word, count = 0) => (
    <a href={link} aria-current={link === `#/${route.value[0]}` ? "page" : undefined}>
      <Icon name={icon} /> {t(word)}
      {count > 0 && <span class="count">{count}</span>}
    </a>
  );
  return (
    <span class="sections">
      {section(links.home, "home", "lobby")}
      {section(links.friends, "people", "friends", asking.length)}
      {section(links.games, "sheet", "myGames")}
      {section(links.leaderboard, "cup", "leaderboard")}
    </span>
  );
}

/** `tableId` is the table that the page shows, which no banner need point to. */
export function Page({ tableId, children }: { tableId?: string; children: ComponentChildren }) {
  const player = me.value;
  return (
    <div class="page">
      <nav>
        <a class="brand" href={links.home}>
          <b>101</b> Okey
        </a>
        {player && <Sections />}
        {player && (
          <a href={links.account} title={t("account")}>
            <Icon name="person" /> <bdi class="name">{player.name}</bdi>
          </a>
        )}
        {(!player || player.guest) && <a href={links.signIn}>{t("signIn")}</a>}
        <LanguageSwitch />
      </nav>
      <main>
        <Banners tableId={tableId} />
        {children}
      </main>
    </div>
  );
}

/** Says why there is nothing here, and leads on. */
export function Ending({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="pending failed">
      <p>{text}</p>
      <div class="buttons">
        <a class="button primary" href={links.home}>
          {t("toLobby")}
        </a>
        {children}
      </div>
    </div>
  );
}

/** Stands in for something that has not arrived, or could not be had. */
export function Pending({ error }: { error?: unknown }) {
  if (!error) return <p class="pending">{t("loading")}</p>;
  return (
    <Ending text={explain(error)}>
      <button type="button" onClick={() => location.reload()}>
        {t("tryAgain")}
      </button>
    </Ending>
  );
}
