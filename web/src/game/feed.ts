import { timestampMs } from "@bufbuild/protobuf/wkt";
import { signal } from "@preact/signals";
import type { GameUpdate } from "#v1/game";
import { engine, watch } from "../api/transport";
import { Witness } from "../deals/witness";

/** One game's stream, as this viewer sees it. */
export class GameFeed {
  readonly update = signal<GameUpdate | undefined>(undefined);
  readonly error = signal<unknown>(undefined);
  /** The server has nothing more to send: the game is over, or the player is no longer in it. */
  readonly ended = signal(false);
  readonly witness: Witness;
  /** When the turn or the score sheet ends, as a moment of `performance.now()`. */
  deadline: number | undefined;

  constructor(readonly gameId: string) {
    this.witness = new Witness(gameId);
  }

  async run(stop: AbortSignal): Promise<void> {
    const first = this.witness.awaitsFirstDeal ? 0n : undefined;
    const resume = () => ({ gameId: this.gameId, afterSequence: this.update.peek()?.sequence ?? first });
    try {
      await watch(engine.watchGame, resume, ({ kind }) => kind.case === "update" && this.receive(kind.value), stop);
      this.ended.value = true;
    } catch (error) {
      this.error.value = error;
    }
  }

  private receive(update: GameUpdate): void {
    const { deadline, serverTime } = update.view ?? {};
    this.deadline = deadline && serverTime && performance.now() + timestampMs(deadline) - timestampMs(serverTime);
    this.witness.observe(update);
    this.update.value = update;
  }
}
