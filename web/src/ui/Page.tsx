import type { ComponentChildren } from "preact";
import { me } from "../api/session";
import { links } from "../routes";
import { language, switchLanguage, t } from "../words";
import { explain } from "../words/reasons";
import { Icon } from "./Icon";

export function LanguageSwitch() {
  const other = language() === "tr" ? "English" : "Türkçe";
  return (
    <button type="button" class="round" aria-label={other} title={other} onClick={switchLanguage}>
      {language() === "tr" ? "EN" : "TR"}
    </button>
  );
}

export function Page({ children }: { children: ComponentChildren }) {
  const player = me.value;
  return (
    <div class="page">
      <nav>
        <a class="brand" href={links.home}>
          <b>101</b> Okey
        </a>
        <a href={links.leaderboard}>
          <Icon name="cup" /> {t("leaderboard")}
        </a>
        {player && (
          <a href={links.profile(player.id)}>
            <Icon name="person" /> <bdi class="name">{player.name}</bdi>
          </a>
        )}
        {player && <a href={links.account}>{t(player.guest ? "signIn" : "account")}</a>}
        <LanguageSwitch />
      </nav>
      <main>{children}</main>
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
