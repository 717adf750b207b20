/** What things on the table are called. */

import type { Salon } from "@okey101/client/v1/lobby";
import { BotLevel } from "@okey101/client/v1/rules";
import type { Move } from "@okey101/client/v1/tiles";
import { COLOURS, FALSE_OKEY, type Face, faceOf, tileOf } from "../tiles";
import { t } from ".";

export function tileName(face: Face | undefined): string {
  if (face === undefined) return "";
  if (face === FALSE_OKEY) return t("falseOkey");
  const { colour, number } = tileOf(face);
  return `${t(`colour${COLOURS[colour - 1] ?? "K"}`)} ${number}`;
}

export function levelName(level: BotLevel): string {
  return t(level === BotLevel.EASY ? "easy" : level === BotLevel.HARD ? "hard" : "normal");
}

export const levelOptions = () =>
  [BotLevel.EASY, BotLevel.NORMAL, BotLevel.HARD].map((level) => [level, levelName(level)] as const);

export function turnTime(seconds: number): string {
  const minutes = seconds / 60;
  return minutes > 2 && Number.isInteger(minutes) ? t("minutes", { n: minutes }) : t("seconds", { n: seconds });
}

export const salonName = ({ id, name }: Salon): string => (name === "Main" ? t("mainSalon") : name || id);

/** Partners sit opposite. */
export const teamName = (seat: number): string => t("team", { name: seat % 2 ? "B" : "A" });

const BOT_NAMES = ["Lokum", "Simit", "Fıstık", "Tarçın"];

/** Always shown beside a bot's mark. */
export const botName = (seat: number): string => BOT_NAMES[seat] ?? "";

export const markedBotName = (seat: number): string => `${botName(seat)} (${t("bot")})`;

export function moveSentence(name: string, move: Move | undefined): string {
  const kind = move?.kind;
  if (!kind?.case) return "";
  const tile = "tile" in kind.value ? tileName(faceOf(kind.value.tile)) : "";
  return t(`did_${kind.case}`, { name, tile });
}
