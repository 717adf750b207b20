/** The ways from the lobby into a game. */

import type { MessageInitShape } from "@bufbuild/protobuf";
import type { CreateTableRequestSchema, Salon, Table } from "@okey101/client/v1/lobby";
import type { BotLevel, TableRules } from "@okey101/client/v1/rules";
import { client, lobby } from "../client";
import { enter, freeMySeat, takeSeat } from "../me/seat";
import { myState } from "../me/state";
import { stored } from "../storage";
import { botCount } from "../table/seats";
import { useAnswer } from "../ui/hooks";
import { confirm } from "../ui/questions";
import { t } from "../words";

export const BOT_FILL_SECONDS = 20;
export const botsMayFill = stored("botsMayFill", true);
export const chosenSalon = stored("salon", "");

export const listSalons = async (): Promise<Salon[]> => (await lobby.listSalons()).salons;
export const useSalons = (): Salon[] | undefined => useAnswer(listSalons, []).value;

/** Opens a table, seats a bot of each level, and presses Start if that fills it. */
export async function openTable(request: MessageInitShape<typeof CreateTableRequestSchema>, bots: BotLevel[] = []) {
  let table = await takeSeat(() => client.createTable(request));
  try {
    for (const level of bots) table = (await lobby.addBot({ tableId: table.id, level })).table ?? table;
  } finally {
    enter(table, botCount(table) === 3);
  }
  return table;
}

/** Takes a ticket, in place of any that the player has. */
export async function quickPlay(salon?: Salon, request: { rules?: TableRules; partnerPlayerId?: string } = {}) {
  const botFillSeconds = botsMayFill.value && salon?.bots ? BOT_FILL_SECONDS : undefined;
  const ask = () => client.quickSeat({ ...request, salonId: salon?.id, botFillSeconds });
  let table = await takeSeat(ask);
  // The server answers a seated player with the table that they have.
  if (!table.matchmade) {
    await freeMySeat();
    table = await takeSeat(ask);
  }
  enter(table);
}

const banMinutes = () => Math.ceil((myState.value?.leaverBanSeconds ?? 0) / 60);

/** What a player pays if they stay away until they count as a leaver. Empty if the game is unrated. */
export function leaverCost({ rated, rules }: Pick<Table, "rated" | "rules">): string {
  const figures = { n: rules?.rounds ?? 0, minutes: banMinutes() };
  return rated ? t(figures.minutes > 0 ? "leaverCostAndBan" : "leaverCost", figures) : "";
}

/** What leaving a running game costs. */
export function leavingCost({ rated, rules }: Pick<Table, "rated" | "rules">): string {
  const minutes = banMinutes();
  if (!rated) return t("leaveUnrated");
  return `${t("leaveRated", { n: rules?.rounds ?? 0 })} ${minutes > 0 ? t("leaveBan", { n: minutes }) : ""}`.trim();
}

export async function takeOver(table: Table, invitationCode = "", seat?: number): Promise<void> {
  const text = `${t("substituteNote")} ${table.rated ? `${t("substituteRated")} ` : ""}${leavingCost(table)}`;
  await confirm({ title: t("takeOver"), text, action: t("sit") });
  enter(
    await takeSeat(() => client.takeOverSeat({ tableId: table.id, seat, invitationCode }).then((game) => game.table)),
  );
}
