import { signal } from "@preact/signals";
import type { DiscardFine, Hints } from "#v1/assistance";
import type { ScoreRackResponse } from "#v1/engine";
import { GameStatus, type GameView } from "#v1/game";
import { MoveKind, type Tile } from "#v1/tiles";
import { facesIn, type Slots, stretches, withRowGaps } from "../rack/slots";
import { type Face, faceOf, facesOf, tileOf } from "../tiles";
import type { GameFeed } from "./feed";

const SETTLE_MS = 150;

export function rackToWire(slots: Slots) {
  return { slots: withRowGaps(slots).map((piece) => (piece ? { tile: tileOf(piece.face) } : {})) };
}

/** The rows of tiles that touch. Only they can score, wherever they stand, so loose tiles and gaps ask nothing. */
function touching(slots: Slots): string[] {
  const rows = stretches(slots).filter(({ pieces }) => pieces.length > 1);
  return rows.map(({ pieces }) => facesIn(pieces).join()).sort();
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

  follow(view: GameView, slots: Slots): void {
    const { round, rules, status, roundNumber } = view;
    // Every tab's questions would count toward the player's rate limit.
    if (!rules?.assisted || !round || status !== GameStatus.PLAYING || !this.feed.leads) return;
    const board = round.board.map(({ meld }) => facesOf(meld?.tiles ?? []));
    const turn = round.turn?.seat === view.seat && round.turn?.phase;
    this.hinted.ask(JSON.stringify([roundNumber, facesOf(view.hand), board, turn]), () => this.freshHints());
    this.scored.ask(JSON.stringify([roundNumber, touching(slots)]), () =>
      this.feed.call("scoreRack", { rack: rackToWire(slots) }),
    );
  }

  async freshHints(): Promise<Hints | undefined> {
    return (await this.feed.call("getHints", {})).hints;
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
