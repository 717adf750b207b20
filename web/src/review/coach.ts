import type { Game, Review, TurnReview } from "@okey101/client";
import type { GameView } from "@okey101/client/v1/game";
import { computed, signal } from "@preact/signals";
import type { ReplayPlace } from "../game/ReplayTable";
import { me } from "../me/session";

/** A game's review in the replay: how far it has come, and what of it is shown. */
export class Coach {
  /** The review is asked for only once the player wants it, because the server limits how many they may start. */
  readonly wanted = signal(false);
  readonly progress = signal(0);
  readonly review = signal<Review | undefined>(undefined);
  readonly error = signal<unknown>(undefined);
  /** The seat that the player has picked. Until then the review shows their own. */
  readonly chosenSeat = signal<number | undefined>(undefined);
  readonly seat = computed((): number => {
    // A player who left has no seat in the view, but still has turns.
    const ownTurn = this.review.value?.turns.find(({ playerId }) => playerId === me.peek()?.id);
    return this.chosenSeat.value ?? this.view.seat ?? ownTurn?.seat ?? 0;
  });
  readonly summaryIsOpen = signal(false);
  readonly openTurn = signal<TurnReview | undefined>(undefined);
  private stop?: AbortSignal;

  constructor(
    readonly game: Game,
    readonly view: GameView,
    private readonly atStart: { wanted: boolean; open: boolean; seat?: number },
  ) {
    this.summaryIsOpen.value = atStart.open;
    this.chosenSeat.value = atStart.seat;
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
      this.review.value = await this.game.review({ onProgress, signal: this.stop });
    } catch (error) {
      this.error.value = error;
    }
  }
}
