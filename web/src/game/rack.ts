import { signal } from "@preact/signals";
import type { GameUpdate, GameView } from "#v1/game";
import { load, save } from "../storage";
import { byColour, type Face, facesOf } from "../tiles";
import {
  emptySlots,
  inserted,
  laidOut,
  moved,
  type Piece,
  SLOT_COUNT,
  type Slots,
  spareSlot,
  stretchesOf,
} from "./slots";

interface Saved {
  round: string;
  slots: Slots;
  vacated: Slots;
}

/** The player's own arrangement of their hand [ıstaka]. It follows the hand, and outlives the page. */
export class Rack {
  readonly slots = signal<Slots>(emptySlots());
  /** The piece that the player picked up, to put it somewhere. */
  readonly selected = signal<number | undefined>(undefined);
  /** The pieces that the last change of the hand brought. */
  arrivals: number[] = [];
  /** Of twins, the one that the player is playing. */
  leaving: number | undefined;
  /** Where the player dropped the tile that they are getting. */
  landing: number | undefined;
  private round = "";
  /** Where staged tiles stood, so that collecting puts them back. */
  private vacated: Slots = emptySlots();
  private lastId = 0;

  slotOf(id: number | undefined): number | undefined {
    const slot = this.slots.value.findIndex((piece) => piece !== null && piece.id === id);
    return slot < 0 ? undefined : slot;
  }

  get selectedPiece(): Piece | undefined {
    return this.slots.value.find((piece) => piece?.id === this.selected.value) ?? undefined;
  }

  move(from: number, to: number): void {
    this.set(moved(this.slots.peek(), from, to));
  }

  /** Tiles that are named in neither list stay on the rack, among the loose ones. */
  arrange(groups: Face[][], loose: Face[]): void {
    const pieces = this.slots.peek().filter((piece) => piece !== null);
    const pick = (face: Face) => {
      const at = pieces.findIndex((piece) => piece.face === face);
      return at < 0 ? [] : pieces.splice(at, 1);
    };
    this.set(
      laidOut(
        groups.map((group) => group.flatMap(pick)),
        [...loose.flatMap(pick), ...pieces],
      ),
    );
  }

  follow({ events }: GameUpdate, view: GameView): void {
    const round = `${view.gameId}/${view.seat}/${view.roundNumber}`;
    if (round !== this.round) this.begin(round, view);
    const laid = events.flatMap(({ kind }) => {
      const move = kind.case === "movePlayed" && kind.value.seat === view.seat ? kind.value.move?.kind : undefined;
      return move?.case === "lay" ? move.value.melds.map((meld) => facesOf(meld.tiles)) : [];
    });
    const before = this.slots.peek();
    const going = [...stretchesOf(before, laid).flat(), before.findIndex((piece) => piece?.id === this.leaving)];
    const missing = facesOf(view.hand);
    const kept = emptySlots();
    // Those known to be going come last, so that their twins are the ones kept.
    for (const slot of [...before.keys()].sort((a, b) => Number(going.includes(a)) - Number(going.includes(b)))) {
      const piece = before[slot];
      const at = piece ? missing.indexOf(piece.face) : -1;
      if (piece && at >= 0) {
        missing.splice(at, 1);
        kept[slot] = piece;
      }
    }
    if (missing.length > 0) this.arrivals = [];
    const slots = missing.reduce<Slots>((placed, face) => this.received(placed, face), kept);
    const staging = view.round?.turn?.seat === view.seat && view.round?.turn?.staged.length;
    this.vacated = staging
      ? before.map((piece, slot) => (!kept[slot] && piece) || (this.vacated[slot] ?? null))
      : emptySlots();
    this.set(slots);
  }

  private received(slots: Slots, face: Face): Slots {
    const piece = { id: ++this.lastId, face };
    const home = this.vacated.findIndex((gone, slot) => gone?.face === face && !slots[slot]);
    const slot = home >= 0 ? home : (this.landing ?? spareSlot(slots));
    this.landing = undefined;
    this.arrivals.push(piece.id);
    return inserted(slots, piece, slot);
  }

  private begin(round: string, view: GameView): void {
    const saved = load<Saved>("rack");
    this.round = round;
    this.arrivals = [];
    this.selected.value = undefined;
    if (saved?.round === round && saved.slots?.length === SLOT_COUNT) {
      this.vacated = saved.vacated;
      this.lastId = Math.max(this.lastId, ...saved.slots.map((piece) => piece?.id ?? 0));
      this.slots.value = saved.slots;
    } else {
      const dealt = facesOf(view.hand.toSorted(byColour)).map((face) => ({ id: ++this.lastId, face }));
      this.vacated = emptySlots();
      this.slots.value = laidOut([], dealt);
    }
  }

  private set(slots: Slots): void {
    if (slots.some((piece, slot) => piece !== this.slots.peek()[slot])) this.slots.value = slots;
    save("rack", { round: this.round, slots, vacated: this.vacated } satisfies Saved);
  }
}
