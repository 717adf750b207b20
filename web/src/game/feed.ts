import { timestampMs } from "@bufbuild/protobuf/wkt";
import type { CallOptions } from "@connectrpc/connect";
import { signal } from "@preact/signals";
import type { GameUpdate } from "#v1/game";
import { GameSocket } from "../api/socket";
import { call, engine, watch } from "../api/transport";
import { Witness } from "../deals/witness";

type SeatCall = "play" | "openFromRack" | "scoreRack" | "getHints" | "comeBack" | "dismissScoreSheet";
type Engine = typeof engine;

/** One game's session, as this viewer sees it. */
export class GameFeed {
  readonly update = signal<GameUpdate | undefined>(undefined);
  readonly error = signal<unknown>(undefined);
  /** The server has nothing more to send: the game is over, or the player is no longer in it. */
  readonly ended = signal(false);
  readonly witness: Witness;
  /** When the turn or the score sheet ends, as a moment of `performance.now()`. */
  deadline: number | undefined;
  private socket: GameSocket | undefined;

  constructor(readonly gameId: string) {
    this.witness = new Witness(gameId);
  }

  async run(stop: AbortSignal): Promise<void> {
    const first = this.witness.awaitsFirstDeal ? 0n : undefined;
    const resume = () => ({ gameId: this.gameId, afterSequence: this.update.peek()?.sequence ?? first });
    const open = (request: ReturnType<typeof resume>, options?: CallOptions) => {
      this.socket = new GameSocket(request);
      return this.socket.messages(options?.signal);
    };
    try {
      await watch(open, resume, ({ kind }) => kind.case === "update" && this.receive(kind.value), stop);
      this.ended.value = true;
    } catch (error) {
      this.error.value = error;
    }
  }

  /** Makes a call in the session if that is open. Without it, and for a retry, the call goes by itself. */
  call<Kind extends SeatCall>(kind: Kind, request: Parameters<Engine[Kind]>[0]): ReturnType<Engine[Kind]> {
    let socket = this.socket;
    const alone = engine[kind] as (request: object, options?: CallOptions) => Promise<unknown>;
    const send = (value: object, options?: CallOptions) => {
      const first = socket;
      socket = undefined;
      return first?.isOpen ? first.call({ case: kind, value }, options?.timeoutMs) : alone(value, options);
    };
    return call<object, unknown>(send, { ...request, gameId: this.gameId }) as ReturnType<Engine[Kind]>;
  }

  private receive(update: GameUpdate): void {
    const { deadline, serverTime } = update.view ?? {};
    this.deadline = deadline && serverTime && performance.now() + timestampMs(deadline) - timestampMs(serverTime);
    this.witness.observe(update);
    this.update.value = update;
  }
}
