/** A Start can be undone, by a move to another table for one. The player's wish for a game outlasts that. */
import { ErrorReason } from "#v1/errors";
import { StartUndone, type Table, TableStatus } from "#v1/lobby";

export interface Wish {
  tableId: string;
  matchmade: boolean;
  /** How many bots the player saw. The server refuses the Start once there are more. */
  botCount: number;
}

export const wishAt = ({ id, matchmade, seats }: Table): Wish => ({
  tableId: id,
  matchmade,
  botCount: seats.filter(({ botLevel }) => botLevel).length,
});

export const isFor = (wish: Wish, table: Table | undefined): table is Table =>
  table !== undefined && (table.id === wish.tableId || (wish.matchmade && table.matchmade));

interface Sitting {
  table?: Table;
  seat?: number;
}

/** What to do about a wish, now that the player's seat has changed from `before` to `now`. */
export function nextStep(wish: Wish, before: Sitting, now: Sitting): "wait" | "press" | "drop" {
  const [earlier, table] = [before.table, now.table];
  // The call that seated the player may be answered before their stream shows the seat.
  if (!isFor(wish, table)) return isFor(wish, earlier) ? "drop" : "wait";
  const [own, ownBefore] = [table.seats[now.seat ?? -1], earlier?.seats[before.seat ?? -1]];
  const began = table.status === TableStatus.PLAYING && earlier?.status !== TableStatus.PLAYING;
  const failed = table.startFailure !== ErrorReason.UNSPECIFIED && earlier?.status === TableStatus.STARTING;
  const needsConsent = own?.startUndone === StartUndone.TAKEN_BACK || own?.startUndone === StartUndone.BOT_SEATED;
  if (began || failed || (needsConsent && (ownBefore?.ready || !earlier))) return "drop";
  return table.status === TableStatus.WAITING && table.commitment.length > 0 && !own?.ready ? "press" : "wait";
}
