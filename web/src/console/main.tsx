import { pages } from "@okey101/client";
import { KeyRole } from "@okey101/client/v1/studio";
import { render } from "preact";
import { setApp } from "../app";
import { Icon } from "../ui/Icon";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Notices } from "../ui/notices";
import { t } from "../words";
import { OpenDialog } from "./Act";
import { AuditLog } from "./AuditLog";
import { Figures } from "./Figures";
import { Game, GameReplay } from "./Game";
import { Games } from "./Games";
import { Keys, roleName } from "./Keys";
import { Maintenance } from "./Maintenance";
import { Player } from "./Player";
import { Report } from "./Report";
import { Reports } from "./Reports";
import { explain } from "./reasons";
import { link, reloadIfShown, route } from "./routes";
import { Salons } from "./Salons";
import { Search, SearchBox } from "./Search";
import { Seasons } from "./Seasons";
import { SignIn } from "./SignIn";
import { Suspicions } from "./Suspicions";
import { may, ownKey, signOut, studio } from "./session";
import { w } from "./words";
import "./console.css";

const SECTIONS = {
  reports: Reports,
  suspicions: Suspicions,
  games: Games,
  seasons: Seasons,
  figures: Figures,
  salons: Salons,
  maintenance: Maintenance,
  audit: AuditLog,
  keys: Keys,
};
const DETAILS = { report: Report, player: Player, game: Game, search: Search };
const SCREENS = new Map(Object.entries({ ...SECTIONS, ...DETAILS }));
const IDS_AT_ONCE = 100;

function Console() {
  const [name = "", id = ""] = route.value;
  if (name === "replay") return <GameReplay key={id} id={id} />;
  const Screen = SCREENS.get(name) ?? Reports;
  const sections = (Object.keys(SECTIONS) as (keyof typeof SECTIONS)[]).filter(
    (section) => section !== "keys" || may(KeyRole.ADMIN),
  );
  return (
    <div class="page console">
      <nav>
        <a class="brand" href={link()}>
          <b>101</b> {w("console")}
        </a>
        <SearchBox />
        <span class="own-key">
          <Icon name="person" /> <bdi class="name">{ownKey.value?.name}</bdi>
          <span class="tag">{roleName(ownKey.value?.role)}</span>
        </span>
        <button type="button" class="small" onClick={signOut}>
          {t("signOut")}
        </button>
        <LanguageSwitch />
      </nav>
      <nav class="tabs">
        {sections.map((section) => (
          <a
            key={section}
            href={link(section)}
            onClick={() => reloadIfShown(link(section))}
            aria-current={SECTIONS[section] === Screen ? "page" : undefined}
          >
            {w(section)}
          </a>
        ))}
      </nav>
      <main>
        <Screen key={`${name}/${id}`} id={id} />
      </main>
      <OpenDialog />
    </div>
  );
}

async function players(ids: string[]) {
  const found = new Map<string, { name: string }>();
  for (let start = 0; start < ids.length; start += IDS_AT_ONCE) {
    // The server's limit on a page may be lower than on the ids.
    for await (const page of pages(studio.listPlayers, { playerIds: ids.slice(start, start + IDS_AT_ONCE) })) {
      for (const { player } of page.players) if (player) found.set(player.id, player);
    }
  }
  return found;
}

setApp({
  players,
  own: () => undefined,
  PlayerName: ({ player }) => (
    <a class="player-name" href={link("player", player.id)}>
      <bdi class="name">{player.name}</bdi>
    </a>
  ),
  explain,
});

const App = () => (
  <>
    {ownKey.value ? <Console /> : <SignIn />}
    <Notices />
  </>
);
render(<App />, document.body);
