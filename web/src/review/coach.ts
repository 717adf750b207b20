import type { Game, Review, TurnReview } from "@okey101/client";
import type { GameView } from "@okey101/client/v1/game";
import { signal } from "@preact/signals";
import type { ReplayPlace } from "../game/ReplayTable";
import { me } from "../me/session";

/** A game's review in the replay: how far it has come, and what of it is shown. */
export class Coach {
  /** The review is asked for only once the player wants it, because the server limits how many they may start. */
  readonly wanted = signal(false);
  readonly progress = signal(0);
  readonly review = signal<Review | undefined>(undefined);
  readonly error = signal<unknown>(undefined);
  readonly seat = signal(0);
  readonly summaryIsOpen = signal(false);
  readonly openTurn = signal<TurnReview | undefined>(undefined);
  private stop?: AbortSignal;

  constructor(
    readonly game: Game,
    readonly view: GameView,
    private readonly atStart: { wanted: boolean; open: boolean },
  ) {
    this.summaryIsOpen.value = atStart.open;
  }

  run(stop: AbortSignal): void {
    this.stop = stop;
    if (this.atStart.wanted) this.load();
  }

  openSummary(): void {
    this.summaryIsOpen.value = true;
    if (!this.wanted.peek() || this.error.peek()) this.load();
  }

  /** The turns of the seat that is shown. */
  get turns(): TurnReview[] {
    return this.review.value?.turns.filter(({ seat }) => seat === this.seat.value) ?? [];
  }

  mistakesIn(round: number): TurnReview[] {
    return this.turns.filter(({ roundNumber, isMistake }) => isMistake && roundNumber === round);
  }

  /** The turn whose move led to that position. */
  turnAt({ round, step }: ReplayPlace): TurnReview | undefined {
    return this.review.value?.turns.findLast(({ roundNumber, position }) => roundNumber === round && position < step);
  }

  async load(): Promise<void> {
    [this.wanted.value, this.error.value] = [true, undefined];
    try {
      const onProgress = (done: number, count: number) => (this.progress.value = done / count);
      const review = await this.game.review({ onProgress, signal: this.stop });
      // A player who left has no seat in the view, but still has turns.
      this.seat.value = this.view.seat ?? review.turns.find(({ playerId }) => playerId === me.peek()?.id)?.seat ?? 0;
      this.review.value = review;
    } catch (error) {
      this.error.value = error;
    }
  }
}
