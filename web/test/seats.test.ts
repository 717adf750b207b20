import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { SalonSchema, StartUndone, TableSchema, TableStatus } from "#v1/lobby";
import { barrier, isLocked, salonForBots, usualSalon } from "../src/lobby/salons";
import { deviceName } from "../src/me/device";
import { nextStep, wishAt } from "../src/me/wish";
import { initialOf } from "../src/words/letters";
import { noticeIn } from "../src/words/notice";

const at = (own = {}, table = {}) => ({
  seat: 0,
  table: create(TableSchema, {
    id: "t",
    version: 5n,
    status: TableStatus.WAITING,
    commitment: Uint8Array.of(1),
    seats: [own],
    ...table,
  }),
});
const [READY, WISH] = [at({ ready: true }), { tableId: "t", botCount: 0, version: 4, lastGameId: "" }];
const undone = (startUndone) => at({ startUndone });

test("a wish to start waits for the seat and the commitment, and ends with the seat or the game's start", () => {
  assert.equal(nextStep(WISH, {}, {}), "wait");
  assert.equal(nextStep(WISH, {}, at({}, { commitment: new Uint8Array() })), "wait");
  assert.equal(nextStep(WISH, {}, at()), "press");
  assert.equal(nextStep(WISH, READY, {}), "drop");
  assert.equal(nextStep(WISH, READY, at({}, { status: TableStatus.PLAYING, gameId: "g" })), "drop");
  assert.equal(nextStep(WISH, undefined, {}), "drop");
});

test("it is for one game, also if the tab slept through that, and no late copy of the table undoes it", () => {
  const [playing, after] = [at({}, { status: TableStatus.PLAYING, gameId: "g" }), at({}, { lastGameId: "g" })];
  assert.equal(nextStep(WISH, READY, after), "drop");
  assert.equal(nextStep(wishAt(playing.table), playing, playing), "wait");
  assert.equal(nextStep(wishAt(playing.table), playing, after), "press");
  assert.equal(nextStep({ ...WISH, version: 5 }, READY, undone(StartUndone.TAKEN_BACK)), "press");
});

test("a bot or a Start taken back needs the player's word", () => {
  for (const why of [StartUndone.BOT_SEATED, StartUndone.TAKEN_BACK, StartUndone.ABSENT]) {
    assert.equal(nextStep(WISH, READY, undone(why)), "drop");
    assert.equal(nextStep(WISH, undone(why), undone(why)), "press");
  }
});

test("a salon that is closed to the player is neither preselected nor used for bots", () => {
  const salons = [
    { id: "masters", minRating: 2000, bots: true },
    { id: "chips", admission: true, bots: true },
    { id: "strict", locked: ["turn_seconds"] },
    { id: "casual", bots: true },
  ].map((salon) => create(SalonSchema, salon));
  const [newcomer, payer] = [[], ["chips"]].map((admittedSalonIds) => ({ rating: 1400, admittedSalonIds }));
  assert.deepEqual(
    salons.map((salon) => barrier(salon, newcomer)),
    ["RATING_OUT_OF_BAND", "ADMISSION_REQUIRED", undefined, undefined],
  );
  assert.equal(usualSalon(salons, "masters", newcomer).id, "strict");
  assert.equal(usualSalon(salons, "masters", payer).id, "chips");
  assert.equal(salonForBots(salons, salons[1], payer).id, "casual");
  assert.deepEqual(
    ["turnSeconds", "rounds"].map((rule) => isLocked(salons[2], rule)),
    [true, false],
  );
});

test("initials, notices and devices are named as a player expects", () => {
  assert.deepEqual(["ilker", "ırmak", "😀x"].map(initialOf), ["İ", "I", "😀"]);
  const maintenance = { notice: { de: "d", "en-GB": "e" } };
  assert.deepEqual(
    [noticeIn(maintenance, "de"), noticeIn(maintenance, "tr"), noticeIn(undefined, "tr")],
    ["d", "e", ""],
  );
  assert.equal(deviceName("Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile Safari/537.36"), "Chrome, Android");
});
