import { type Figures, say } from "../../words";
import { CHEATING_WORDS } from "./cheating";
import { PRODUCT_WORDS } from "./product";
import { SUPPORT_WORDS } from "./support";

const WORDS = { ...SUPPORT_WORDS, ...CHEATING_WORDS, ...PRODUCT_WORDS };
export type ConsoleWord = keyof typeof WORDS;

/** The console's own words. Those that it shares with the web table come from `t`. */
export const w = (word: ConsoleWord, figures?: Figures): string => say(WORDS[word], figures);
