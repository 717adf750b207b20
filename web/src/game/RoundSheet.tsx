import { useMemo } from "preact/hooks";
import type { GameView } from "#v1/game";
import { type RoundResult, type SeatScore, Standing } from "#v1/round";
import type { Witness } from "../deals/witness";
import { byColour, faceOf, facesOf } from "../tiles";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { TileRow } from "../ui/TileFace";
import { signed, t, type Word } from "../words";
import { offenceName } from "./narration";
import { seatName } from "./Seat";

const STANDINGS: Partial<Record<Standing, Word>> = {
  [Standing.FINISHER]: "finisher",
  [Standing.PARTNER]: "finishersPartner",
  [Standing.NOT_OPENED]: "notOpened",
  [Standing.OPENED_MELDS]: "leftInHand",
  [Standing.OPENED_PAIRS]: "leftInHand",
  [Standing.VOID]: "voidScore",
};

export const plain = (points: number): string => (points > 0 ? String(points) : signed(points));

function headline(view: GameView, { finish, multiplier, scores }: RoundResult): string {
  if (!finish) return t(scores[0]?.standing === Standing.VOID ? "roundVoid" : "stockRanOut");
  const ways = (["fromHand", "withPairs", "okeyOut"] as const).filter((way) => finish[way]).map((way) => t(way));
  const finished = t("finishedBy", { name: seatName(view, finish.seat) });
  return multiplier > 1 ? `${finished} ${t("multiplied", { ways: ways.join(", "), n: multiplier })}` : finished;
}

/** The terms of a seat's score, each with its cause. */
function terms(result: RoundResult, score: SeatScore, seat: number): [figure: string, cause: string][] {
  const { standing, base, factor, okeysHeld, fines, total } = score;
  const own = result.fines.filter((fine) => fine.seat === seat);
  const found: [string, string][] = [[plain(base), t(STANDINGS[standing] ?? "score")]];
  if (base !== 0 && result.multiplier > 1) found.push([`×${result.multiplier}`, t("multiplier")]);
  if (base !== 0 && factor > result.multiplier) found.push([`×${factor / result.multiplier}`, t("pairsOpener")]);
  if (okeysHeld > 0) found.push([signed(total - fines - base * factor), t("okeysHeld", { n: okeysHeld })]);
  for (const offence of new Set(own.map((fine) => fine.offence))) {
    const alike = own.filter((fine) => fine.offence === offence);
    const [name, points] = [offenceName(offence), alike.reduce((sum, fine) => sum + fine.points, 0)];
    const cause = alike.length > 1 ? t("times", { name, n: alike.length }) : name;
    found.push(fines > 0 ? [signed(points), t("fineFor", { cause })] : ["+0", t("fineErased", { cause, n: points })]);
  }
  return found;
}

export function Verification({ view, result, witness }: Props) {
  const verdict = useMemo(() => witness.judge(result, view), [result.roundNumber]);
  if (verdict === "notChecked") {
    return (
      <p class="verdict unchecked" title={t("notCheckedHow")}>
        {t("notChecked")}
      </p>
    );
  }
  const verified = verdict === "verified";
  return (
    <p class={verified ? "verdict verified" : "verdict refuted"} title={verified ? t("verifiedHow") : undefined}>
      <Icon name={verified ? "shield" : "warning"} /> {verified ? t("verified") : `${t("notVerified")} ${t(verdict)}`}
    </p>
  );
}

interface Props {
  view: GameView;
  result: RoundResult;
  witness: Witness;
}

export function RoundSheet({ view, result }: Omit<Props, "witness">) {
  const okey = result.roundNumber === view.roundNumber ? view.round?.okey : undefined;
  const upToHere = view.pastRounds.slice(0, result.roundNumber);
  return (
    <>
      <p class="headline">{headline(view, result)}</p>
      <table class="round-sheet">
        <thead>
          <tr>
            <th>{t("player")}</th>
            <th>{t("reckoning")}</th>
            <th class="number">{t("thisRound")}</th>
            <th class="number">{t("total")}</th>
          </tr>
        </thead>
        <tbody>
          {result.scores.map((score, seat) => (
            <tr key={seat} class={classes("", { own: seat === view.seat })}>
              <th>
                <bdi class="name">{seatName(view, seat)}</bdi>
              </th>
              <td>
                <span class="terms">
                  {terms(result, score, seat).map(([figure, cause]) => (
                    <span key={cause}>
                      <b>{figure}</b> {cause}
                    </span>
                  ))}
                </span>
                <TileRow faces={facesOf(result.finalHands[seat]?.tiles.toSorted(byColour) ?? [])} okey={faceOf(okey)} />
              </td>
              <td class="number score">{plain(score.total)}</td>
              <td class="number">{plain(upToHere.reduce((sum, { scores }) => sum + (scores[seat] ?? 0), 0))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
