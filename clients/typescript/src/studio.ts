/** The studio API, for an app's own server. It uses only `fetch`, so it also works in a serverless function. */
import { create } from "@bufbuild/protobuf";
import { type Abortable, type CallOptions, Connection, type ConnectionOptions } from "./connection.js";
import { AbortedError, failedWith, NotFoundError } from "./errors.js";
import {
  type Admission,
  AdmissionSchema,
  Settlement,
  type StudioEvent,
  StudioService,
} from "./gen/okey101/v1/studio_pb.js";
import { PAGE_SIZE, pages } from "./pages.js";
import { Settlements } from "./settlements.js";
import { type Stub, stubOf } from "./stubs.js";

const WAIT_SECONDS = 20;
const SETTLING_KINDS = ["game_ended", "admission_released", "database_restored"];

export interface StudioOptions extends ConnectionOptions {
  key: string;
  /** With an admin key: the person who acts, where a request names nobody. Acts also record the key's name. */
  actor?: string;
}

export interface EventsOptions extends Abortable {
  /** The id of the last event that was handled. By default, the events begin with the oldest that is kept. */
  after?: bigint;
  /** Only these kinds, named as in the API reference: `game_ended`. */
  kinds?: string[];
}

export interface SettlementsOptions extends Abortable {
  /** The last cursor that you stored, if any. */
  after: bigint | undefined;
  /** Returns the references of the stakes that you have yet to settle, and whose `admitPlayer` was answered. */
  held: () => Iterable<string> | Promise<Iterable<string>>;
  /** With false, the loop ends once it has caught up, as a scheduled function needs. */
  wait?: boolean;
}

/** Gives its subclass the stub's methods, with their types. */
const WithStub = class {
  constructor(connection: Connection) {
    Object.assign(this, stubOf(StudioService, connection));
  }
} as new (
  connection: Connection,
) => Stub<typeof StudioService>;

/**
 * It has a method for each call of StudioService, as in `studio.signInPlayer({ externalId: "ayse" })`.
 *
 * Retries within a call never do anything twice. To be safe across a restart too, pass a `requestId` that you have stored.
 */
export class Studio extends WithStub {
  private readonly connection: Connection;

  /** `url` is that of the admin port, such as `http://127.0.0.1:50105`. */
  constructor(url: string, options: StudioOptions) {
    const token = options?.key?.trim() ?? "";
    if (!/^[ -~]+$/.test(token)) throw new TypeError("a studio key is one line of printable ASCII");
    const connection = new Connection(url, options, { actor: options.actor });
    connection.credentials = { token };
    super(connection);
    this.connection = connection;
  }

  /** Ends all calls and loops with ClosedError. */
  close(): void {
    this.connection.close();
  }

  /** The events after an id, until there are no more for now. */
  events(options: EventsOptions = {}): AsyncGenerator<StudioEvent, void> {
    return untilAborted(this.readFeed(options, false));
  }

  /** Like `events`, and then each new event: once and in order, across broken connections. */
  watchEvents(options: EventsOptions = {}): AsyncGenerator<StudioEvent, void> {
    return untilAborted(this.readFeed(options, true));
  }

  /**
   * Yields how each stake is settled. The stakes that you hold are looked up whenever events may have been lost, as
   * after a restore. A stake that the server does not know is refunded.
   */
  settlements(options: SettlementsOptions): AsyncGenerator<Settlements, void> {
    return untilAborted(this.settle(options));
  }

  private async *settle({ after, held, wait = true, signal }: SettlementsOptions): AsyncGenerator<Settlements, void> {
    let stored = after;
    for (let mayHaveMissed = after === undefined; ; mayHaveMissed = true) {
      if (mayHaveMissed) {
        // These keep the old cursor, so a crash in the middle of them repeats the lookups.
        for (const reference of [...(await held())]) {
          const admissions = await this.settledWith(reference, this.loopOptions(wait, signal));
          if (admissions.length > 0) yield new Settlements(admissions, stored);
        }
        if (after !== stored) yield new Settlements([], after);
        stored = after;
      }
      try {
        for await (const { id, kind } of this.readFeed({ after, kinds: SETTLING_KINDS, signal }, wait)) {
          after = id;
          if (kind.case !== "gameEnded" && kind.case !== "admissionReleased") break;
          stored = id;
          yield new Settlements(kind.case === "gameEnded" ? kind.value.admissions : [kind.value], id);
        }
        // Only a restore's event moves the cursor without a settlement.
        if (after === stored) return;
      } catch (error) {
        if (!failedWith(error, "CURSOR_TOO_OLD", "CURSOR_UNKNOWN")) throw error;
        after = BigInt(error.figures.oldest_cursor ?? error.figures.last_id ?? 0);
      }
    }
  }

  private async *readFeed({ after, kinds, signal }: EventsOptions, wait: boolean): AsyncGenerator<StudioEvent, void> {
    const request = { kinds, pageSize: PAGE_SIZE, waitSeconds: wait ? WAIT_SECONDS : 0 };
    for (let cursor = after; ; ) {
      const page = await this.listEvents({ ...request, cursor }, this.loopOptions(wait, signal));
      if (page.events.length === 0 && !wait) return;
      yield* page.events;
      cursor = page.nextCursor;
    }
  }

  /** Returns that admission with the others of its game, or nothing while it is undecided. */
  private async settledWith(reference: string, options: CallOptions): Promise<Admission[]> {
    const admission = await this.getAdmission({ reference }, options).then(
      (response) => response.admission,
      (error) => {
        // Only the server's own answer proves it. A proxy's "not found" must not refund a stake.
        if (!(error instanceof NotFoundError && error.reason === "ADMISSION_NOT_FOUND")) throw error;
        return create(AdmissionSchema, { reference, settlement: Settlement.REFUND });
      },
    );
    if (!admission?.settlement) return [];
    if (!admission.gameId) return [admission];
    const list: Studio["listGames"] = (request) => this.listGames(request, options);
    for await (const { games } of pages(list, { reference })) {
      const game = games.find(({ gameId }) => gameId === admission.gameId);
      if (game) return game.admissions;
    }
    return [admission];
  }

  /** A loop that waits for events outlasts an outage, as a stream does. */
  private loopOptions(wait: boolean, signal?: AbortSignal): CallOptions {
    return { signal, retryForMs: wait ? this.connection.resumeForMs : undefined };
  }
}

async function* untilAborted<Item>(items: AsyncGenerator<Item, void>): AsyncGenerator<Item, void> {
  try {
    yield* items;
  } catch (error) {
    if (!(error instanceof AbortedError)) throw error;
  }
}
