/** Says what the player should do, and makes what has just happened seen and heard. */

import type { Update } from "@okey101/client";
import { Actor, GameStatus, type GameView, SeatChange } from "@okey101/client/v1/game";
import { type Fine, Offence } from "@okey101/client/v1/round";
import { MoveKind } from "@okey101/client/v1/tiles";
import { useLayoutEffect, useRef } from "preact/hooks";
import { leaverCost } from "../lobby/ways";
import type { Rack } from "../rack/rack";
import { paysDebt } from "../rack/standing";
import { type Face, faceOf, tileOf } from "../tiles";
import { tell } from "../ui/notices";
import { t, type Word } from "../words";
import { tileName } from "../words/names";
import type { GameFeed } from "./feed";
import { showDeal, showMoves } from "./flights";
import { seatName } from "./Seat";
import { chime } from "./sounds";

/** With this many tiles left, each seat has one more draw at most. */
export const LOW_STOCK = 4;
const TIMEOUTS_UNTIL_AWAY = 3;

const OFFENCES: Record<Offence, Word> = {
  [Offence.UNSPECIFIED]: "score",
  [Offence.COLLECT]: "collecting",
  [Offence.PLAYABLE_DISCARD]: "playableDiscard",
  [Offence.OKEY_DISCARD]: "okeyDiscard",
  [Offence.SWAPPABLE_DISCARD]: "swappableDiscard",
  [Offence.FED_OPENING]: "fedOpening",
  [Offence.OKEY_SWAPPED]: "okeySwapped",
};

export const offenceName = (offence: Offence): string => t(OFFENCES[offence] ?? "score");

/** What a fine is for. A feed fine names the tile, and what its number was multiplied by. */
export function causeOf({ offence, points, tile }: Fine, okey: Face | undefined): string {
  if (!tile) return offenceName(offence);
  const number = tile.falseOkey && okey ? tileOf(okey).number : tile.number;
  return t("fedTile", { tile: tileName(faceOf(tile)), number, factor: points / number });
}

export function prompt(view: GameView): string {
  const turn = view.round?.turn;
  const may = (kind: MoveKind) => view.allowedMoves.includes(kind);
  if (view.status !== GameStatus.PLAYING || !turn)
    return t(view.status === GameStatus.SCORE_SHEET ? "roundOver" : "gameOver");
  if (view.allowedMoves.length === 0) return t("turnOf", { name: seatName(view, turn.seat) });
  if (may(MoveKind.DRAW)) return t(may(MoveKind.TAKE) ? "promptGet" : "promptDraw");
  if (may(MoveKind.COLLECT) && !paysDebt(view.round, turn.staged))
    return t("promptStagedOwed", { tile: tileName(faceOf(turn.owed)) });
  if (may(MoveKind.COLLECT))
    return t(turn.stagedPoints > 0 ? "promptStagedPoints" : "promptStaged", { n: turn.stagedPoints });
  if (turn.owed) return t("promptOwed", { tile: tileName(faceOf(turn.owed)) });
  if (view.hand.length === 1) return t("promptFinish");
  return t(may(MoveKind.ADD) ? "promptLayOff" : "promptPlay");
}

/** There is room for one notice, so all that an update has to say goes into it. The player's own news comes first. */
function announce({ events }: Update, view: GameView, before: GameView): void {
  const [own, others] = [new Set<string>(), new Set<string>()];
  for (const { kind } of events) {
    if (kind.case === "movePlayed" && kind.value.seat === view.seat && kind.value.actor === Actor.SERVER) {
      const isLastChance = view.seats[kind.value.seat]?.timeouts === TIMEOUTS_UNTIL_AWAY - 1;
      own.add(isLastChance ? `${t("timedOutTwice")} ${leaverCost(view)}`.trim() : t("timedOut"));
    } else if (kind.case === "seatChanged" && kind.value.change === SeatChange.LEFT) {
      if (kind.value.seat !== before.seat) others.add(t("playerLeft", { name: seatName(before, kind.value.seat) }));
    }
  }
  const fines = view.roundNumber === before.roundNumber ? view.round?.fines.slice(before.round?.fines.length) : [];
  for (const fine of fines ?? []) {
    const figures = {
      name: seatName(view, fine.seat),
      offence: causeOf(fine, faceOf(view.round?.okey)),
      n: fine.points,
    };
    if (fine.seat === view.seat) own.add(t("youAreFined", figures));
    else others.add(t("isFined", figures));
  }
  const [stock, stockBefore] = [view.round?.stockSize ?? 0, before.round?.stockSize ?? 0];
  if (view.status === GameStatus.PLAYING && stock < stockBefore) {
    if (stock === 0) others.add(t("stockIsOut"));
    else if (stock <= LOW_STOCK && stockBefore > LOW_STOCK) others.add(t("stockIsLow", { n: stock }));
  }
  if (own.size + others.size > 0) tell([...own, ...others].join(" "), own.size > 0);
}

export function useNarration(feed: GameFeed, rack: Rack): void {
  const update = feed.update.value;
  const previous = useRef<GameView>();
  useLayoutEffect(() => {
    const [view, before] = [update?.view, previous.current];
    previous.current = view;
    if (!update || !view || update.reset) return;
    const moves = update.events.flatMap(({ kind }) => (kind.case === "movePlayed" ? [kind.value] : []));
    if (update.events.some(({ kind }) => kind.case === "roundStarted")) showDeal();
    else showMoves(moves, view.seat, rack.arrivals);
    if (before) announce(update, view, before);
    if (feed.leads && view.allowedMoves.length > 0 && !before?.allowedMoves.length) chime();
  }, [update]);
}
