/** Asks before a move that will be fined. Each returns if the move is to be made, and throws Cancelled if not. */
import type { GameView } from "@okey101/client/v1/game";
import { Offence } from "@okey101/client/v1/round";
import { MoveKind } from "@okey101/client/v1/tiles";
import { thresholdsOf } from "../rack/standing";
import { type Face, faceOf } from "../tiles";
import { confirm } from "../ui/questions";
import { t } from "../words";
import { tileName } from "../words/names";
import type { Assistant } from "./assistant";
import { offenceName } from "./narration";

/** The server names an amount only at an assisted table. */
const FINE = 101;

export async function askBeforeDiscard(face: Face, view: GameView | undefined, assistant: Assistant): Promise<void> {
  if (!view || view.hand.length === 1) return;
  const { offence, points } =
    face === faceOf(view.round?.okey)
      ? { offence: Offence.OKEY_DISCARD, points: FINE }
      : ((await assistant.currentFineFor(face)) ?? {});
  if (!offence || !points) return;
  const text = t("willBeFined", { n: points, offence: offenceName(offence) });
  await confirm({ title: t("discardTitle", { tile: tileName(face) }), text, action: t("discardAnyway") });
}

export async function askBeforeCollect(view: GameView | undefined): Promise<void> {
  if (!view?.rules?.collectFine) return;
  const text = t("willBeFined", { n: FINE, offence: offenceName(Offence.COLLECT) });
  await confirm({ title: t("collectTitle"), text, action: t("collectAnyway") });
}

/** Once a meld is staged, the player must either complete the opening or pay to collect it. */
export async function askBeforeStaging(view: GameView | undefined): Promise<void> {
  const { round, rules, seat, allowedMoves = [] } = view ?? {};
  const isFirst = round?.turn?.staged.length === 0 && !round.openings.some((opening) => opening.seat === seat);
  if (!rules?.collectFine || !isFirst || !allowedMoves.includes(MoveKind.LAY)) return;
  const { meldsThreshold: points, pairsThreshold: pairs } = thresholdsOf(round, seat);
  await confirm({ title: t("stageTitle"), text: t("stageRisk", { points, pairs, n: FINE }), action: t("stageAnyway") });
}
