/** Puts tiles on a rack without spoiling what stands there: melds stay whole, and the gaps between stretches stay. */
import type { Face } from "../tiles";
import { belongTogether, meldsOf } from "./melds";
import {
  allFit,
  columnsOf,
  emptySlots,
  facesIn,
  laidOut,
  type Piece,
  type Slots,
  type Stretch,
  stretchAt,
  stretches,
} from "./slots";

const coheres = (pieces: Piece[], okey: Face) => belongTogether(facesIn(pieces), okey);
/** The slots that a row of stretches needs, gaps included. */
const widthOf = (row: Stretch[]) => row.reduce((sum, { pieces }) => sum + pieces.length + 1, -1);

/** The same stretches on a rack of that size, as far as they fit: melds first. */
export function repacked(all: Stretch[], size: number, okey: Face): Slots {
  const groups = all.map(({ pieces }) => pieces);
  const together = groups.filter((pieces) => coheres(pieces, okey));
  // If not all fit, two tiles that only may become a meld are parted before a meld is.
  const kept = allFit(size, together)
    ? together
    : together.filter((pieces) => meldsOf(facesIn(pieces), okey).length > 0);
  return laidOut(size, kept, groups.filter((pieces) => !kept.includes(pieces)).flat());
}

/** Moves something to another row: a loose tile if it can, else a meld; the farthest from `anchor` first. */
function makeRoom(rows: Stretch[][], row: Stretch[], anchor: Stretch, columns: number, okey: Face): boolean {
  const order = (each: Stretch) => (coheres(each.pieces, okey) ? 2 * columns : 0) - Math.abs(each.at - anchor.at);
  for (const from of row.toSorted((a, b) => order(a) - order(b))) {
    const whole = coheres(from.pieces, okey);
    if (from === anchor && (whole || from.pieces.length === 1)) continue;
    for (const other of rows.filter((each) => each !== row)) {
      const heap = whole ? undefined : other.findLast(({ pieces }) => !coheres(pieces, okey));
      const count = whole ? from.pieces.length : 1;
      if (widthOf(other) + count + (heap ? 0 : 1) > columns) continue;
      const going = from.pieces.splice(from.at < anchor.at ? 0 : -count, count);
      if (heap) heap.pieces.push(...going);
      else other.push({ at: (rows.indexOf(other) + 1) * columns - count, pieces: going });
      if (from.pieces.length === 0) row.splice(row.indexOf(from), 1);
      return true;
    }
  }
  return false;
}

/** Pushes the others away from `anchor`, and then all of them back from the row's ends. */
function spread(row: Stretch[], anchor: Stretch, start: number, end: number): void {
  const middle = ({ at, pieces }: Stretch) => at + pieces.length / 2;
  row.sort((a, b) => middle(a) - middle(b));
  const pushRight = (some: Stretch[], from: number) => {
    for (const each of some) {
      each.at = Math.max(each.at, from);
      from = each.at + each.pieces.length + 1;
    }
  };
  const pushLeft = (some: Stretch[], until: number) => {
    for (const each of some.toReversed()) {
      each.at = Math.min(each.at, until - each.pieces.length);
      until = each.at - 1;
    }
  };
  if (row.includes(anchor)) pushLeft(row.slice(0, row.indexOf(anchor)), anchor.at - 1);
  pushRight(row, start);
  pushLeft(row, end);
}

/** `anchor` has grown or come, and may overlap its neighbours. `slot` is one of its row. */
function settled(others: Stretch[], anchor: Stretch, slot: number, size: number, okey: Face): Slots {
  const columns = columnsOf({ length: size });
  const rows = Array.from({ length: size / columns }, (_, n) =>
    others.filter(({ at }) => Math.floor(at / columns) === n),
  );
  const row = rows[Math.floor(slot / columns)] ?? [];
  row.push(anchor);
  while (widthOf(row) > columns) {
    if (!makeRoom(rows, row, anchor, columns, okey)) return repacked(rows.flat(), size, okey);
  }
  rows.forEach((each, n) => {
    spread(each, anchor, n * columns, (n + 1) * columns);
  });
  const slots = emptySlots(size);
  for (const { at, pieces } of rows.flat()) slots.splice(at, pieces.length, ...pieces);
  return slots;
}

/** What a tile that is put on a stretch makes of it. A meld takes the tile only where it fits. */
function grown(host: Stretch, piece: Piece, to: number, okey: Face): Stretch | undefined {
  const wished = to - host.at;
  const places = [wished, wished + 1, host.pieces.length, 0].map((at) => host.pieces.toSpliced(at, 0, piece));
  const isMeld = meldsOf(facesIn(host.pieces), okey).length > 0;
  const pieces = places.find((each) => coheres(each, okey)) ?? (isMeld ? undefined : places[0]);
  return pieces && { at: host.at, pieces };
}

/** The neighbours that a tile joins in an empty slot: those that it fits, or else one side's loose tiles. */
function joined(left: Stretch | undefined, piece: Piece, right: Stretch | undefined, okey: Face) {
  const sides = [[left, right], [left], [undefined, right]];
  const piecesOf = ([before, after]: (Stretch | undefined)[]) => [
    ...(before?.pieces ?? []),
    piece,
    ...(after?.pieces ?? []),
  ];
  const isLoose = (side?: Stretch) => side && !coheres(side.pieces, okey);
  const chosen =
    sides.find((each) => coheres(piecesOf(each), okey)) ?? sides.slice(1).find((each) => each.some(isLoose)) ?? [];
  return { pieces: piecesOf(chosen), left: chosen[0], right: chosen[1] };
}

/** Puts pieces that are not on the rack at a slot. Several stay a stretch of their own. */
export function placed(slots: Slots, pieces: Piece[], to: number, okey: Face): Slots {
  const [all, columns, [piece]] = [stretches(slots), columnsOf(slots), pieces];
  const holding = (slot: number) =>
    Math.floor(slot / columns) === Math.floor(to / columns) ? stretchAt(slots, slot) : undefined;
  const settle = (anchor: Stretch, ...merged: (Stretch | undefined)[]) =>
    settled(
      all.filter((each) => !merged.some((it) => it?.at === each.at)),
      anchor,
      to,
      slots.length,
      okey,
    );
  const host = holding(to);
  if (!piece || pieces.length > 1) return settle({ at: to, pieces });
  if (host) {
    const bigger = grown(host, piece, to, okey);
    return bigger ? settle(bigger, host) : settle({ at: to, pieces });
  }
  const { left, right, ...together } = joined(holding(to - 1), piece, holding(to + 1), okey);
  return settle({ at: left?.at ?? to, ...together }, left, right);
}

/** Puts collected melds back whole: each at its home if that still has room and gaps, and else wherever there is room. */
export function returned(slots: Slots, melds: { pieces: Piece[]; home?: number }[], okey: Face): Slots {
  const columns = columnsOf(slots);
  const hasRoom = (rack: Slots, at: number, length: number, gap: number) => {
    const rowStart = at - (at % columns);
    const around = rack.slice(Math.max(rowStart, at - gap), Math.min(rowStart + columns, at + length + gap));
    return at + length <= rowStart + columns && around.every((piece) => !piece);
  };
  let [rack, withoutPairs] = [slots, slots];
  const homeless = melds.filter(({ pieces, home }) => {
    // Pairs may stand side by side, as they did before.
    const isPair = pieces.length === 2;
    if (home === undefined || !hasRoom(rack, home, pieces.length, 0)) return true;
    if (!hasRoom(isPair ? withoutPairs : rack, home, pieces.length, 1)) return true;
    rack = rack.toSpliced(home, pieces.length, ...pieces);
    if (!isPair) withoutPairs = withoutPairs.toSpliced(home, pieces.length, ...pieces);
    return false;
  });
  for (const { pieces } of homeless.toSorted((a, b) => b.pieces.length - a.pieces.length)) {
    const at = [...rack.keys()].find((slot) => hasRoom(rack, slot, pieces.length, 1));
    rack =
      at === undefined
        ? repacked([...stretches(rack), { at: 0, pieces }], rack.length, okey)
        : rack.toSpliced(at, pieces.length, ...pieces);
  }
  return rack;
}

/** Moves pieces of one stretch so that the first stands at a slot. Within its stretch, a tile only changes the order. */
export function moved(slots: Slots, pieces: Piece[], to: number, okey: Face): Slots {
  const [piece] = pieces;
  const from = slots.findIndex((each) => each?.id === piece?.id);
  if (!piece || from < 0) return slots;
  if (pieces.length === 1 && stretchAt(slots, from)?.at === stretchAt(slots, to)?.at) {
    return slots.toSpliced(from, 1).toSpliced(to, 0, piece);
  }
  const rest = slots.map((each) => (pieces.some(({ id }) => id === each?.id) ? null : each));
  return placed(rest, pieces, to, okey);
}

/** Moves a whole stretch by so many slots. One step toward a neighbour changes places with it. */
export function carried(slots: Slots, pieces: Piece[], by: number, okey: Face): Slots {
  const own = stretchAt(
    slots,
    slots.findIndex((each) => each?.id === pieces[0]?.id),
  );
  if (!own) return slots;
  const other = Math.abs(by) === 1 ? stretchAt(slots, by > 0 ? own.at + own.pieces.length + 1 : own.at - 2) : undefined;
  const rowOf = ({ at }: Stretch) => Math.floor(at / columnsOf(slots));
  if (!other || rowOf(other) !== rowOf(own))
    return moved(slots, pieces, (own.at + by + slots.length) % slots.length, okey);
  const [left, right] = by > 0 ? [own, other] : [other, own];
  return slots.toSpliced(left.at, left.pieces.length + 1 + right.pieces.length, ...right.pieces, null, ...left.pieces);
}

/** Where a new tile disturbs least: apart from the others if there is room, or else beside loose tiles. */
export function spareSlot(slots: Slots, okey: Face): number {
  const columns = columnsOf(slots);
  const free = [...slots.keys()].filter((slot) => !slots[slot]);
  const beside = (slot: number) =>
    [slot % columns > 0 && slot - 1, (slot + 1) % columns > 0 && slot + 1].flatMap(
      (each) => (each !== false && stretchAt(slots, each)) || [],
    );
  const isByLoose = (slot: number) =>
    beside(slot).length === 1 && !beside(slot).some(({ pieces }) => coheres(pieces, okey));
  return free.findLast((slot) => beside(slot).length === 0) ?? free.findLast(isByLoose) ?? free.at(-1) ?? 0;
}
