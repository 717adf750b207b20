import type { MessageInitShape } from "@bufbuild/protobuf";
import { effect, signal, untracked } from "@preact/signals";
import type { GameView } from "#v1/game";
import { OpeningStyle } from "#v1/round";
import { MoveKind, type MoveSchema, RunEnd } from "#v1/tiles";
import { failedWith } from "../api/failures";
import { byColour, byNumber, faceOf, facesOf, tileOf } from "../tiles";
import { attempt, clearNotice, tell } from "../ui/notices";
import { t } from "../words";
import { Assistant, rackToWire } from "./assistant";
import type { GameFeed } from "./feed";
import { Rack } from "./rack";
import type { Piece } from "./slots";

type Move = MessageInitShape<typeof MoveSchema>;

const DRAW: Move = { kind: { case: "draw", value: {} } };
const TAKE: Move = { kind: { case: "take", value: {} } };
const RETURN: Move = { kind: { case: "returnTile", value: {} } };
const COLLECT: Move = { kind: { case: "collect", value: {} } };

/** What a seated player can do. Each wish goes to the server, which alone judges it. */
export class Controls {
  readonly rack = new Rack();
  readonly assistant: Assistant;
  /** The piece whose move is on its way to the server. */
  readonly sending = signal<number | undefined>(undefined);
  private acknowledged = 0n;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly waiting = new Set<string>();

  constructor(private readonly feed: GameFeed) {
    this.assistant = new Assistant(feed);
  }

  run(stop: AbortSignal): void {
    const dispose = effect(() => {
      const update = this.feed.update.value;
      const view = update?.view;
      if (update && view?.seat !== undefined) untracked(() => this.rack.follow(update, view));
    });
    const disposeHelp = effect(() => {
      const [view, slots] = [this.view, this.rack.slots.value];
      if (view?.seat !== undefined) this.assistant.follow(view, slots);
    });
    stop.addEventListener("abort", () => [dispose(), disposeHelp()]);
  }

  get view(): GameView | undefined {
    return this.feed.update.value?.view;
  }

  may(kind: MoveKind): boolean {
    return this.view?.allowedMoves.includes(kind) ?? false;
  }

  get(source: "stock" | "offer", slot?: number): void {
    this.submit(source, () => {
      this.rack.landing = slot;
      return this.play([source === "stock" ? DRAW : TAKE]);
    });
  }

  discard(piece: Piece): void {
    this.submit(
      "discard",
      () => this.play([{ kind: { case: "discard", value: { tile: tileOf(piece.face) } } }]),
      piece,
    );
  }

  finishWith(piece: Piece): void {
    if (this.view?.hand.length === 1) this.discard(piece);
    else tell(t("onlyLastTile"), true);
  }

  /** Frees the meld's okey if the tile can, and otherwise adds the tile, at the wished end if it fits there. */
  layOff(piece: Piece, meld: number, end: RunEnd): void {
    const round = this.view?.round;
    const [tile, okey] = [tileOf(piece.face), faceOf(round?.okey)];
    const add = (at: RunEnd): Move => ({ kind: { case: "add", value: { meld, tile, end: at } } });
    const holdsOkey = round?.board[meld]?.meld?.tiles.some((each) => faceOf(each) === okey);
    const swap: Move = { kind: { case: "swap", value: { meld, tile } } };
    const preferred = piece.face === okey ? add(end) : holdsOkey && swap;
    const wish = async () => {
      try {
        if (preferred) return await this.play([preferred]);
      } catch (error) {
        if (!failedWith(error, "TILE_DOES_NOT_FIT", "NO_OKEY_TO_SWAP", "GROUP_NOT_FULL")) throw error;
      }
      await this.play([add(RunEnd.UNSPECIFIED)]);
    };
    this.submit(`layOff ${piece.id}`, wish, piece);
  }

  open(style: OpeningStyle): void {
    this.submit("open", async () => {
      const rack = rackToWire(this.rack.slots.peek());
      this.acknowledged = (await this.feed.call("openFromRack", { ...this.seen(), rack, style })).sequence;
    });
  }

  giveBack(): void {
    this.submit("giveBack", () => this.play([RETURN]));
  }

  /** Geri Topla undoes the whole attempt: the staged melds, and the take that began it. */
  collect(): void {
    const owes = this.view?.round?.turn?.owed !== undefined;
    const moves = [...(this.may(MoveKind.COLLECT) || !owes ? [COLLECT] : []), ...(owes ? [RETURN] : [])];
    this.submit("collect", () => this.play(moves));
  }

  layOffAll(): void {
    this.submit("layOffAll", async () => {
      const moves = (await this.assistant.freshHints())?.layOff ?? [];
      if (moves.length > 0) await this.play(moves);
      else tell(t("nothingToLayOff"));
    });
  }

  sort(style: OpeningStyle): void {
    const pairs = style === OpeningStyle.PAIRS;
    this.submit("sort", async () => {
      const hints = this.view?.rules?.assisted ? await this.assistant.freshHints() : undefined;
      const { melds = [], rest = this.view?.hand ?? [] } = (pairs ? hints?.byPairs : hints?.byMelds) ?? {};
      this.rack.arrange(
        melds.map((meld) => facesOf(meld.tiles)),
        facesOf(rest.toSorted(pairs ? byNumber : byColour)),
      );
    });
  }

  /** Wishes go out one at a time, in order. A double click is one wish. */
  private submit(name: string, wish: () => Promise<unknown>, piece?: Piece): void {
    if (this.waiting.has(name)) return;
    this.waiting.add(name);
    clearNotice();
    this.rack.selected.value = undefined;
    this.sending.value = piece?.id;
    this.queue = this.queue.then(async () => {
      this.rack.leaving = piece?.id;
      if (await attempt(wish)) await this.shown();
      this.rack.leaving = this.rack.landing = undefined;
      if (this.sending.peek() === piece?.id) this.sending.value = undefined;
      this.waiting.delete(name);
    });
  }

  /** Resolves once the stream has caught up with the last acknowledged move. */
  private shown(): Promise<void> {
    let dispose: () => void;
    return new Promise<void>((resolve) => {
      dispose = effect(() => {
        if ((this.feed.update.value?.sequence ?? 0n) >= this.acknowledged) resolve();
      });
    }).then(() => dispose());
  }

  private seen() {
    return { seenSequence: this.feed.update.peek()?.sequence };
  }

  private async play(moves: Move[]): Promise<void> {
    this.acknowledged = (await this.feed.call("play", { ...this.seen(), moves })).sequence;
  }
}
