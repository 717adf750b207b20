import { failedWith, type MoveLike } from "@okey101/client";
import type { GameView } from "@okey101/client/v1/game";
import { OpeningStyle } from "@okey101/client/v1/round";
import { MoveKind, RunEnd } from "@okey101/client/v1/tiles";
import { effect, signal, untracked } from "@preact/signals";
import { meldsOf } from "../rack/melds";
import { RACK_KEY, Rack } from "../rack/rack";
import { facesIn, type Piece, UPRIGHT, WIDE } from "../rack/slots";
import { onSavedElsewhere } from "../storage";
import { byColour, byNumber, faceOf, facesOf, tileOf } from "../tiles";
import { attempt, clearNotice, tell } from "../ui/notices";
import { withdrawQuestion } from "../ui/questions";
import { t } from "../words";
import { Assistant, meldsToFinish, rackOf } from "./assistant";
import type { GameFeed } from "./feed";
import { askBeforeCollect, askBeforeDiscard, askBeforeStaging } from "./fines";

// As in styles/upright.css.
const upright = matchMedia("(orientation: portrait) and (width < 700px)");

/** What a seated player can do. Each wish goes to the server, which alone judges it. */
export class Controls {
  readonly rack = new Rack();
  readonly assistant: Assistant;
  /** The pieces whose move is on its way to the server. */
  readonly sending = signal<number[]>([]);
  private acknowledged = 0n;
  /** A question about a fine is open, which the end of the turn makes pointless. */
  private asking = false;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly waiting = new Set<string>();

  constructor(private readonly feed: GameFeed) {
    this.assistant = new Assistant(feed);
  }

  run(stop: AbortSignal): void {
    const fit = () => this.rack.resize(upright.matches ? UPRIGHT : WIDE);
    fit();
    upright.addEventListener("change", fit, { signal: stop });
    onSavedElsewhere(RACK_KEY, () => this.rack.adopt(), stop);
    const dispose = effect(() => {
      const { view, events = [] } = this.feed.update.value ?? {};
      // A game whose log was damaged ends with no round.
      if (view?.round && view.seat !== undefined) untracked(() => this.rack.follow(view, events, this.feed.leads));
      if (this.asking && view?.allowedMoves.length === 0) withdrawQuestion();
    });
    const disposeHelp = effect(() => {
      const { view, hints } = this.feed.update.value ?? {};
      const slots = this.rack.slots.value;
      if (view?.round && view.seat !== undefined) this.assistant.follow(view, hints, slots);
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
      return this.play([source === "stock" ? "draw" : "take"]);
    });
  }

  discard(piece: Piece): void {
    const wish = async () => {
      if (this.may(MoveKind.DISCARD)) await this.ask(askBeforeDiscard(piece.face, this.view, this.assistant));
      await this.play([`discard ${piece.face}`]);
    };
    this.submit("discard", wish, [piece]);
  }

  /** Lays one stretch of the rack. Before the player has opened, it is staged. */
  lay(pieces: Piece[]): void {
    const melds = meldsOf(facesIn(pieces), this.rack.okey).map(({ kind, faces }) => ({
      kind,
      tiles: faces.map(tileOf),
    }));
    const wish = async () => {
      await this.ask(askBeforeStaging(this.view));
      await this.play([{ kind: { case: "lay", value: { melds } } }]);
    };
    if (melds.length === 0) tell(t("noMeld"), true);
    else this.submit(`lay ${pieces[0]?.id}`, wish, pieces);
  }

  finishWith(piece: Piece): void {
    if (this.view?.hand.length === 1) this.discard(piece);
    else tell(t("onlyLastTile"), true);
  }

  /** Frees the meld's okey if the tile can, and otherwise adds the tile, at the wished end if it fits there. */
  layOff(piece: Piece, meld: number, end: RunEnd): void {
    const round = this.view?.round;
    const [tile, okey] = [tileOf(piece.face), faceOf(round?.okey)];
    const add = (at: RunEnd): MoveLike => ({ kind: { case: "add", value: { meld, tile, end: at } } });
    const holdsOkey = round?.board[meld]?.meld?.tiles.some((each) => faceOf(each) === okey);
    const swap: MoveLike = { kind: { case: "swap", value: { meld, tile } } };
    const preferred = piece.face === okey ? add(end) : holdsOkey && swap;
    const wish = async () => {
      try {
        if (preferred) return await this.play([preferred]);
      } catch (error) {
        if (!failedWith(error, "TILE_DOES_NOT_FIT", "NO_OKEY_TO_SWAP", "GROUP_NOT_FULL")) throw error;
      }
      await this.play([add(RunEnd.UNSPECIFIED)]);
    };
    this.submit(`layOff ${piece.id}`, wish, [piece]);
  }

  open(style: OpeningStyle): void {
    this.submit("open", async () => {
      // An assisted table refuses a rack that makes no opening, so nothing is staged there.
      if (!this.view?.rules?.assisted) await this.ask(askBeforeStaging(this.view));
      this.acknowledged = await this.feed.game.openFromRack(rackOf(this.rack.slots.peek()), style);
    });
  }

  giveBack(): void {
    this.submit("giveBack", () => this.play(["return"]));
  }

  /** Geri Topla undoes the whole attempt: the staged melds, and the take that began it. */
  collect(): void {
    const owes = this.view?.round?.turn?.owed !== undefined;
    const moves = [...(this.may(MoveKind.COLLECT) || !owes ? ["collect"] : []), ...(owes ? ["return"] : [])];
    this.submit("collect", async () => {
      if (this.may(MoveKind.COLLECT)) await this.ask(askBeforeCollect(this.view));
      await this.play(moves);
    });
  }

  layOffAll(): void {
    this.submit("layOffAll", async () => {
      const moves = (await this.feed.game.hints()).layOff;
      if (moves.length > 0) await this.play(moves);
      else tell(t("nothingToLayOff"));
    });
  }

  sort(style: OpeningStyle): void {
    const pairs = style === OpeningStyle.PAIRS;
    this.submit("sort", async () => {
      const hints = this.view?.rules?.assisted ? await this.feed.game.hints() : undefined;
      const { melds = [] } = (pairs ? hints?.byPairs : hints?.byMelds) ?? {};
      // The melds with the most points are not always those that finish.
      const finishing = meldsToFinish(hints, pairs);
      this.rack.arrange(
        (finishing.length > 0 ? finishing : melds).map((meld) => facesOf(meld.tiles)),
        facesOf((this.view?.hand ?? []).toSorted(pairs ? byNumber : byColour)),
      );
    });
  }

  /** Wishes go out one at a time, in order. A double click is one wish. */
  private submit(name: string, wish: () => Promise<unknown>, pieces: Piece[] = []): void {
    if (this.waiting.has(name)) return;
    this.waiting.add(name);
    clearNotice();
    const ids = pieces.map(({ id }) => id);
    this.rack.select();
    this.sending.value = [...this.sending.peek(), ...ids];
    this.queue = this.queue.then(async () => {
      this.rack.leaving = ids;
      if (await attempt(wish)) await this.shown();
      [this.rack.leaving, this.rack.landing] = [[], undefined];
      this.sending.value = this.sending.peek().filter((id) => !ids.includes(id));
      this.waiting.delete(name);
    });
  }

  private async ask(question: Promise<void>): Promise<void> {
    this.asking = true;
    await question.finally(() => (this.asking = false));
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

  private async play(moves: MoveLike[]): Promise<void> {
    this.acknowledged = await this.feed.game.play(moves);
  }
}
