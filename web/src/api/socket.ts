/** A game session over a WebSocket: the game's updates, and the player's calls. */
import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import {
  GameSessionRequestSchema,
  type GameSessionResponse,
  GameSessionResponseSchema,
  type SessionError,
  type WatchGameRequestSchema,
} from "#v1/engine";
import { ErrorInfoSchema } from "../../gen/google/rpc/error_info_pb";
import { credentials } from "./transport";

type Request = MessageInitShape<typeof GameSessionRequestSchema>;

const WATCH_ID = 1;

function errorOf({ message, code, reason, metadata }: SessionError): ConnectError {
  return new ConnectError(message, code, undefined, [{ desc: ErrorInfoSchema, value: { reason, metadata } }]);
}

const broken = () => new ConnectError("the session broke", Code.Unavailable);

/** One connection. It never reconnects by itself. */
export class GameSocket {
  private readonly socket: WebSocket;
  private readonly answers = new Map<number, (answer: GameSessionResponse | ConnectError) => void>();
  private readonly unread: (GameSessionResponse | ConnectError)[] = [];
  private wake = () => {};
  private lastCallId = WATCH_ID;
  private token = "";

  constructor(watch: MessageInitShape<typeof WatchGameRequestSchema>) {
    const url = new URL("okey101.v1.EngineService/GameSession", location.href);
    this.socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.send({ callId: WATCH_ID, kind: { case: "watch", value: watch } });
    this.socket.onmessage = ({ data }) => this.receive(fromBinary(GameSessionResponseSchema, new Uint8Array(data)));
    this.socket.onclose = () => this.close();
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** The updates and heartbeats, until the server has no more. Throws if the session breaks, or `stop` fires. */
  async *messages(stop?: AbortSignal): AsyncIterable<GameSessionResponse> {
    stop?.addEventListener("abort", () => this.close());
    try {
      for (;;) {
        const message = this.unread.shift();
        if (message instanceof ConnectError) throw message;
        if (message?.kind.case === "watch") return;
        if (message) yield message;
        else await new Promise<void>((resolve) => (this.wake = resolve));
      }
    } finally {
      this.close();
    }
  }

  async call(kind: Request["kind"], timeoutMs?: number): Promise<unknown> {
    const callId = ++this.lastCallId;
    // Its server may be frozen, so the session is opened anew.
    const timer = setTimeout(() => this.close(), timeoutMs);
    const answer = await new Promise<GameSessionResponse | ConnectError>((resolve) => {
      this.answers.set(callId, resolve);
      this.send({ callId, kind });
    });
    clearTimeout(timer);
    this.answers.delete(callId);
    if (answer instanceof ConnectError) throw answer;
    if (answer.kind.case === "error") throw errorOf(answer.kind.value);
    return answer.kind.value;
  }

  private send(request: Request): void {
    this.renewToken();
    this.socket.send(toBinary(GameSessionRequestSchema, create(GameSessionRequestSchema, request)));
  }

  private renewToken(): void {
    if (this.token === credentials.accessToken) return;
    this.token = credentials.accessToken;
    this.send({ kind: { case: "accessToken", value: this.token } });
  }

  private receive(response: GameSessionResponse): void {
    const { kind, callId } = response;
    if (callId > WATCH_ID) this.answers.get(callId)?.(response);
    else this.unread.push(kind.case === "error" ? errorOf(kind.value) : response);
    this.wake();
    this.renewToken();
  }

  private close(): void {
    for (const resolve of this.answers.values()) resolve(broken());
    this.unread.push(broken());
    this.wake();
    this.socket.onmessage = this.socket.onclose = null;
    // A browser logs an error if a socket is closed while it connects.
    if (this.socket.readyState === WebSocket.CONNECTING) this.socket.onopen = () => this.socket.close();
    else this.socket.close();
  }
}
