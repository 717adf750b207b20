import { Outcome, type RatingChange, RatingReason } from "@okey101/client/v1/rating";
import type { Word } from "../words";

export function causeOf({ reason, outcome }: RatingChange): Word {
  if (reason === RatingReason.LEFT) return "leftGame";
  if (reason === RatingReason.STRUCK) return "struck";
  if (reason === RatingReason.ADJUSTED) return "adjusted";
  if (reason === RatingReason.VOIDED) return "voided";
  if (reason === RatingReason.WAIVED) return "waived";
  return outcome === Outcome.WIN ? "win" : outcome === Outcome.LOSS ? "loss" : "tied";
}
