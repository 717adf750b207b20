/** One game, as one player or spectator follows and plays it. */
import { create, type MessageInitShape, type MessageShape } from "@bufbuild/protobuf";
import { ServerClock } from "./clock.js";
import type { Abortable } from "./connection.js";
import type { Context } from "./context.js";
import { DealChecker } from "./deals/checker.js";
import { GameSession } from "./gameSession.js";
import type { Hints } from "./gen/okey101/v1/assistance_pb.js";
import {
  EngineService,
  type Position,
  type ScoreRackResponse,
  type TryTurnResponse,
} from "./gen/okey101/v1/engine_pb.js";
import { type GameUpdate, GameUpdateSchema } from "./gen/okey101/v1/game_pb.js";
import type { Review } from "./gen/okey101/v1/review_pb.js";
import { OpeningStyle, type RoundResult } from "./gen/okey101/v1/round_pb.js";
import { type MoveLike, parseMove, type RackLike, toRack } from "./notation.js";
import { pages } from "./pages.js";
import { Update } from "./update.js";

type Methods = (typeof EngineService)["method"];
type SessionCall = "play" | "openFromRack" | "scoreRack" | "getHints" | "comeBack" | "dismissScoreSheet" | "getGame";
type Moves = (MoveLike | readonly MoveLike[])[];

const parsed = (moves: Moves) => moves.flat().map((move) => (typeof move === "string" ? parseMove(move) : move));

/** The turn's clock runs while a player waits for hints. */
const HINT_RETRY_MS = 2000;

export interface UpdatesOptions extends Abortable {
  /** The last sequence number that was seen. By default, where this handle's last loop stopped, or else the present. */
  after?: bigint;
  /** Asks for hints with the updates, so that `hints` seldom has to call the server. */
  withHints?: boolean;
}

export interface ReviewOptions extends Abortable {
  /** Called about once a second until the review is ready. */
  onProgress?: (roundsDone: number, roundCount: number) => void;
}

/** A handle on one game. It comes from `Table.start`, quick play, a takeover, or `Client.game`. */
export class Game {
  /** The newest update that was handed out. */
  latest: Update | undefined;
  /** The check of this game's deals. */
  readonly deals: DealChecker;
  readonly clock = new ServerClock();
  private session: GameSession | undefined;
  private lastStreamedSequence: bigint | undefined;
  private lastPlayedSequence = 0n;

  constructor(
    private readonly context: Context,
    readonly id: string,
  ) {
    this.deals = new DealChecker(id, context.sealedStarts, context.evidence);
    // A player who pressed Start reads from the beginning, to see the hand as it was dealt.
    this.lastStreamedSequence = this.deals.awaitsFirstDeal ? 0n : undefined;
  }

  /** The numbers of the rounds whose deals this handle has checked and found true. */
  get verifiedRounds(): number[] {
    return this.deals.verifiedRounds;
  }

  /** What weakened the proof of this game's deals, in English. To translate it, read `deals.startCheck`. */
  get dealWarnings(): string[] {
    return this.latest ? this.deals.warnings(this.latest.view) : [];
  }

  /** This device's random bytes are in the shuffle. It is known from the first update on. */
  get ownEntropyCounts(): boolean {
    return this.latest !== undefined && this.deals.startCheck(this.latest.view).counted;
  }

  /**
   * Every update once and in order, across broken connections, until the game ends or the player leaves it.
   *
   * Throws DealMismatchError if the game was not dealt as the server had committed to. A new loop goes on after that.
   */
  async *updates({ after, withHints, signal }: UpdatesOptions = {}): AsyncGenerator<Update, void> {
    const { connection, signIn } = this.context;
    let afterSequence = after ?? this.lastStreamedSequence;
    const open = () => {
      const socket = connection.transport.openSocket(EngineService.method.gameSession);
      this.session = new GameSession(socket, { gameId: this.id, afterSequence, withHints }, () => signIn.token);
      return this.session;
    };
    for await (const { kind } of connection.stream(open, signal, this.clock)) {
      if (kind.case !== "update") continue;
      afterSequence = this.lastStreamedSequence = kind.value.sequence;
      yield this.accept(kind.value);
    }
  }

  /** The game as it is now. */
  async fetch(): Promise<Update> {
    const observe = this.clock.observer();
    const { sequence, view } = await this.call("getGame", {});
    if (view?.serverTime) observe(view.serverTime);
    return this.accept(create(GameUpdateSchema, { sequence, view, reset: true }));
  }

  /**
   * Makes moves, all or none, and returns the sequence number of the update that holds them. A move is text such as
   * `"discard R7"`, or a message such as those in the hints.
   *
   * If the round has moved on since the latest update, as after a timeout, the moves are refused with ConflictError.
   */
  async play(...moves: Moves): Promise<bigint> {
    return this.notePlayed(await this.call("play", { moves: parsed(moves), seenSequence: this.seenSequence }));
  }

  /**
   * Lays the melds, or the pairs, that stand between a rack's gaps, as in `"R1 R2 R3 | B9 K9 Y9"`. If they make no
   * opening, an assisted table refuses and says what is missing. At any other table they are staged.
   */
  async openFromRack(rack: RackLike, style = OpeningStyle.MELDS): Promise<bigint> {
    const request = { rack: toRack(rack), style, seenSequence: this.seenSequence };
    return this.notePlayed(await this.call("openFromRack", request));
  }

  /** What `openFromRack` would lay in each style, and its points or pairs. Assisted tables only. */
  async scoreRack(rack: RackLike): Promise<ScoreRackResponse> {
    return this.call("scoreRack", { rack: toRack(rack) });
  }

  /** The best arrangements, playable tiles, swaps, lay-offs and a finish, if there is one. Assisted tables only. */
  async hints(): Promise<Hints> {
    const { latest, session } = this;
    // The latest update is out of date once its stream has closed, or the player has moved since.
    if (latest?.hints && session?.isOpen && latest.sequence >= this.lastPlayedSequence) return latest.hints;
    return (await this.call("getHints", {}, HINT_RETRY_MS)).hints as Hints;
  }

  /** Takes the seat back from the bot that plays for a player who is away. */
  async comeBack(): Promise<void> {
    await this.call("comeBack", {});
  }

  /** Says that the player has read the score sheet of the latest update's round. */
  async dismissScoreSheet(): Promise<void> {
    await this.call("dismissScoreSheet", { roundNumber: this.latest?.view.roundNumber });
  }

  /** The itemised results of the rounds that are over. */
  async results(): Promise<RoundResult[]> {
    return (await this.context.api.engine.listRoundResults({ gameId: this.id })).results;
  }

  /** The ended game's record as JSON, for `okey101 verify`. */
  async export(): Promise<string> {
    return (await this.context.api.engine.exportGame({ gameId: this.id })).record;
  }

  /** A round of the ended game with all hands open: the deal, then the position after each move. */
  async replay(roundNumber: number): Promise<Position[]> {
    const positions: Position[] = [];
    for await (const page of pages(this.context.api.engine.replayRound, { gameId: this.id, roundNumber })) {
      positions.push(...page.positions);
    }
    return positions;
  }

  /**
   * The judgement of every turn of the ended game, and each seat's lost points and luck. The first review of a long game
   * takes a few seconds.
   */
  async review({ onProgress, signal }: ReviewOptions = {}): Promise<Review> {
    for (;;) {
      const answer = await this.context.api.engine.reviewGame({ gameId: this.id }, { signal });
      onProgress?.(answer.roundsDone, answer.roundCount);
      if (answer.review) return answer.review;
    }
  }

  /** Plays a turn of the ended game in another way, from its start. Once the moves end it, the answer judges them. */
  async tryTurn(roundNumber: number, turnNumber: number, ...moves: Moves): Promise<TryTurnResponse> {
    return this.context.api.engine.tryTurn({ gameId: this.id, roundNumber, turnNumber, moves: parsed(moves) });
  }

  private get seenSequence(): bigint | undefined {
    const seen = this.latest?.sequence;
    return seen !== undefined && seen < this.lastPlayedSequence ? this.lastPlayedSequence : seen;
  }

  /** Makes a call in the session of `updates` if that is open. Otherwise, and for a retry, it is an HTTP call. */
  private call<Name extends SessionCall>(
    name: Name,
    request: MessageInitShape<Methods[Name]["input"]>,
    retryForMs?: number,
  ): Promise<MessageShape<Methods[Name]["output"]>> {
    const { connection } = this.context;
    const method = EngineService.method[name] as Methods["play"];
    return connection.call(method, { ...request, gameId: this.id } as never, {
      // A move that meets an outage must outlast it, as the stream does.
      retryForMs: "requestId" in method.input.field ? connection.resumeForMs : retryForMs,
      firstTry: (value, timeoutMs) => this.session?.call({ case: name, value } as never, timeoutMs),
    }) as never;
  }

  private notePlayed({ sequence }: { sequence: bigint }): bigint {
    if (sequence > this.lastPlayedSequence) this.lastPlayedSequence = sequence;
    return sequence;
  }

  private accept(wire: GameUpdate): Update {
    const { allowChosenDeals = false, playOnAfterMismatch } = this.context.options;
    const update = new Update(wire, this.lastPlayedSequence, this.clock);
    if (!this.latest || update.sequence >= this.latest.sequence) this.latest = update;
    const mismatch = this.deals.check(update, allowChosenDeals);
    if (mismatch && !playOnAfterMismatch) throw mismatch;
    return update;
  }
}
