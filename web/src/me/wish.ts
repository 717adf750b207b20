/** The player can ask for a game before the table can take a Start, such as before its commitment has come. */
import { ErrorReason } from "#v1/errors";
import { StartUndone, type Table, TableStatus } from "#v1/lobby";
import { botCount } from "../table/seats";

export interface Wish {
  tableId: string;
  /** How many bots the player saw. The server refuses the Start once there are more. */
  botCount: number;
  /** Of the copy of the table that the player saw. Their own stream may be behind it. */
  version: number;
  /** The wish is for the game after this one, and no later. */
  lastGameId: string;
}

export const wishAt = (table: Table): Wish => ({
  tableId: table.id,
  botCount: botCount(table),
  version: Number(table.version),
  lastGameId: table.status === TableStatus.PLAYING ? table.gameId : table.lastGameId,
});

export const isFor = (wish: Wish, table: Table | undefined): table is Table => table?.id === wish.tableId;

interface Sitting {
  table?: Table;
  seat?: number;
}

/** After these, only the player may press Start again. */
const NEED_CONSENT = [StartUndone.TAKEN_BACK, StartUndone.BOT_SEATED, StartUndone.ABSENT];

/** What to do about a wish, now that the player's seat is `now`. `before` is undefined just after a page's load. */
export function nextStep(wish: Wish, before: Sitting | undefined, now: Sitting): "wait" | "press" | "drop" {
  const [earlier, table] = [before?.table, now.table];
  // The call that seated the player may be answered before their stream shows the seat.
  if (!isFor(wish, table)) return !before || isFor(wish, earlier) ? "drop" : "wait";
  if (table.version < wish.version) return "wait";
  if (table.status === TableStatus.PLAYING) return table.gameId === wish.lastGameId ? "wait" : "drop";
  if (table.lastGameId !== wish.lastGameId) return "drop";
  const own = table.seats[now.seat ?? -1];
  if (!own || own.ready || table.status !== TableStatus.WAITING) return "wait";
  const wasUndone = NEED_CONSENT.includes(own.startUndone) || table.startFailure !== ErrorReason.UNSPECIFIED;
  const isNews = table.version > wish.version;
  if (isNews && wasUndone && (!before || earlier?.seats[before.seat ?? -1]?.ready)) return "drop";
  return table.commitment.length > 0 ? "press" : "wait";
}
