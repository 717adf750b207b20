import { effect } from "@preact/signals";
import { stored } from "../storage";
import { GAME_WORDS } from "./game";
import { LOBBY_WORDS } from "./lobby";
import { PLAYER_WORDS } from "./player";
import { REVIEW_WORDS } from "./review";

export type Language = "tr" | "en";
/** Turkish, then English. `{name}` is a figure, and `{name|one|many}` is a word that agrees with it. */
export type Wording = readonly [string, string];
export type Figures = Record<string, string | number>;

const WORDS = { ...LOBBY_WORDS, ...PLAYER_WORDS, ...GAME_WORDS, ...REVIEW_WORDS };
export type Word = keyof typeof WORDS;

const browserLanguage = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === "tr" || tag === "en");
const chosen = stored<Language | null>("language", null);

export const language = (): Language => chosen.value ?? browserLanguage ?? "en";

export function switchLanguage(): void {
  chosen.value = language() === "tr" ? "en" : "tr";
}

effect(() => {
  document.documentElement.lang = language();
});

export function say([turkish, english]: Wording, figures: Figures = {}): string {
  const template = language() === "tr" ? turkish : english;
  return template.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name: string, one?: string, many = "") => {
    const figure = String(figures[name] ?? "");
    if (one === undefined) return figure;
    return figure === "1" ? one : many;
  });
}

export const t = (word: Word, figures?: Figures): string => say(WORDS[word], figures);

/** The time, with the date unless that is today's. */
export function moment(date: Date): string {
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(language(), { timeStyle: "short", dateStyle: today ? undefined : "medium" });
}

export const signed = (points: number): string => (points > 0 ? `+${points}` : String(points).replace("-", "−"));
export const plain = (points: number): string => (points > 0 ? String(points) : signed(points));
export const percent = (share: number): string => share.toLocaleString(language(), { style: "percent" });

const TIME_UNITS = [
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** A time to wait, rounded up, in the largest unit of which it has at least two. */
export function duration(seconds: number): string {
  const [unit, size] = TIME_UNITS.find(([, size]) => seconds >= 2 * size) ?? TIME_UNITS[2];
  return Math.ceil(seconds / size).toLocaleString(language(), { style: "unit", unit, unitDisplay: "long" });
}
