import type { CallOptions } from "@connectrpc/connect";
import { signal } from "@preact/signals";
import { GameStatus, type GameUpdate, type GameView } from "#v1/game";
import { ServerClock } from "../api/clock";
import { GameSocket } from "../api/socket";
import { sharedWatch } from "../api/tabs";
import { call, engine } from "../api/transport";
import { Witness } from "../deals/witness";

type SeatCall = "play" | "openFromRack" | "scoreRack" | "getHints" | "comeBack" | "dismissScoreSheet";
type Engine = typeof engine;

export const isOver = ({ status }: GameView): boolean =>
  status === GameStatus.FINISHED || status === GameStatus.ABORTED;

/** One game's session, as this viewer sees it. */
export class GameFeed {
  readonly update = signal<GameUpdate | undefined>(undefined);
  readonly error = signal<unknown>(undefined);
  /** The server has nothing more to send: the game is over, or the player is no longer in it. */
  readonly ended = signal(false);
  readonly witness: Witness;
  readonly clock = new ServerClock();
  private socket: GameSocket | undefined;
  private readonly stream;

  constructor(readonly gameId: string) {
    this.witness = new Witness(gameId);
    const first = this.witness.awaitsFirstDeal ? 0n : undefined;
    const resume = () => ({ gameId, afterSequence: this.update.peek()?.sequence ?? first, withHints: true });
    this.stream = sharedWatch({
      name: `game ${gameId}`,
      method: (request: ReturnType<typeof resume>, options?: CallOptions) => {
        this.socket = new GameSocket(request);
        return this.socket.messages(options?.signal);
      },
      resume,
      clock: this.clock,
      receive: ({ kind }) => kind.case === "update" && this.receive(kind.value),
      isOptional: () =>
        document.hidden && this.update.peek() !== undefined && this.update.peek()?.view?.seat === undefined,
    });
  }

  /** Of the tabs that show this game, this is the one that was used last. */
  get leads(): boolean {
    return this.stream.leads.value;
  }

  async run(stop: AbortSignal): Promise<void> {
    try {
      await this.stream.run(stop);
      this.ended.value = true;
    } catch (error) {
      this.error.value = error;
    }
  }

  /** Makes a call in the session if that is open. Otherwise, and for a retry, it is a separate HTTP call. */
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
    const seen = this.update.peek()?.sequence ?? -1n;
    if (update.sequence < seen || (update.sequence === seen && !update.reset)) return;
    this.witness.observe(update);
    this.update.value = update;
  }
}
