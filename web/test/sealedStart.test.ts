import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { sha256 } from "@noble/hashes/sha2.js";
import { GameViewSchema } from "#v1/game";
import { TableSchema, TableStatus } from "#v1/lobby";
import { RoundResultSchema } from "#v1/round";
import { checkStart, revealedInVain, sealForStart, trackStart } from "../src/deals/sealedStart";
import { Witness } from "../src/deals/witness";

const { WAITING, STARTING, PLAYING } = TableStatus;
const NONE = new Uint8Array();
const OTHERS = [1, 2, 3].map((n) => Uint8Array.of(n));
const COMMITMENT = Uint8Array.of(9);
const CLEAN = { mismatch: false, counted: true, ownLeftOut: false, withheldSeats: [], failedAfterReveal: false };

beforeEach(() => {
  const items = new Map();
  globalThis.window = { localStorage: { getItem: (key) => items.get(key), setItem: items.set.bind(items) } };
});

const table = (status, version, fields = {}) =>
  create(TableSchema, { id: "t", gameId: "g", commitment: COMMITMENT, status, version: BigInt(version), ...fields });
const game = (entropy, fields = {}) => create(GameViewSchema, { commitment: COMMITMENT, seat: 0, entropy, ...fields });
const sealed = (own, fields = {}, version = 2) =>
  table(STARTING, version, { entropySeals: [own, ...OTHERS.map((bytes) => sha256(bytes))], ...fields });

/** Presses Start in seat 0, and returns the bytes that the browser reveals. */
const reveal = (fields = {}) => trackStart(sealed(sealForStart(table(WAITING, 1)), fields), 0);

function begin(view, gameId = "g") {
  trackStart(table(PLAYING, 9, { gameId }), view.seat);
  return checkStart(gameId, view);
}

test("an honest game passes, and a repeated Start or a reload sends the same seal and bytes", () => {
  const seal = sealForStart(table(WAITING, 1));
  assert.deepEqual(sealForStart(table(WAITING, 1)), seal);
  assert.equal(trackStart(table(WAITING, 1), 0), undefined);
  const own = trackStart(sealed(seal), 0);
  assert.deepEqual(sha256(own), seal);
  assert.deepEqual(trackStart(sealed(seal, {}, 3), 0), own);
  assert.deepEqual(begin(game([own, ...OTHERS])), CLEAN);
  assert.equal(revealedInVain("t"), false);
});

test("a server that picks three seats' bytes after seeing the player's is caught, also if it shows new seals", () => {
  const own = reveal();
  const picked = OTHERS.map((bytes) => sha256(Uint8Array.of(...own, ...bytes)));
  const entropySeals = [own, ...picked].map((bytes) => sha256(bytes));
  assert.equal(trackStart(table(STARTING, 3, { entropySeals }), 0), undefined);
  const view = game([own, ...picked]);
  assert.equal(begin(view).mismatch, true);
  assert.equal(new Witness("g").judge(create(RoundResultSchema), view), "wrongStart");
});

test("another commitment, seat, number of entropies or game id is a mismatch", () => {
  const entropy = [reveal({ matchmade: true }), ...OTHERS];
  const views = [game(entropy, { commitment: NONE }), game(entropy, { seat: 1 }), game([...entropy, NONE])];
  for (const view of views) assert.equal(checkStart("g", view).mismatch, true);
  assert.equal(checkStart("other", game(entropy)).mismatch, true);
});

test("bytes in a seat whose seal was empty are a mismatch, and no bytes there are no warning", () => {
  const own = trackStart(table(STARTING, 2, { entropySeals: [sealForStart(table(WAITING, 1)), NONE, NONE, NONE] }), 0);
  assert.equal(checkStart("g", game([own, NONE, NONE, OTHERS[0]])).mismatch, true);
  assert.deepEqual(checkStart("g", game([own, NONE, NONE, NONE])), CLEAN);
});

test("withheld bytes, and own bytes that were ignored, are warnings", () => {
  const own = reveal();
  assert.deepEqual(checkStart("g", game([own, OTHERS[0], NONE, NONE])), { ...CLEAN, withheldSeats: [2, 3] });
  assert.deepEqual(checkStart("g", game([NONE, ...OTHERS])), { ...CLEAN, counted: false, ownLeftOut: true });
});

test("nothing is revealed under another device's seal", () => {
  sealForStart(table(WAITING, 1));
  const theirs = Uint8Array.of(7);
  assert.equal(trackStart(sealed(sha256(theirs)), 0), undefined);
  assert.deepEqual(begin(game([theirs, ...OTHERS])), { ...CLEAN, counted: false, ownLeftOut: true });
});

test("after a failed start the bytes are spent, even under the same commitment", () => {
  const first = reveal();
  trackStart(table(WAITING, 3), 0);
  assert.equal(revealedInVain("t"), true);
  assert.equal(trackStart(sealed(sha256(first), {}, 4), 0), undefined);
  const second = trackStart(sealed(sealForStart(table(WAITING, 5)), {}, 6), 0);
  assert.notDeepEqual(second, first);
  assert.deepEqual(begin(game([second, ...OTHERS])), { ...CLEAN, failedAfterReveal: true });
  assert.equal(checkStart("g", game([first, ...OTHERS])).mismatch, true);
});

test("a late copy of the waiting table neither fails the start nor replaces its bytes", () => {
  const own = reveal();
  trackStart(table(WAITING, 1), 0);
  assert.equal(sealForStart(table(WAITING, 1)), undefined);
  assert.deepEqual(begin(game([own, ...OTHERS])), CLEAN);
});

test("another game without the player's bytes is a retry at a matchmade table", () => {
  const view = game([NONE, NONE, NONE, NONE]);
  reveal({ matchmade: true });
  assert.deepEqual(begin(view, "retry"), { ...CLEAN, counted: false, ownLeftOut: true, failedAfterReveal: true });
});

test("at a hosted table, another game than the sealed one is a mismatch", () => {
  reveal();
  assert.equal(begin(game([NONE, ...OTHERS]), "other").mismatch, true);
});

test("a later game that was started on another device is not held against this Start", () => {
  reveal();
  trackStart(table(PLAYING, 20, { gameId: "next", lastGameId: "g" }), 0);
  assert.deepEqual(checkStart("next", game([Uint8Array.of(7), ...OTHERS])), { ...CLEAN, counted: false });
});
