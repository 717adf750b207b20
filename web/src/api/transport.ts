/** Calls and streams that carry a token and a deadline, and that ride through a server's absence. */
import { type CallOptions, createClient } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { signal } from "@preact/signals";
import { AccountService } from "#v1/accounts";
import { EngineService } from "#v1/engine";
import { LobbyService } from "#v1/lobby";
import { RatingService } from "#v1/rating";
import { failureOf } from "./failures";

const TIMEOUT_MS = 8000;
const PATIENCE_MS = 30_000;
const SILENCE_MS = 11_000;
const LONGEST_PAUSE_MS = 1000;

// Not gRPC-Web, which some proxies rewrite into gRPC on its way to the gateway.
const transport = createConnectTransport({ baseUrl: new URL(".", location.href).href, useBinaryFormat: true });
export const accounts = createClient(AccountService, transport);
export const engine = createClient(EngineService, transport);
export const lobby = createClient(LobbyService, transport);
export const ratings = createClient(RatingService, transport);

/** The session fills these in. */
export const credentials = { playerId: "", accessToken: "", renew: async (): Promise<void> => {} };

/** The streams that are waiting to be resumed. */
export const brokenStreams = signal(0);

const headers = (): HeadersInit =>
  credentials.accessToken ? { authorization: `Bearer ${credentials.accessToken}` } : {};

/** One spell of failures. */
class Recovery {
  private pauseMs = 100;
  private renewed = false;
  private readonly since = performance.now();

  constructor(private readonly patienceMs: number) {}

  /** Returns when the call is to be made again, or throws. */
  async from(error: unknown, mayRenew = true): Promise<void> {
    const { reason, figures, unanswered } = failureOf(error);
    if (mayRenew && !this.renewed && (reason === "TOKEN_EXPIRED" || reason === "TOKEN_INVALID")) {
      try {
        await credentials.renew();
        this.renewed = true;
      } catch (renewalError) {
        await this.from(renewalError, false);
      }
      return;
    }
    const askedMs = reason === "RATE_LIMITED" ? Number(figures.retry_after_ms ?? 0) : 0;
    const tooLate = askedMs > TIMEOUT_MS || performance.now() - this.since > this.patienceMs;
    if (tooLate || !(unanswered || askedMs > 0)) throw error;
    await new Promise((resume) => setTimeout(resume, askedMs + this.pauseMs * (0.5 + Math.random() / 2)));
    this.renewed = false;
    this.pauseMs = Math.min(2 * this.pauseMs, LONGEST_PAUSE_MS);
  }
}

/** Every try carries the same request id, where the request has one, so that nothing is done twice. */
export async function call<Request, Response>(
  method: (request: Request, options?: CallOptions) => Promise<Response>,
  request: NoInfer<Request>,
  { signed = true } = {},
): Promise<Response> {
  // The server hands this page out itself, so it is never below the lowest version.
  const identified = { ...request, requestId: bytesToHex(randomBytes(16)), clientVersion: "*" };
  const recovery = new Recovery(PATIENCE_MS);
  const { playerId } = credentials;
  for (;;) {
    try {
      return await method(identified, { headers: signed ? headers() : {}, timeoutMs: TIMEOUT_MS });
    } catch (error) {
      await recovery.from(error, signed);
      // What one player asked for, such as deleting the account, is never done as another.
      if (signed && credentials.playerId !== playerId) throw error;
    }
  }
}

/** Reads until the server ends the stream, or `stop` fires. `resume` makes the request, anew after each break. */
export async function watch<Request, Response>(
  method: (request: Request, options?: CallOptions) => AsyncIterable<Response>,
  resume: () => NoInfer<Request>,
  receive: (response: Response) => void,
  stop: AbortSignal,
): Promise<void> {
  let recovery: Recovery | undefined;
  const mended = () => {
    if (recovery) brokenStreams.value--;
    recovery = undefined;
  };
  try {
    while (!stop.aborted) {
      const attempt = new AbortController();
      const abort = () => attempt.abort();
      let silence = setTimeout(abort, SILENCE_MS);
      stop.addEventListener("abort", abort);
      try {
        for await (const response of method(resume(), { headers: headers(), signal: attempt.signal })) {
          clearTimeout(silence);
          silence = setTimeout(abort, SILENCE_MS);
          mended();
          deliver(receive, response);
        }
        return;
      } catch (error) {
        if (stop.aborted) return;
        if (!recovery) brokenStreams.value++;
        recovery ??= new Recovery(Number.POSITIVE_INFINITY);
        await recovery.from(error);
      } finally {
        clearTimeout(silence);
        stop.removeEventListener("abort", abort);
      }
    }
  } finally {
    mended();
  }
}

/** A fault of the reader must be seen, and not pass for a broken connection. */
function deliver<Response>(receive: (response: Response) => void, response: Response): void {
  try {
    receive(response);
  } catch (error) {
    reportError(error);
  }
}
