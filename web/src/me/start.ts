/** Presses Start and reveals its bytes for the player, on whatever screen they are. */
import { effect, untracked } from "@preact/signals";
import { type MyState, type Table, TableStatus } from "#v1/lobby";
import { failedWith } from "../api/failures";
import { call, lobby } from "../api/transport";
import { sealForStart, trackStart } from "../deals/sealedStart";
import { stored } from "../storage";
import { botCount, isMatched } from "../table/seats";
import { attempt } from "../ui/notices";
import { myState, type News } from "./state";
import { isFor, nextStep, type Wish, wishAt } from "./wish";

/** It is one tab's, or all would press. */
const wish = stored<Wish | null>("wish", null, "sessionStorage");
let pressedAt = "";
let revealedAt = "";

export const wishesToStart = (table: Table): boolean => wish.value !== null && isFor(wish.value, table);

export function wishToStart(table: Table): void {
  pressedAt = "";
  wish.value = wishAt(table);
}

export function dropWish(): void {
  wish.value = null;
}

export function cancelStart(table: Table) {
  dropWish();
  return call(lobby.cancelStart, { tableId: table.id });
}

async function press(table: Table, seenBotCount: number): Promise<void> {
  if (pressedAt === `${table.id} ${table.version}`) return;
  pressedAt = `${table.id} ${table.version}`;
  const { id: tableId, commitment } = table;
  const entropySeal = sealForStart(table);
  if (!entropySeal) return;
  try {
    await call(lobby.startGame, { tableId, commitment, entropySeal, seenBotCount });
  } catch (error) {
    // The table moved on meanwhile, and the stream says how.
    if (failedWith(error, "COMMITMENT_CHANGED", "TABLE_NOT_WAITING")) return;
    dropWish();
    throw error;
  }
}

/**
 * Call this with each copy of the player's table as it arrives, and before its game is shown. The reveal has only 3
 * seconds, so it waits for no timer and no rendering, which a browser delays in a hidden tab. Any tab may send it.
 */
export function revealIfDue(table: Table, seat: number): void {
  const [entropy, at] = [trackStart(table, seat), `${table.id} ${table.version}`];
  if (!entropy || table.ownEntropy?.length || revealedAt === at) return;
  revealedAt = at;
  // If the reveal fails, the check of the game tells the player that their bytes did not count.
  call(lobby.revealEntropy, { tableId: table.id, entropy }).catch(() => {});
}

/** Reveals the player's bytes when that is due. At a matched table, it also presses Start in the tab that was used last. */
export function advanceStart({ state: { table, seat }, inFront }: News): void {
  if (!table || seat === undefined) return;
  revealIfDue(table, seat);
  const awaitsStart = table.status === TableStatus.WAITING && table.commitment.length > 0 && !table.seats[seat]?.ready;
  if (inFront && isMatched(table) && awaitsStart) attempt(() => press(table, botCount(table)));
}

/** Presses Start at a hosted or reserved table, for as long as the player wishes for the game. */
export function keepStarting(): void {
  let before: MyState | undefined;
  effect(() => {
    const [now, wished, earlier] = [myState.value, wish.value, before];
    before = now;
    untracked(() => {
      const [step, table] = [wished && now && nextStep(wished, earlier, now), now?.table];
      if (step === "drop") dropWish();
      else if (step === "press" && wished && table) attempt(() => press(table, wished.botCount));
    });
  });
}
