/** What the guided round teaches, and when. */
import { isOver } from "@okey101/client";
import type { Arrangement } from "@okey101/client/v1/assistance";
import type { GameView } from "@okey101/client/v1/game";
import { MoveKind } from "@okey101/client/v1/tiles";
import type { Controls } from "../game/controls";
import { paysDebt, standing, thresholdsOf } from "../rack/standing";
import { FALSE_OKEY, type Face, faceOf } from "../tiles";
import type { LessonName } from "../words/lessons";

export interface Lesson {
  name: LessonName;
  isDue: boolean;
  /** Rows of tiles that show what it means. */
  examples?: Face[][];
  /** It asks the player to do something, and is over once that is done. */
  isTask?: boolean;
}

/** All lessons in order. Those that every player must know are due at the round's end, if they have not come up. */
export function lessons(view: GameView, controls: Controls): Lesson[] {
  const { hints, score } = controls.assistant;
  const { opened, meldsReady, pairsReady } = standing(view, score);
  const [over, okey] = [isOver(view), faceOf(view.round?.okey) ?? ""];
  const hasBoard = Boolean(view.round?.board.length);
  const [mayLay, mayDiscard] = [controls.may(MoveKind.LAY), controls.may(MoveKind.DISCARD)];
  const isUnsorted = (score?.byMelds?.size ?? 0) < (hints?.byMelds?.size ?? 0);
  const mayLayOff = controls.may(MoveKind.ADD) && Boolean(hints?.layOff.length);
  const { meldsThreshold, pairsThreshold } = thresholdsOf(view.round, view.seat);
  const mustSort = mayLay && !opened && !meldsReady && !pairsReady;
  const reaches = (best: Arrangement | undefined, threshold: number) =>
    best !== undefined && best.size >= threshold && paysDebt(view.round, best.melds);
  return [
    { name: "goal", isDue: true },
    { name: "melds", isDue: true, examples: withoutOkey(["R5 R6 R7", "B9 Y9 K9"], ["Y2 Y3 Y4", "R11 B11 K11"], okey) },
    { name: "okey", isDue: true, examples: [[okey], [FALSE_OKEY]] },
    { name: "opening", isDue: true },
    { name: "sort", isDue: !over && !opened && isUnsorted, isTask: true },
    { name: "draw", isDue: controls.may(MoveKind.DRAW), isTask: true },
    { name: "take", isDue: Boolean(hints?.offerIsUsable) && controls.may(MoveKind.TAKE), isTask: true },
    { name: "sortToOpen", isDue: mustSort && reaches(hints?.byMelds, meldsThreshold), isTask: true },
    { name: "sortPairsToOpen", isDue: mustSort && reaches(hints?.byPairs, pairsThreshold), isTask: true },
    { name: "open", isDue: mayLay && !opened && (meldsReady || pairsReady), isTask: true },
    { name: "layOff", isDue: hasBoard || over },
    { name: "layOffNow", isDue: mayLayOff, isTask: true },
    { name: "fines", isDue: hasBoard || over },
    { name: "finish", isDue: mayDiscard && view.hand.length === 1, isTask: true },
    { name: "discard", isDue: mayDiscard, isTask: true },
    { name: "score", isDue: over },
  ];
}

/** An example must not hold the round's okey, which would be drawn as wild. */
function withoutOkey(usual: string[], other: string[], okey: Face): Face[][] {
  const melds = usual.map((meld) => meld.split(" "));
  return melds.flat().includes(okey) ? other.map((meld) => meld.split(" ")) : melds;
}
