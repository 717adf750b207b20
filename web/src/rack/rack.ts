import type { GameEvent, GameView } from "@okey101/client/v1/game";
import { signal } from "@preact/signals";
import { load, save } from "../storage";
import { byColour, type Face, faceOf, facesOf, sameFaces } from "../tiles";
import { belongTogether, meldsOf } from "./melds";
import { carried, moved, placed, repacked, returned, spareSlot } from "./placing";
import { emptySlots, facesIn, laidOut, type Piece, type Slots, stretchAt, stretches, stretchesOf, WIDE } from "./slots";

export const RACK_KEY = "rack";

/** A meld that is staged, so that collecting brings it back whole. */
interface Staged {
  faces: Face[];
  /** The slot at which it began, while the rack still has that size. */
  home?: number;
}

interface Saved {
  round: string;
  slots: Slots;
  staged?: Staged[];
  taken?: number;
}

const withoutHomes = (staged: Staged[] = []): Staged[] => staged.map(({ faces }) => ({ faces }));

/** The player's own arrangement of their hand [ıstaka]. It follows the hand, and is the same in all tabs. */
export class Rack {
  readonly slots = signal<Slots>(emptySlots(WIDE));
  /** The ids of the tile, or the whole meld, that the player picked up to put it somewhere. */
  readonly selected = signal<number[]>([]);
  /** The pieces that the last change of the hand brought. */
  arrivals: number[] = [];
  /** Of twins, those that the player is playing. */
  leaving: number[] = [];
  /** Where the player dropped the tile that they are getting. */
  landing: number | undefined;
  /** The piece that was taken from the discards, while it is owed. */
  taken: number | undefined;
  okey: Face = "";
  private round = "";
  private hand: Face[] = [];
  private staged: Staged[] = [];
  private lastId = 0;

  get held(): Piece[] {
    return this.slots.value.filter((piece) => piece !== null).filter(({ id }) => this.selected.value.includes(id));
  }

  /** The tile that was picked up, unless a whole meld was. */
  get heldTile(): Piece | undefined {
    return this.held.length === 1 ? this.held[0] : undefined;
  }

  select(pieces: Piece[] = []): void {
    this.selected.value = pieces.map(({ id }) => id);
  }

  slotOf(piece: Piece | undefined): number {
    return this.slots.peek().findIndex((each) => each !== null && each.id === piece?.id);
  }

  move(pieces: Piece[], to: number): void {
    this.keep(moved(this.slots.peek(), pieces, to, this.okey));
  }

  carry(pieces: Piece[], by: number): void {
    this.keep(carried(this.slots.peek(), pieces, by, this.okey));
  }

  swap(one: number, other: number): void {
    const slots = this.slots.peek();
    this.keep(slots.with(one, slots[other] ?? null).with(other, slots[one] ?? null));
  }

  /** Tiles that are named in neither list stay on the rack, among the loose ones. */
  arrange(groups: Face[][], loose: Face[]): void {
    const pieces = this.slots.peek().filter((piece) => piece !== null);
    const pick = (face: Face) => {
      const at = pieces.findIndex((piece) => piece.face === face);
      return at < 0 ? [] : pieces.splice(at, 1);
    };
    const picked = groups.map((group) => group.flatMap(pick));
    this.keep(laidOut(this.slots.peek().length, picked, [...loose.flatMap(pick), ...pieces]));
  }

  /** The phone was turned. Nothing is saved, so turning it back before a change restores the rack. */
  resize(size: number): void {
    if (size === this.slots.peek().length) return;
    this.slots.value = repacked(stretches(this.slots.peek()), size, this.okey);
    this.staged = withoutHomes(this.staged);
    this.adopt();
  }

  /** Takes the arrangement that was saved last, by whichever tab. */
  adopt(): void {
    if (this.restore()) this.show(this.matchingHand([]));
  }

  /** Only the tab that `leads` saves, since it alone knows which twin was played and where a tile was dropped. */
  follow(view: GameView, events: GameEvent[], leads: boolean): void {
    const round = `${view.gameId}/${view.seat}/${view.roundNumber}`;
    this.hand = facesOf(view.hand.toSorted(byColour));
    this.okey = faceOf(view.round?.okey) ?? "";
    if (round !== this.round) this.begin(round);
    else if (!leads) this.restore();
    const own = events.flatMap(({ kind }) =>
      kind.case === "movePlayed" && kind.value.seat === view.seat && kind.value.move ? [kind.value.move.kind] : [],
    );
    const laid = own.flatMap((move) =>
      move.case === "lay" ? move.value.melds.map((meld) => facesOf(meld.tiles)) : [],
    );
    const before = this.slots.peek();
    const taken = before.find((piece) => piece?.id === this.taken);
    const gaveBack = taken && own.some((move) => move.case === "returnTile");
    // The twin that was staged goes back into its meld, so the taken one must not pass for it.
    const gone = gaveBack && this.staged.some(({ faces }) => faces.includes(taken.face)) ? taken : undefined;
    const staged = stretchesOf(before, this.leaving.length > 0 ? [] : laid).flatMap(({ pieces }) => pieces);
    const turn = view.round?.turn?.seat === view.seat ? view.round?.turn : undefined;
    if (view.round?.openings.some(({ seat }) => seat === view.seat)) this.staged = [];
    const slots = this.matchingHand([...staged.map(({ id }) => id), ...this.leaving], gone);
    const owed = slots.filter((piece) => piece !== null).filter(({ face }) => face === faceOf(turn?.owed));
    // Once the taken tile is staged, its twin on the rack does not become the owed one.
    const isStaged = turn?.staged.some(({ tiles }) => facesOf(tiles).includes(faceOf(turn.owed) ?? ""));
    const newest = isStaged ? undefined : owed.sort((a, b) => b.id - a.id)[0];
    this.taken = (owed.find(({ id }) => id === this.taken) ?? newest)?.id;
    const left = before.map((piece) => (slots.some((each) => each?.id === piece?.id) ? null : piece));
    const fresh = (turn?.staged ?? []).map(({ tiles }) => facesOf(tiles));
    const homes = stretchesOf(left, fresh.slice(this.staged.length));
    this.staged = fresh.map((faces, index) => {
      const known = this.staged[index];
      if (known && sameFaces(known.faces, faces)) return known;
      const at = homes.findIndex(({ pieces }) => sameFaces(facesIn(pieces), faces));
      const [stood] = at < 0 ? [] : homes.splice(at, 1);
      return { faces: stood ? facesIn(stood.pieces) : faces, home: stood?.at };
    });
    if (leads) this.keep(slots);
    else this.show(slots);
  }

  /** How much a slot's tile would be missed, if it or its twin must go: most in a meld, and less if it was taken. */
  private worth(slot: number): number {
    const slots = this.slots.peek();
    const faces = facesIn(stretchAt(slots, slot)?.pieces ?? []);
    const use = meldsOf(faces, this.okey).length > 0 ? 4 : belongTogether(faces, this.okey) ? 2 : 0;
    return use + Number(slots[slot]?.id !== this.taken);
  }

  /** The rack without the tiles that have left the hand, of twins those that are `going`, and with the new ones. */
  private matchingHand(going: number[], gone?: Piece): Slots {
    const [before, missing] = [this.slots.peek().map((piece) => (piece === gone ? null : piece)), [...this.hand]];
    const kept = emptySlots(before.length);
    const worths = before.map((piece, slot) => (piece && !going.includes(piece.id) ? this.worth(slot) : -1));
    for (const slot of [...before.keys()].sort((a, b) => (worths[b] ?? 0) - (worths[a] ?? 0))) {
      const piece = before[slot];
      const at = piece ? missing.indexOf(piece.face) : -1;
      if (piece && at >= 0) {
        missing.splice(at, 1);
        kept[slot] = piece;
      }
    }
    if (missing.length > 0) this.arrivals = [];
    const collected = this.staged.flatMap(({ faces, home }) => {
      const back = faces.flatMap((face) => (missing.includes(face) ? missing.splice(missing.indexOf(face), 1) : []));
      return back.length > 0 ? [{ pieces: back.map((face) => this.arrived(face)), home }] : [];
    });
    return missing.reduce((slots, face) => this.received(slots, face), returned(kept, collected, this.okey));
  }

  private arrived(face: Face): Piece {
    this.arrivals.push(++this.lastId);
    return { id: this.lastId, face };
  }

  private received(slots: Slots, face: Face): Slots {
    const slot = this.landing ?? spareSlot(slots, this.okey);
    this.landing = undefined;
    return placed(slots, [this.arrived(face)], slot, this.okey);
  }

  private begin(round: string): void {
    [this.round, this.arrivals, this.staged, this.taken] = [round, [], [], undefined];
    this.select();
    if (this.restore()) return;
    const dealt = this.hand.map((face) => ({ id: ++this.lastId, face }));
    this.slots.value = laidOut(this.slots.peek().length, [], dealt);
  }

  private restore(): boolean {
    const [saved, size] = [load<Saved>(RACK_KEY), this.slots.peek().length];
    if (saved?.round !== this.round) return false;
    const fits = saved.slots.length === size;
    [this.staged, this.taken] = [fits ? (saved.staged ?? []) : withoutHomes(saved.staged), saved.taken];
    this.lastId = Math.max(this.lastId, ...saved.slots.map((piece) => piece?.id ?? 0));
    this.show(fits ? saved.slots : repacked(stretches(saved.slots), size, this.okey));
    return true;
  }

  private show(slots: Slots): void {
    if (JSON.stringify(slots) !== JSON.stringify(this.slots.peek())) this.slots.value = slots;
  }

  private keep(slots: Slots): void {
    this.show(slots);
    save(RACK_KEY, { round: this.round, slots, staged: this.staged, taken: this.taken } satisfies Saved);
  }
}
