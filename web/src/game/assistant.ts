import { signal } from "@preact/signals";
import type { DiscardFine, Hints } from "#v1/assistance";
import type { ScoreRackResponse } from "#v1/engine";
import { GameStatus, type GameView } from "#v1/game";
import { type Face, faceOf, facesOf, tileOf } from "../tiles";
import type { GameFeed } from "./feed";
import { COLUMNS, type Slots } from "./slots";

const SETTLE_MS = 150;

export function rackToWire(slots: Slots) {
  const rows = slots.toSpliced(COLUMNS, 0, null);
  return { slots: rows.map((piece) => (piece ? { tile: tileOf(piece.face) } : {})) };
}

/** The rows of tiles that touch. Only they can score, wherever they stand, so loose tiles and gaps ask nothing. */
function touching(slots: Slots): string[] {
  const faces = slots.toSpliced(COLUMNS, 0, null).map((piece) => piece?.face ?? "|");
  const rows = faces.join(" ").split("|");
  return rows
    .map((row) => row.trim())
    .filter((row) => row.includes(" "))
    .sort();
}

/** Asks once things have stopped changing, only if they did change, and drops answers that were overtaken. */
class Question<T> {
  readonly answer = signal<T | undefined>(undefined);
  private key = "";
  private timer: number | undefined;

  ask(key: string, fetch: () => Promise<T | undefined>): void {
    if (key === this.key) return;
    this.key = key;
    clearTimeout(this.timer);
    this.timer = setTimeout(async () => {
      // Help is a convenience: without it the game goes on, and the next update asks again.
      const answer = await fetch().catch(() => undefined);
      if (key !== this.key) return;
      this.answer.value = answer;
      if (!answer) this.key = "";
    }, SETTLE_MS);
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
    if (!rules?.assisted || !round || status !== GameStatus.PLAYING) return;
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

  /** The melds on the board where this tile can be added or swapped. */
  targetsOf(face: Face | undefined): number[] {
    const { playable = [], swaps = [] } = this.hints ?? {};
    return [...playable, ...swaps].filter((move) => faceOf(move.tile) === face).map((move) => move.meld);
  }
}
