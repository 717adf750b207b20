import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { ScoreRackResponseSchema } from "@okey101/client/v1/engine";
import { GameEventSchema, GameViewSchema } from "@okey101/client/v1/game";
import { OpeningStyle } from "@okey101/client/v1/round";
import { Rack } from "../src/rack/rack";
import { stretches, UPRIGHT, WIDE } from "../src/rack/slots";
import { standing } from "../src/rack/standing";
import { tileOf } from "../src/tiles";
import { OKEY, textsOf } from "./racks";

const tiles = (text) => text.split(" ").map(tileOf);
const viewOf = (hand, turn = {}, round = {}) =>
  create(GameViewSchema, {
    seat: 0,
    hand: tiles(hand),
    round: { okey: tileOf(OKEY), turn, meldsThresholds: [101], pairsThresholds: [5], ...round },
  });
const RETURNED = create(GameEventSchema, {
  kind: { case: "movePlayed", value: { move: { kind: { case: "returnTile", value: {} } } } },
});

test("of twins, the one that was taken goes back, wherever it stands", () => {
  const rack = withTwinInFront({ owed: tileOf("R2") });
  assert.equal(rack.taken, rack.slots.value[0].id);
  rack.follow(viewOf("R1 R2 R3 B9"), [RETURNED], true);
  assert.deepEqual(textsOf(rack.slots.value), ["R1 R2 R3", "B9"]);
});

function withTwinInFront(turn) {
  const rack = new Rack();
  rack.follow(viewOf("R1 R2 R3 B9"), [], true);
  rack.arrange([["R1", "R2", "R3"]], ["B9"]);
  rack.move(rack.slots.value.slice(0, 3), 8);
  rack.landing = 0;
  rack.follow(viewOf("R1 R2 R2 R3 B9", turn), [], true);
  return rack;
}

test("a meld keeps its tile when the clock discards the twin, and when the twin goes back after a sort", () => {
  const [drawn, taken] = [withTwinInFront({}), withTwinInFront({ owed: tileOf("R2") })];
  taken.arrange([["R1", "R2", "R3"]], ["R2", "B9"]);
  drawn.follow(viewOf("R1 R2 R3 B9"), [], true);
  taken.follow(viewOf("R1 R2 R3 B9"), [RETURNED], true);
  for (const rack of [drawn, taken]) assert.deepEqual(textsOf(rack.slots.value), ["R1 R2 R3", "B9"]);
});

test("a staged meld comes back whole while its tile's twin goes back", () => {
  const rack = withTwinInFront({ owed: tileOf("R2") });
  rack.leaving = rack.slots.value.slice(8, 11).map(({ id }) => id);
  rack.follow(viewOf("R2 B9", { owed: tileOf("R2"), staged: [{ tiles: tiles("R1 R2 R3") }] }), [], true);
  rack.leaving = [];
  rack.follow(viewOf("R1 R2 R3 B9"), [RETURNED], true);
  assert.deepEqual(textsOf(rack.slots.value), ["R1 R2 R3", "B9"]);
});

test("when the taken tile is staged and given back, its twin stays in its meld", () => {
  const [rack, owed] = [new Rack(), tileOf("R11")];
  rack.follow(viewOf("R10 R11 R12 R13 B11 K11 Y1"), [], true);
  rack.follow(viewOf("R10 R11 R11 R12 R13 B11 K11 Y1", { owed }), [], true);
  rack.arrange(
    [
      ["R10", "R11", "R12", "R13"],
      ["R11", "B11", "K11"],
    ],
    ["Y1"],
  );
  const group = stretches(rack.slots.value)[1].pieces;
  [rack.taken, rack.leaving] = [group[0].id, group.map(({ id }) => id)];
  rack.follow(viewOf("R10 R11 R12 R13 Y1", { owed, staged: [{ tiles: tiles("R11 B11 K11") }] }), [], true);
  rack.leaving = [];
  rack.follow(viewOf("R10 R11 R12 R13 B11 K11 Y1"), [RETURNED], true);
  assert.deepEqual(textsOf(rack.slots.value), ["R10 R11 R12 R13", "B11 K11", "Y1"]);
});

test("collected tiles go back to where they stood", () => {
  const rack = new Rack();
  rack.follow(viewOf("R1 R2 R3 B9"), [], true);
  rack.arrange([["R3", "R2", "R1"]], ["B9"]);
  rack.follow(viewOf("B9", { staged: [{ tiles: tiles("R3 R2 R1") }] }), [], true);
  rack.follow(viewOf("R1 R2 R3 B9"), [], true);
  assert.deepEqual(textsOf(rack.slots.value), ["R3 R2 R1", "B9"]);
});

test("a way to lay is ready only if the server would accept it", () => {
  const hand = "R11 R12 R13 B4 B4 Y1 Y7";
  const score = create(ScoreRackResponseSchema, {
    byMelds: { melds: [{ tiles: tiles("R11 R12 R13") }], size: 36 },
    byPairs: { melds: [{ tiles: tiles("B4 B4") }], size: 1 },
  });
  const ready = (turn, round) => {
    const { meldsReady, pairsReady } = standing(viewOf(hand, turn, round), score);
    return [meldsReady, pairsReady];
  };
  const [byMelds, byPairs] = [OpeningStyle.MELDS, OpeningStyle.PAIRS].map((style) => ({ style }));
  assert.deepEqual(ready({ stagedPoints: 64 }), [false, false]);
  assert.deepEqual(ready({ stagedPoints: 65 }), [true, false]);
  assert.deepEqual(ready({ stagedPoints: 65, owed: tileOf("Y7") }), [false, false]);
  assert.deepEqual(ready({}, { openings: [byMelds] }), [true, false]);
  assert.deepEqual(ready({}, { openings: [byMelds, { ...byPairs, seat: 1 }] }), [true, true]);
  assert.deepEqual(ready({}, { openings: [byPairs] }), [false, true]);
});

test("collected melds come back whole and apart, whatever happened to the rack meanwhile", () => {
  const hands = [
    ["R13 R12 R11 R10", "B9 Y9 K9", "Y1 Y2 Y3 Y4 Y5 Y6 Y7", "B10 B11 B12"],
    ["R1 R2 R3 R4 R5", "B1 B2 B3 B4 B5", "Y1 Y2 Y3", "Y1 Y2 Y3", "K7 K8 K9 K10"],
    ["R4 R4", "B4 B4", "Y8 Y8", "K11 K11"],
  ];
  const loose = "K13 B7 R7 Y12 K5 R9 B13 Y10 K3 R6 B1 Y5 K8 R12".split(" ");
  const changes = [
    () => {},
    (rack) => rack.arrange([], []),
    (rack) => rack.resize(rack.slots.value.length === WIDE ? UPRIGHT : WIDE),
    (rack) => rack.move([rack.slots.value.findLast(Boolean)], 1),
  ];
  for (const melds of hands) {
    for (const size of [WIDE, UPRIGHT]) {
      for (const [first, second] of changes.flatMap((one) => changes.map((other) => [one, other]))) {
        const rest = loose.slice(0, 22 - melds.join(" ").split(" ").length);
        const staging = (count) =>
          viewOf([...melds.slice(count), ...rest].join(" "), {
            staged: melds.slice(0, count).map((meld) => ({ tiles: tiles(meld) })),
          });
        const rack = new Rack();
        rack.resize(size);
        rack.follow(staging(0), [], true);
        rack.arrange(
          melds.map((meld) => meld.split(" ")),
          rest,
        );
        rack.follow(staging(melds.length - 1), [], true);
        rack.follow(staging(melds.length), [], true);
        first(rack);
        second(rack);
        rack.follow(staging(0), [], true);
        const texts = textsOf(rack.slots.value);
        assert.deepEqual(texts.filter((text) => melds.includes(text)).sort(), melds.toSorted(), texts.join(" | "));
      }
    }
  }
});
