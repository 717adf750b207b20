import { useMemo } from "preact/hooks";
import type { GameView } from "#v1/game";
import type { RoundResult } from "#v1/round";
import { seatName } from "../game/Seat";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import type { Witness } from "./witness";

interface Props {
  view: GameView;
  results: RoundResult[];
  witness: Witness;
  /** The verdict is on all of a game's deals, and not on one round's. */
  whole?: boolean;
}

/** What the player should know about how the game's shuffle came about. It is empty if all went well. */
export function startWarning(view: GameView, witness: Witness): string {
  const { mismatch, ownLeftOut, withheldSeats, failedAfterReveal } = witness.startCheck(view);
  if (mismatch) return `${t("notVerified")} ${t("wrongStart")}`;
  const names = withheldSeats.map((seat) => seatName(view, seat)).join(", ");
  return [failedAfterReveal && t("failedAfterReveal"), ownLeftOut && t("ownLeftOut"), names && t("withheld", { names })]
    .filter(Boolean)
    .join(" ");
}

export function Verification({ view, results, witness, whole }: Props) {
  const verdicts = useMemo(() => results.map((result) => witness.judge(result, view)), [results[0], results.length]);
  const at = verdicts.findIndex((verdict) => verdict !== "verified" && verdict !== "notChecked");
  const [fault, n] = [verdicts[at], results.length];
  if (fault) {
    return (
      <p class="verdict refuted">
        <Icon name="warning" /> {whole && `${t("roundNumber", { n: results[at]?.roundNumber ?? 0 })}: `}
        {t("notVerified")} {t(fault)}
      </p>
    );
  }
  if (n === 0) return null;
  return verdicts.includes("notChecked") ? (
    <p class="verdict unchecked" title={t("notCheckedHow")}>
      {whole ? t("allMatch", { n }) : t("notChecked")}
    </p>
  ) : (
    <p class="verdict verified" title={t("verifiedHow")}>
      <Icon name="shield" /> {whole ? t("allVerified", { n }) : t("verified")}
    </p>
  );
}
