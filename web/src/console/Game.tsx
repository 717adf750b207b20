import { pages } from "@okey101/client";
import type { Position } from "@okey101/client/v1/engine";
import type { GameView } from "@okey101/client/v1/game";
import { DiscardFate, type RoundResult, type RoundState } from "@okey101/client/v1/round";
import { GameKind, type GameSummary, type SeatSummary } from "@okey101/client/v1/studio";
import { useState } from "preact/hooks";
import { AllRounds } from "../game/AllRounds";
import { ReplayTable } from "../game/ReplayTable";
import { RoundSheet } from "../game/RoundSheet";
import { SEATS, seatName } from "../game/Seat";
import { HouseRules } from "../lobby/HouseRules";
import { RuleTags } from "../lobby/RuleTags";
import { nameOf } from "../players";
import { faceOf, facesOf } from "../tiles";
import { Dialog } from "../ui/Dialog";
import { useAnswer } from "../ui/hooks";
import { TileRow } from "../ui/TileFace";
import { percent, plain, t } from "../words";
import { markedBotName } from "../words/names";
import { Act } from "./Act";
import { when } from "./format";
import { GameTags } from "./Games";
import { type Column, Facts, Pending, PlayerLink, Rows, Section, useCurrent } from "./parts";
import { link } from "./routes";
import { StakeRows } from "./Stakes";
import { studio } from "./session";
import { type ConsoleWord, w } from "./words";

const KINDS: Partial<Record<GameKind, ConsoleWord>> = {
  [GameKind.QUICK_PLAY]: "quickPlayGames",
  [GameKind.PUBLIC_TABLE]: "publicTableGames",
  [GameKind.PRIVATE_TABLE]: "privateTableGames",
  [GameKind.RESERVED_TABLE]: "reservedTableGames",
};
const next = (seat: number) => (seat + 1) % SEATS.length;

function conduct({ player, startingPlayer, substitute, away, unattended, dropoutTime, droppedOutLosing }: SeatSummary) {
  const left = startingPlayer && startingPlayer.playerId !== player?.playerId;
  return (
    <span class="tags">
      {left && <span class="tag bad">{w("leftIt")}</span>}
      {(away || unattended) && <span class="tag bot">{t("away")}</span>}
      {dropoutTime && <small>{w(droppedOutLosing ? "droppedLosing" : "dropped", { time: when(dropoutTime) })}</small>}
      {substitute && (
        <small>
          {w("substitute")}: <PlayerLink id={player?.playerId} />
        </small>
      )}
    </span>
  );
}

export function GameSeats({ game }: { game: GameSummary }) {
  const starter = (number: number) => {
    const id = game.seats[number]?.startingPlayer?.playerId;
    return id ? <PlayerLink id={id} /> : markedBotName(number);
  };
  return (
    <Rows
      items={game.seats.map((seat, number) => ({ ...seat, number }))}
      columns={[
        [
          t("player"),
          (seat) => (
            <>
              {starter(seat.number)} {conduct(seat)}
            </>
          ),
        ],
        [w("place"), (seat) => seat.place || "", "number"],
        [w("penalty"), (seat) => game.endTime && plain(seat.penalty), "number"],
        [
          w("discardsTaken"),
          ({ number, discards, takenDiscards }) =>
            discards > 0 && (
              <>
                {starter(next(number))}: {`${takenDiscards} / ${discards} (${percent(takenDiscards / discards)})`}
              </>
            ),
        ],
      ]}
    />
  );
}

function Rounds({ game: { gameId, seats } }: { game: GameSummary }) {
  const { value, error } = useAnswer(() => studio.getEndedGame({ gameId }), []);
  const [shown, show] = useState<RoundResult>();
  if (!value?.view) return <Pending error={error} />;
  const { view, results } = value;
  const holders = (seat: number) => {
    const firstId = seats[seat]?.startingPlayer?.playerId;
    return [...new Set([firstId ? nameOf(firstId) : markedBotName(seat), seatName(view, seat)])].join(" → ");
  };
  const takes = SEATS.map(
    (seat): Column<RoundResult> => [
      w("tookFrom", { taker: holders(next(seat)), giver: holders(seat) }),
      ({ discards: { [seat]: made } }) => made && `${made.taken} / ${made.byPlayer + made.byBot + made.byClock}`,
    ],
  );
  return (
    <div class="columns">
      <Section title={t("scoreSheet")}>
        <div class="rows">
          <AllRounds view={view} onPick={(round) => show(results[round - 1])} />
        </div>
      </Section>
      <Section title={w("whoTook")} note={w("whoTookNote")}>
        <Rows
          items={results}
          columns={[["", ({ roundNumber }) => t("roundNumber", { n: roundNumber }), "time"], ...takes]}
        />
      </Section>
      {shown && (
        <Dialog title={t("roundNumber", { n: shown.roundNumber })} kind="sheet" onClose={() => show(undefined)}>
          <RoundSheet view={view} result={shown} />
        </Dialog>
      )}
    </div>
  );
}

export function Game({ id: gameId }: { id: string }) {
  const { value, error } = useCurrent(() => studio.getGameSummary({ gameId }));
  const game = value?.game;
  if (!game) return <Pending error={error} />;
  const kind = KINDS[game.matchmade ? GameKind.QUICK_PLAY : game.kind];
  const tools = game.endTime ? (
    <>
      <a class="button primary" href={link("replay", gameId)}>
        {t("replay")}
      </a>
      {!game.voided && (
        <Act
          title={w("voidGame")}
          note={w("voidGameNote")}
          final
          send={({ common }) => studio.voidGame({ ...common, gameId })}
        />
      )}
    </>
  ) : (
    <Act
      title={w("endGame")}
      note={w("endGameNote")}
      final
      send={({ common }) => studio.endGame({ ...common, gameId })}
    />
  );
  return (
    <>
      <div class="columns">
        <Section title={w("game")} tools={tools}>
          <GameTags game={game} />
          <Facts
            facts={[
              [w("gameId"), <code>{gameId}</code>],
              [w("reference"), game.reference && <code>{game.reference}</code>],
              [t("salon"), game.salonId],
              [w("kind"), kind && w(kind)],
              [w("began"), when(game.startTime)],
              [w("ended"), when(game.endTime)],
            ]}
          />
          <RuleTags table={{ rules: game.rules, rated: true }} />
          <HouseRules rules={game.rules} />
        </Section>
        <Section title={w("players")}>
          <GameSeats game={game} />
        </Section>
      </div>
      {game.endTime && <Rounds game={game} />}
      {game.admissions.length > 0 && (
        <Section title={w("stakes")}>
          <StakeRows admissions={game.admissions} withPlayer />
        </Section>
      )}
    </>
  );
}

/** The discards that each seat has taken so far in the round. */
function Takes({ view, round }: { view: GameView; round: RoundState }) {
  const taken = (seat: number) =>
    facesOf(
      round.discards.flatMap((each) => (each.seat === seat && each.fate === DiscardFate.TAKEN && each.tile) || []),
    );
  const givers = SEATS.filter((seat) => taken(seat).length > 0);
  return (
    <p class="verdict takes">
      {givers.length === 0 && w("noneTaken")}
      {givers.map((seat) => (
        <span key={seat}>
          <bdi>{w("tookFrom", { taker: seatName(view, next(seat)), giver: seatName(view, seat) })}</bdi>
          <TileRow faces={taken(seat)} okey={faceOf(round.okey)} />
        </span>
      ))}
    </p>
  );
}

export function GameReplay({ id: gameId }: { id: string }) {
  const { value, error } = useAnswer(() => studio.getEndedGame({ gameId }), []);
  const [view, home] = [value?.view, link("game", gameId)];
  const pending = (error: unknown) => (
    <div class="stack centred">
      <Pending error={error} />
      <a href={home}>{w("openGame")}</a>
    </div>
  );
  const positionsOf = async (roundNumber: number) => {
    const found: Position[] = [];
    for await (const page of pages(studio.listPositions, { gameId, roundNumber })) found.push(...page.positions);
    return found;
  };
  if (!view) return pending(error);
  return (
    <ReplayTable
      view={view}
      positionsOf={positionsOf}
      pending={pending}
      home={home}
      footer={(round, held) => <Takes view={held} round={round} />}
    />
  );
}
