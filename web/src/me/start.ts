/** Presses Start for the player, on whatever screen they are, for as long as they wish for the game. */
import { effect, untracked } from "@preact/signals";
import type { MyState, Table } from "#v1/lobby";
import { failedWith } from "../api/failures";
import { call, lobby } from "../api/transport";
import { confirmPledge, pledge } from "../deals/witness";
import { stored } from "../storage";
import { attempt } from "../ui/notices";
import { myState } from "./state";
import { isFor, nextStep, type Wish, wishAt } from "./wish";

/** It is one tab's, or all would press. */
const wish = stored<Wish | null>("wish", null, "sessionStorage");
let pressedAt = "";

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

async function press(table: Table, { botCount }: Wish): Promise<void> {
  if (pressedAt === `${table.id} ${table.version}`) return;
  pressedAt = `${table.id} ${table.version}`;
  const { id: tableId, commitment } = table;
  try {
    await call(lobby.startGame, { tableId, commitment, entropy: pledge(table), seenBotCount: botCount });
  } catch (error) {
    // The table moved on meanwhile, and the stream says how.
    if (failedWith(error, "COMMITMENT_CHANGED", "TABLE_NOT_WAITING")) return;
    dropWish();
    throw error;
  }
}

export function keepStarting(): void {
  let before: MyState | undefined;
  effect(() => {
    const [now, wished, earlier] = [myState.value, wish.value, before];
    before = now;
    untracked(() => {
      if (now?.table) confirmPledge(now.table);
      const [step, table] = [wished && now && nextStep(wished, earlier, now), now?.table];
      if (step === "drop") dropWish();
      else if (step === "press" && wished && table) attempt(() => press(table, wished));
    });
  });
}
