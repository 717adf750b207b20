import { type ChatLine, Phrase } from "@okey101/client/v1/lobby";
import { t, type Word } from ".";

export const PHRASES = new Map<Phrase, Word>([
  [Phrase.HELLO, "hello"],
  [Phrase.GOOD_LUCK, "goodLuck"],
  [Phrase.WELL_PLAYED, "wellPlayed"],
  [Phrase.THANKS, "thanks"],
  [Phrase.SORRY, "sorry"],
  [Phrase.HURRY_UP, "hurryUp"],
  [Phrase.BE_RIGHT_BACK, "beRightBack"],
  [Phrase.GOOD_GAME, "goodGame"],
  [Phrase.PLAY_AGAIN, "oneMore"],
  [Phrase.GOODBYE, "goodbye"],
]);

export function textOf({ content }: ChatLine): string {
  if (content.case === "text") return content.value;
  if (content.case === "studioMessage") return content.value.text;
  const word = content.case === "phrase" && PHRASES.get(content.value);
  return word ? t(word) : "";
}
