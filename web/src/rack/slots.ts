/** A rack's rows of slots, and the stretches of tiles that stand between its gaps. */
import { type Face, sameFaces } from "../tiles";

/** Two rows of 16, or on an upright phone three of 11. */
export const WIDE = 32;
export const UPRIGHT = 33;
const SHORTEST_RUN = 3;

/** The id tells twins apart, so that each is seen to slide to its own place. */
export interface Piece {
  id: number;
  face: Face;
}
export type Slots = readonly (Piece | null)[];

export const emptySlots = (size: number): (Piece | null)[] => Array(size).fill(null);
export const columnsOf = ({ length }: { length: number }): number => (length === UPRIGHT ? 11 : 16);
export const facesIn = (pieces: Piece[]): Face[] => pieces.map(({ face }) => face);

export interface Stretch {
  /** Its first slot. */
  at: number;
  pieces: Piece[];
}

export function stretches(slots: Slots): Stretch[] {
  const found: Stretch[] = [];
  slots.forEach((piece, at) => {
    if (piece && (at % columnsOf(slots) === 0 || !slots[at - 1])) found.push({ at, pieces: [] });
    if (piece) found.at(-1)?.pieces.push(piece);
  });
  return found;
}

export const stretchAt = (slots: Slots, slot: number): Stretch | undefined =>
  stretches(slots).find(({ at, pieces }) => at <= slot && slot < at + pieces.length);

/** The stretches that hold exactly these melds. A meld of two tiles may also be part of a stretch of such. */
export function stretchesOf(slots: Slots, melds: Face[][]): Stretch[] {
  const whole = stretches(slots);
  const inTwos = whole
    .filter(({ pieces }) => pieces.length > 2 && pieces.length % 2 === 0)
    .flatMap(({ at, pieces }) =>
      pieces.flatMap((_, n) => (n % 2 ? [] : [{ at: at + n, pieces: pieces.slice(n, n + 2) }])),
    );
  const unused = [...whole, ...inTwos];
  return melds.flatMap((meld) => {
    const at = unused.findIndex(({ pieces }) => sameFaces(meld, facesIn(pieces)));
    return at < 0 ? [] : unused.splice(at, 1);
  });
}

/** Each row, with a gap after it: the form in which the server reads a rack. */
export const withRowGaps = (slots: Slots): Slots =>
  slots.flatMap((piece, slot) => ((slot + 1) % columnsOf(slots) ? [piece] : [piece, null]));

/** A row for each group such that all fit with gaps between them, the earliest rows first, if there is any such way. */
function rowsFor(groups: Piece[][], rows: number, columns: number): number[] | undefined {
  const search = (index: number, used: number[]): number[] | undefined => {
    const length = groups[index]?.length;
    if (length === undefined) return [];
    for (const [row, taken] of used.entries()) {
      const isWorthTrying = taken + length <= columns && used.indexOf(taken) === row;
      const rest = isWorthTrying && search(index + 1, used.with(row, taken + length + 1));
      if (rest) return [row, ...rest];
    }
  };
  return search(0, Array(rows).fill(0));
}

export function allFit(size: number, groups: Piece[][]): boolean {
  const columns = columnsOf({ length: size });
  return rowsFor(groups, size / columns, columns) !== undefined;
}

/** Lays out each group in one row with a gap after it, and then the loose tiles. */
export function laidOut(size: number, groups: Piece[][], loose: Piece[]): Slots {
  const columns = columnsOf({ length: size });
  const rows = Array.from({ length: size / columns }, (): (Piece | null)[] => []);
  const left = [...loose];
  // A run that is longer than a row is worth the same in two parts.
  const split = (group: Piece[]) =>
    group.length > columns ? [group.slice(0, -SHORTEST_RUN), group.slice(-SHORTEST_RUN)] : [group];
  const parts = groups.flatMap(split);
  const places = rowsFor(parts, rows.length, columns);
  parts.forEach((group, index) => {
    const row = places ? rows[places[index] ?? 0] : rows.find((each) => each.length + group.length <= columns);
    if (row) row.push(...group, null);
    else left.push(...group);
  });
  // With no groups, each row keeps some room to make them in.
  const most = groups.length > 0 ? columns : Math.max(Math.ceil(left.length / rows.length), columns / 2);
  for (const row of rows.toReversed()) {
    const count = Math.max(0, Math.min(Math.ceil(most) - row.length, left.length));
    row.push(...left.splice(left.length - count, count));
  }
  // What is still left fills the gaps.
  return rows.flatMap((row) => Array.from({ length: columns }, (_, column) => row[column] ?? left.pop() ?? null));
}
