/** The ways from the lobby into a game. */
import type { MessageInitShape } from "@bufbuild/protobuf";
import type { CreateTableRequestSchema, QuickPlayRequestSchema, Table } from "#v1/lobby";
import type { BotLevel } from "#v1/rules";
import { call, lobby } from "../api/transport";
import { enter, freeMySeat, takeSeat } from "../me/seat";
import { myState } from "../me/state";
import { botCount } from "../table/seats";
import { confirm } from "../ui/questions";
import { t } from "../words";

/** Opens a table, seats a bot of each level, and presses Start if that fills it. */
export async function openTable(request: MessageInitShape<typeof CreateTableRequestSchema>, bots: BotLevel[] = []) {
  let table = await takeSeat(() => call(lobby.createTable, request));
  try {
    for (const level of bots) table = (await call(lobby.addBot, { tableId: table.id, level })).table ?? table;
  } finally {
    enter(table, botCount(table) === 3);
  }
}

export async function quickPlay(request: MessageInitShape<typeof QuickPlayRequestSchema>): Promise<void> {
  const ask = () => call(lobby.quickPlay, request);
  let table = await takeSeat(ask);
  // The server answers a seated player with the table that they have.
  if (!table.matchmade || (request.partnerPlayerId && !table.rules?.partners)) {
    await freeMySeat();
    table = await takeSeat(ask);
  }
  enter(table);
}

/** What leaving a running game costs. */
export function leavingCost({ rated, rules }: Pick<Table, "rated" | "rules">): string {
  const minutes = Math.ceil((myState.value?.leaverBanSeconds ?? 0) / 60);
  if (!rated) return t("leaveUnrated");
  return `${t("leaveRated", { n: rules?.rounds ?? 0 })} ${minutes > 0 ? t("leaveBan", { n: minutes }) : ""}`.trim();
}

export async function takeOver(table: Table, invitationCode = "", seat?: number): Promise<void> {
  const text = `${t("substituteNote")} ${table.rated ? `${t("substituteRated")} ` : ""}${leavingCost(table)}`;
  await confirm({ title: t("takeOver"), text, action: t("sit") });
  enter(await takeSeat(() => call(lobby.takeOverSeat, { tableId: table.id, seat, invitationCode })), false);
}
