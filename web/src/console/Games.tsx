import { GameStatus } from "@okey101/client/v1/game";
import type { GameSummary } from "@okey101/client/v1/studio";
import { useState } from "preact/hooks";
import { Toggle } from "../ui/Choice";
import { t } from "../words";
import { when } from "./format";
import { Paged, PlayerLinks, Rows, Section } from "./parts";
import { link } from "./routes";
import { studio } from "./session";
import { w } from "./words";

export function GameTags({ game, playerId }: { game: GameSummary; playerId?: string }) {
  const seat = game.seats.find(({ player }) => player?.playerId === playerId);
  return (
    <span class="tags">
      {!game.endTime && <span class="tag good">{w("running")}</span>}
      {game.status === GameStatus.ABORTED && <span class="tag">{t("noResult")}</span>}
      {playerId && !seat && <span class="tag bad">{w("leftIt")}</span>}
      {playerId && seat && seat.place > 0 && (
        <span class={seat.place === 1 ? "tag good" : "tag"}>{w("placed", { n: seat.place })}</span>
      )}
      {game.voided && <span class="tag bad">{w("void")}</span>}
      <span class="tag">{t(game.rated ? "rated" : "unrated")}</span>
      {game.admissions.length > 0 && <span class="tag team-1">{w("staked")}</span>}
    </span>
  );
}

/** With `playerId`, the rows say how each game went for that player. */
export function GameRows({ games, playerId }: { games: GameSummary[]; playerId?: string }) {
  const others = ({ seats }: GameSummary) =>
    seats.flatMap(({ startingPlayer }) => startingPlayer?.playerId ?? []).filter((id) => id !== playerId);
  return (
    <Rows
      items={games}
      columns={[
        [
          w("began"),
          (game) => (
            <>
              <a href={link("game", game.gameId)}>{when(game.startTime)}</a> <small class="below">{game.salonId}</small>
            </>
          ),
          "time",
        ],
        [w("players"), (game) => <PlayerLinks ids={others(game)} />],
        [w("outcome"), (game) => <GameTags game={game} playerId={playerId} />],
      ]}
    />
  );
}

export function Games() {
  const [running, setRunning] = useState(false);
  return (
    <Section title={w("games")} tools={<Toggle label={w("onlyRunning")} value={running} onChange={setRunning} />}>
      <Paged ask={(pageToken) => studio.listGames({ running, pageToken })} keys={[running]}>
        {(pages) => <GameRows games={pages.flatMap((page) => page.games)} />}
      </Paged>
    </Section>
  );
}
