/** A rack's two rows of slots. These functions place tiles, and know nothing of what makes a meld. */
import { type Face, sameFaces } from "../tiles";

export const COLUMNS = 16;
export const SLOT_COUNT = 2 * COLUMNS;

/** The id tells twins apart, so that each is seen to slide to its own place. */
export interface Piece {
  id: number;
  face: Face;
}
export type Slots = readonly (Piece | null)[];

export const emptySlots = (): (Piece | null)[] => Array(SLOT_COUNT).fill(null);
const rowOf = (slot: number) => Math.floor(slot / COLUMNS);
const ALL = Array.from({ length: SLOT_COUNT }, (_, slot) => slot);

/** The slots of each stretch of tiles between gaps. */
export function stretches(slots: Slots): number[][] {
  const found: number[][] = [];
  for (const slot of ALL.filter((each) => slots[each])) {
    if (slot % COLUMNS === 0 || !slots[slot - 1]) found.push([]);
    found.at(-1)?.push(slot);
  }
  return found;
}

/** The stretches that hold exactly these melds. A meld of two tiles may also be part of a stretch of such. */
export function stretchesOf(slots: Slots, melds: Face[][]): number[][] {
  const whole = stretches(slots);
  const inTwos = whole
    .filter((stretch) => stretch.length > 2 && stretch.length % 2 === 0)
    .flatMap((stretch) => stretch.flatMap((slot, at) => (at % 2 ? [] : [[slot, slot + 1]])));
  const unused = [...whole, ...inTwos];
  return melds.flatMap((meld) => {
    const at = unused.findIndex((stretch) =>
      sameFaces(
        meld,
        stretch.map((slot) => slots[slot]?.face ?? ""),
      ),
    );
    return at < 0 ? [] : unused.splice(at, 1);
  });
}

/** Puts a piece in a slot, pushing its neighbours toward the nearest gap. */
export function inserted(slots: Slots, piece: Piece, to: number): Slots {
  const distance = (slot: number) => Math.abs(slot - to) + (rowOf(slot) === rowOf(to) ? 0 : SLOT_COUNT);
  const [gap] = ALL.filter((slot) => !slots[slot]).sort((a, b) => distance(a) - distance(b) || b - a);
  return gap === undefined ? slots : slots.toSpliced(gap, 1).toSpliced(to, 0, piece);
}

export function moved(slots: Slots, from: number, to: number): Slots {
  const piece = slots[from];
  return piece ? inserted(slots.with(from, null), piece, to) : slots;
}

/** Where a new tile spoils nothing: apart from the others if there is room, or else after the last one. */
export function spareSlot(slots: Slots): number {
  const isClear = (slot: number, beside: number) => rowOf(beside) !== rowOf(slot) || !slots[beside];
  const free = ALL.filter((slot) => !slots[slot]);
  return free.findLast((slot) => isClear(slot, slot - 1) && isClear(slot, slot + 1)) ?? free.at(-1) ?? 0;
}

/** Lays out each group in one row with a gap after it, and then the loose tiles. */
export function laidOut(groups: Piece[][], loose: Piece[]): Slots {
  const rows: (Piece | null)[][] = [[], []];
  const left = [...loose];
  for (const group of groups) {
    const row = rows.find((each) => each.length + group.length <= COLUMNS);
    if (row) row.push(...group, null);
    else left.push(...group);
  }
  const [top = [], bottom = []] = rows;
  if (bottom.length + left.length < COLUMNS && bottom.length > 0) bottom.push(null);
  const overflow = Math.max(0, left.length - Math.max(0, COLUMNS - bottom.length));
  top.push(...left.splice(0, groups.length === 0 && overflow > 0 ? Math.ceil(left.length / 2) : overflow));
  bottom.push(...left);
  let slots: Slots = ALL.map((slot) => rows[rowOf(slot)]?.[slot % COLUMNS] ?? null);
  for (const piece of rows.flatMap((row) => row.slice(COLUMNS))) {
    if (piece) slots = inserted(slots, piece, SLOT_COUNT - 1);
  }
  return slots;
}
