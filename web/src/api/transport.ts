/** Calls and streams that carry a token and a deadline, and that ride through a server's absence. */
import { type CallOptions, createClient } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { signal } from "@preact/signals";
import { AccountService } from "#v1/accounts";
import { EngineService } from "#v1/engine";
import { LobbyService } from "#v1/lobby";
import { RatingService } from "#v1/rating";
import { failedWith, failureOf } from "./failures";

const TIMEOUT_MS = 8000;
const PATIENCE_MS = 30_000;
const SILENCE_MS = 11_000;
const LONGEST_PAUSE_MS = 1000;

export const GATEWAY_URL = new URL(".", location.href).href;
// Not gRPC-Web, which some proxies rewrite into gRPC on its way to the gateway.
const transport = createConnectTransport({ baseUrl: GATEWAY_URL, useBinaryFormat: true });
export const accounts = createClient(AccountService, transport);
export const engine = createClient(EngineService, transport);
export const lobby = createClient(LobbyService, transport);
export const ratings = createClient(RatingService, transport);

/** The session fills these in. */
export const credentials = { playerId: "", accessToken: "", renew: async (): Promise<void> => {} };

/** The streams that are waiting to be resumed. */
export const brokenStreams = signal(0);

const headers = (token: string): HeadersInit => (token ? { authorization: `Bearer ${token}` } : {});

/** The tries of one player's request, through one spell of failures. */
class Recovery {
  private pauseMs = 100;
  private renewed = false;
  private readonly since = performance.now();

  constructor(
    private readonly patienceMs: number,
    private readonly playerId: string,
  ) {}

  /** Returns when the call is to be made again, or throws. `token` is the one that it carried, if any. */
  async from(error: unknown, token: string): Promise<void> {
    if (token && !this.renewed && failedWith(error, "TOKEN_EXPIRED", "TOKEN_INVALID")) {
      try {
        if (token === credentials.accessToken) await credentials.renew();
        this.renewed = true;
      } catch (renewalError) {
        await this.pause(renewalError);
      }
    } else await this.pause(error);
    // What one player asked for, such as deleting the account, is never done as another.
    if (token && credentials.playerId !== this.playerId) throw error;
  }

  private async pause(error: unknown): Promise<void> {
    const { reason, figures, unanswered } = failureOf(error);
    const askedMs = reason === "RATE_LIMITED" ? Number(figures.retry_after_ms ?? 0) : 0;
    const tooLate = askedMs > TIMEOUT_MS || performance.now() - this.since > this.patienceMs;
    if (tooLate || !(unanswered || askedMs > 0)) throw error;
    await new Promise((resume) => setTimeout(resume, askedMs + this.pauseMs * (0.5 + Math.random() / 2)));
    this.renewed = false;
    this.pauseMs = Math.min(2 * this.pauseMs, LONGEST_PAUSE_MS);
  }
}

/**
 * Every try carries the same request id, where the request has one, so that nothing is done twice. Once `stop` fires,
 * no further try is made.
 */
export async function call<Request, Response>(
  method: (request: Request, options?: CallOptions) => Promise<Response>,
  request: NoInfer<Request>,
  { signed = true, stop }: { signed?: boolean; stop?: AbortSignal } = {},
): Promise<Response> {
  // The server hands this page out itself, so it is never below the lowest version.
  const identified = { ...request, requestId: bytesToHex(randomBytes(16)), clientVersion: "*" };
  const recovery = new Recovery(PATIENCE_MS, credentials.playerId);
  for (;;) {
    const token = signed ? credentials.accessToken : "";
    try {
      return await method(identified, { headers: headers(token), timeoutMs: TIMEOUT_MS, signal: stop });
    } catch (error) {
      await recovery.from(error, token);
      stop?.throwIfAborted();
    }
  }
}

export type StreamMethod<Request, Response> = (request: Request, options?: CallOptions) => AsyncIterable<Response>;

/**
 * Reads until the server ends the stream, or `stop` fires. `resume` makes the request, anew after each break, and
 * `receive` is told which message is the first after one.
 */
export async function watch<Request, Response>(
  method: StreamMethod<Request, Response>,
  resume: () => NoInfer<Request>,
  receive: (response: Response, first: boolean) => void,
  stop: AbortSignal,
): Promise<void> {
  const { playerId } = credentials;
  let recovery: Recovery | undefined;
  let broken = false;
  const setBroken = (now: boolean) => {
    brokenStreams.value += Number(now) - Number(broken);
    broken = now;
  };
  try {
    while (!stop.aborted) {
      const [attempt, token] = [new AbortController(), credentials.accessToken];
      const abort = () => attempt.abort();
      let [silence, first] = [setTimeout(abort, SILENCE_MS), true];
      stop.addEventListener("abort", abort);
      try {
        for await (const response of method(resume(), { headers: headers(token), signal: attempt.signal })) {
          if (stop.aborted) return;
          clearTimeout(silence);
          silence = setTimeout(abort, SILENCE_MS);
          recovery = undefined;
          setBroken(false);
          receive(response, first);
          first = false;
        }
        return;
      } catch (error) {
        if (stop.aborted) return;
        // Every stream ends with the token that opened it, and that is no lost connection.
        setBroken(recovery !== undefined || !failedWith(error, "TOKEN_EXPIRED"));
        recovery ??= new Recovery(Number.POSITIVE_INFINITY, playerId);
        await recovery.from(error, token);
      } finally {
        clearTimeout(silence);
        stop.removeEventListener("abort", abort);
      }
    }
  } finally {
    setBroken(false);
  }
}
