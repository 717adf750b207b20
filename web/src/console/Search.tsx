import { InvalidRequestError, NotFoundError } from "@okey101/client";
import type { FoundPlayer } from "@okey101/client/v1/studio";
import { t } from "../words";
import { GameRows } from "./Games";
import { Player } from "./Player";
import { type Column, Paged, Pending, Rows, Section, useCurrent } from "./parts";
import { link, reloadIfShown, route } from "./routes";
import { StakeRows } from "./Stakes";
import { studio } from "./session";
import { w } from "./words";

export function SearchBox() {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const text = String(new FormData(event.target as HTMLFormElement).get("text")).trim();
    reloadIfShown(link("search", text));
    if (text) location.hash = link("search", text);
  };
  const [screen, text] = route.value;
  return (
    <form class="with-button search" onSubmit={submit}>
      <input
        key={screen === "search" && text}
        name="text"
        type="search"
        maxLength={128}
        defaultValue={screen === "search" ? text : ""}
        placeholder={w("searchHint")}
        aria-label={t("find")}
      />
      <button type="submit">{t("find")}</button>
    </form>
  );
}

/** A text that is no valid id of one kind may still be one of another. */
function orNothing(error: unknown): undefined {
  if (!(error instanceof NotFoundError || error instanceof InvalidRequestError)) throw error;
}

async function lookUp(text: string) {
  const [byName, byId, byExternalId, stake, game, reserved] = await Promise.all([
    studio.listPlayers({ name: text, pageSize: 100 }).catch(orNothing),
    studio.listPlayers({ playerIds: [text] }).catch(orNothing),
    studio.getPlayer({ player: { externalId: text } }).catch(orNothing),
    studio.getAdmission({ reference: text }).catch(orNothing),
    studio.getGameSummary({ gameId: text }).catch(orNothing),
    studio.listGames({ reference: text }).catch(orNothing),
  ]);
  const players = [byExternalId?.player ?? [], byId?.players ?? [], byName?.players ?? []].flat();
  return {
    players: [...new Map(players.map((found) => [found.player?.id, found])).values()],
    hasMore: Boolean(byName?.nextPageToken),
    stake: stake?.admission,
    games: [game?.game ?? [], reserved?.games ?? []].flat(),
  };
}

type Found = Pick<FoundPlayer, "player" | "externalId">;

const columns = (): Column<Found>[] => [
  [
    t("name"),
    ({ player }) => (
      <a href={link("player", player?.id ?? "")}>
        <bdi>{player?.name}</bdi>
      </a>
    ),
  ],
  [w("playerId"), ({ player }) => <code>{player?.id}</code>],
  [w("externalId"), ({ externalId }) => <code>{externalId}</code>],
];

const PLAYER_ID = /^player_[0-9a-f]{24}$/;
const isSame = (a: string, b: string) => a.localeCompare(b, "tr", { sensitivity: "accent" }) === 0;

/** One box finds a player by name or either id, a stake by its reference, and a game by its id or reference. */
export function Search({ id: text }: { id: string }) {
  const { value: exact, error } = useCurrent(() => lookUp(text));
  if (!exact) return <Pending error={error} />;
  const { players, hasMore, stake, games } = exact;
  const only = players.length === 1 && !stake && games.length === 0 ? players[0] : undefined;
  const isExact = [only?.externalId, only?.player?.name].some((known) => known && isSame(known, text));
  // A deleted player's games and stakes stay under their id. A former or similar name is only listed.
  const onlyId = PLAYER_ID.test(text) && players.length <= 1 && !isExact ? text : isExact && only?.player?.id;
  const similar = (
    <Paged ask={(pageToken) => studio.listPlayers({ namePart: text, pageToken })}>
      {(pages) => {
        const found = pages
          .flatMap((page) => page.players)
          .filter(({ player }) => players.every((shown) => shown.player?.id !== player?.id));
        if (found.length > 0)
          return (
            <Section title={w("similarNames")}>
              <Rows items={found} columns={columns()} />
            </Section>
          );
        return players.length + games.length === 0 && !stake && !onlyId && <p class="nothing">{w("nothingFound")}</p>;
      }}
    </Paged>
  );
  return (
    <>
      {stake && (
        <Section title={w("stake")}>
          <StakeRows admissions={[stake]} withPlayer />
        </Section>
      )}
      {games.length > 0 && (
        <Section title={w("games")}>
          <GameRows games={games} />
        </Section>
      )}
      {onlyId ? (
        <Player id={onlyId} />
      ) : (
        players.length > 0 && (
          <Section title={w("players")} note={w(hasMore ? "tooManyNames" : "matchingNames")}>
            <Rows items={players} columns={columns()} />
          </Section>
        )
      )}
      {similar}
    </>
  );
}
