import assert from "node:assert/strict";
import { test } from "node:test";
import { meldsOf } from "../src/rack/melds";
import { carried, moved, placed, repacked, spareSlot } from "../src/rack/placing";
import { laidOut, stretches, UPRIGHT, WIDE } from "../src/rack/slots";
import { OKEY, rackOf, textsOf } from "./racks";

const put = (text, face, to) => textsOf(placed(rackOf(text), [{ id: 99, face }], to, OKEY));

test("a tile in the gap between two melds joins the one that it fits, and the gap stays", () => {
  assert.deepEqual(put("R1 R2 R3 . B9 Y9 K9", "R4", 3), ["R1 R2 R3 R4", "B9 Y9 K9"]);
  assert.deepEqual(put("R1 R2 R3 . B9 Y9 K9", "R9", 3), ["R1 R2 R3", "R9 B9 Y9 K9"]);
  assert.deepEqual(put("R1 R2 R3 . B9 Y9 K9", "Y5", 3), ["R1 R2 R3", "Y5", "B9 Y9 K9"]);
  assert.deepEqual(put("R1 R2 . R4 R5", "R3", 2), ["R1 R2 R3 R4 R5"]);
});

test("a tile put on a meld goes where it fits, or else beside it", () => {
  assert.deepEqual(put("R1 R2 R3 . B9 Y9 K9", "R4", 1), ["R1 R2 R3 R4", "B9 Y9 K9"]);
  assert.deepEqual(put("R1 R2 R3 . B9 Y9 K9", "Y5", 2), ["R1 R2 R3", "Y5", "B9 Y9 K9"]);
  assert.deepEqual(put("R1 R7 B3 . B9 Y9 K9", "Y5", 1), ["R1 Y5 R7 B3", "B9 Y9 K9"]);
});

test("within its stretch a tile only changes the order", () => {
  const slots = rackOf("R3 R1 R2 . B9");
  assert.deepEqual(textsOf(moved(slots, [slots[0]], 2, OKEY)), ["R1 R2 R3", "B9"]);
});

test("a meld that is carried toward its neighbour changes places with it", () => {
  const slots = rackOf("R1 R2 R3 R4 . B9 Y9");
  assert.deepEqual(textsOf(carried(slots, slots.slice(0, 4), 1, OKEY)), ["B9 Y9", "R1 R2 R3 R4"]);
  assert.deepEqual(textsOf(carried(slots, slots.slice(5, 7), -1, OKEY)), ["B9 Y9", "R1 R2 R3 R4"]);
});

test("a full row gives up loose tiles before a meld", () => {
  const found = put("R1 R2 R3 . B9 Y9 K9 . Y1 Y5 K7 B13 . R11 R12 R13 / B1 B6", "R4", 3);
  assert.deepEqual(found, ["R1 R2 R3 R4", "B9 Y9 K9", "Y1 Y5 K7", "R11 R12 R13", "B1 B6 B13"]);
});

test("a run that is longer than an upright row is laid out in two", () => {
  const run = Array.from({ length: 12 }, (_, at) => ({ id: at, face: `R${at + 1}` }));
  assert.deepEqual(textsOf(laidOut(UPRIGHT, [run], [])), ["R1 R2 R3 R4 R5 R6 R7 R8 R9", "R10 R11 R12"]);
});

test("no draw, move or turn of the phone loses a tile, or spoils a meld that was not touched", () => {
  let seed = 1;
  const below = (n) => {
    seed = (seed * 48271) % 2147483647;
    return seed % n;
  };
  const ids = (slots) => slots.flatMap((piece) => piece?.id ?? []).sort();
  const start = "R1 R2 R3 . B9 Y9 K9 . Y4 Y5 Y6 Y7 / B13 Y13 K13 . B1 Y11 R6 K5 B3 R10 K7 Y2";
  for (let game = 0; game < 200; game++) {
    let slots = repacked(stretches(rackOf(start)), game % 2 ? WIDE : UPRIGHT, OKEY);
    slots = placed(slots, [{ id: 99, face: "R8" }], game % 3 ? below(slots.length) : spareSlot(slots, OKEY), OKEY);
    const all = ids(slots);
    assert.equal(all.length, 22);
    for (let step = 0; step < 20; step++) {
      const from = stretches(slots)[below(stretches(slots).length)];
      const pieces = below(3) ? [from.pieces[below(from.pieces.length)]] : from.pieces;
      const melds = textsOf(slots).filter((text, at) => stretches(slots)[at].at !== from.at && isMeld(text));
      const [before, to] = [textsOf(slots), below(slots.length)];
      slots = moved(slots, pieces, to, OKEY);
      assert.deepEqual(ids(slots), all);
      assert.ok(slots.length === WIDE || slots.length === UPRIGHT);
      for (const meld of melds) {
        const isKept = textsOf(slots).some((text) => isMeld(text) && meld.split(" ").every((it) => text.includes(it)));
        assert.ok(isKept, `${meld} of ${before.join(" | ")} became ${textsOf(slots).join(" | ")}`);
      }
    }
  }
});

const isMeld = (text) => meldsOf(text.split(" "), OKEY).length > 0;
