import type { DiscardFine, Hints } from "@okey101/client/v1/assistance";
import type { ScoreRackResponse } from "@okey101/client/v1/engine";
import { GameStatus, type GameView } from "@okey101/client/v1/game";
import { type Meld, MeldKind, MoveKind, type Tile } from "@okey101/client/v1/tiles";
import { signal } from "@preact/signals";
import { meldsOf } from "../rack/melds";
import { facesIn, type Slots, stretches, withRowGaps } from "../rack/slots";
import { type Face, faceOf, facesOf } from "../tiles";
import type { GameFeed } from "./feed";

const SETTLE_MS = 150;

export const rackOf = (slots: Slots) => withRowGaps(slots).map((piece) => piece?.face);

/** The stretches that are melds or pairs. Only they score, wherever they stand, so moving other tiles asks nothing. */
function scoringStretches(slots: Slots, okey: Face): string[] {
  const all = stretches(slots).map(({ pieces }) => facesIn(pieces));
  return all.flatMap((faces) => (meldsOf(faces, okey).length > 0 ? [faces.join()] : [])).sort();
}

/** The melds, or pairs, of a finish that needs no other tile than those on the rack. */
export function meldsToFinish(hints: Hints | undefined, pairs: boolean): Meld[] {
  const moves = hints?.finish.map(({ kind }) => kind) ?? [];
  const melds = moves.flatMap((move) => (move.case === "lay" ? move.value.melds : []));
  const needsMore = moves.some((move) => move.case === "take" || move.case === "swap" || move.case === "collect");
  return needsMore || melds.some(({ kind }) => (kind === MeldKind.PAIR) !== pairs) ? [] : melds;
}

/** Asks once things have stopped changing, only if they did change, and drops answers that were overtaken. */
class Question<T> {
  readonly answer = signal<T | undefined>(undefined);
  private key = "";
  private timer: number | undefined;
  private asking: () => Promise<void> = async () => {};

  ask(key: string, fetch: () => Promise<T | undefined>): void {
    if (key === this.key) return;
    this.key = key;
    const send = async () => {
      // Help is a convenience: without it the game goes on, and the next update asks again.
      const answer = await fetch().catch(() => undefined);
      if (key !== this.key) return;
      this.answer.value = answer;
      if (!answer) this.key = "";
    };
    let sent: Promise<void> | undefined;
    this.asking = () => (sent ??= send());
    clearTimeout(this.timer);
    this.timer = setTimeout(this.asking, SETTLE_MS);
  }

  /** Takes an answer that is known without a call, and cancels the question that was waiting. */
  know(key: string, answer: T | undefined): void {
    clearTimeout(this.timer);
    this.asking = async () => {};
    this.key = key;
    this.answer.value = answer;
  }

  /** Resolves once the last question is answered, without the wait for things to settle. */
  flush(): Promise<void> {
    return this.asking();
  }
}

/** What the server says of the hand and the rack, at an assisted table. */
export class Assistant {
  private readonly hinted = new Question<Hints>();
  private readonly scored = new Question<ScoreRackResponse>();

  constructor(private readonly feed: GameFeed) {}

  get hints(): Hints | undefined {
    return this.hinted.answer.value;
  }

  get score(): ScoreRackResponse | undefined {
    return this.scored.answer.value;
  }

  /** Brings the hints and the score up to date. `hints` are those that came with the view, if any did. */
  follow(view: GameView, hints: Hints | undefined, slots: Slots): void {
    const { round, rules, status, roundNumber } = view;
    if (!rules?.assisted || !round || status !== GameStatus.PLAYING) return;
    // Only one tab asks, because every tab's questions would count toward the player's rate limit.
    const mayAsk = this.feed.leads;

    const board = round.board.map(({ meld }) => facesOf(meld?.tiles ?? []));
    const turn = round.turn?.seat === view.seat && round.turn?.phase;
    const hintsKey = JSON.stringify([roundNumber, facesOf(view.hand), board, turn]);
    if (hints) this.hinted.know(hintsKey, hints);
    else if (mayAsk) this.hinted.ask(hintsKey, () => this.feed.game.hints());

    const scoring = scoringStretches(slots, faceOf(round.okey) ?? "");
    // Melds that use the whole hand score less once it is time to lay them, because a tile must stay for the discard.
    const usesAll = scoring.join().split(",").length === view.hand.length && view.allowedMoves.includes(MoveKind.LAY);
    const scoreKey = JSON.stringify([roundNumber, scoring, usesAll]);
    if (scoring.length === 0) this.scored.know(scoreKey, undefined);
    else if (mayAsk) this.scored.ask(scoreKey, () => this.feed.game.scoreRack(rackOf(slots)));
  }

  /** What discarding this tile would be fined. */
  fineFor(face: Face | undefined): DiscardFine | undefined {
    return this.hints?.discards.find(({ tile }) => faceOf(tile) === face);
  }

  /** As `fineFor`, but never from hints that are out of date. */
  async currentFineFor(face: Face): Promise<DiscardFine | undefined> {
    await this.hinted.flush();
    return this.fineFor(face);
  }

  /** The melds on the board that this tile fits, or whose okey it frees, whether or not it may be played now. */
  fitsOf(face: Face | undefined): number[] {
    return meldsFor(face, [...(this.hints?.playable ?? []), ...(this.hints?.swaps ?? [])]);
  }

  /** Those on which it would be accepted now. */
  playsOf(face: Face | undefined): number[] {
    const { allowedMoves = [], hand = [] } = this.feed.update.value?.view ?? {};
    const adds = allowedMoves.includes(MoveKind.ADD) && hand.length > 1 ? this.hints?.playable : [];
    const swaps = allowedMoves.includes(MoveKind.SWAP) ? this.hints?.swaps : [];
    return meldsFor(face, [...(adds ?? []), ...(swaps ?? [])]);
  }
}

const meldsFor = (face: Face | undefined, moves: { meld: number; tile?: Tile }[]): number[] =>
  moves.filter(({ tile }) => faceOf(tile) === face).map(({ meld }) => meld);
