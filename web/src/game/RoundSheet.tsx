import type { GameView } from "@okey101/client/v1/game";
import { type RoundResult, type SeatScore, Standing } from "@okey101/client/v1/round";
import { byColour, type Face, facesOf, okeyOf } from "../tiles";
import { classes } from "../ui/classes";
import { TileFace, TileRow } from "../ui/TileFace";
import { plain, signed, t, type Word } from "../words";
import { teamName } from "../words/names";
import { causeOf } from "./narration";
import { seatName } from "./Seat";

const STANDINGS: Partial<Record<Standing, Word>> = {
  [Standing.FINISHER]: "finisher",
  [Standing.PARTNER]: "finishersPartner",
  [Standing.NOT_OPENED]: "notOpened",
  [Standing.OPENED_MELDS]: "leftInHand",
  [Standing.OPENED_PAIRS]: "leftInHand",
  [Standing.VOID]: "voidScore",
};

function headline(view: GameView, { finish, multiplier, scores }: RoundResult): string {
  if (!finish) return t(scores[0]?.standing === Standing.VOID ? "roundVoid" : "stockRanOut");
  const ways = (["fromHand", "withPairs", "okeyOut"] as const).filter((way) => finish[way]).map((way) => t(way));
  const finished = t("finishedBy", { name: seatName(view, finish.seat) });
  return multiplier > 1 ? `${finished} ${t("multiplied", { ways: ways.join(", "), n: multiplier })}` : finished;
}

type Term = [figure: string, cause: string, erased?: boolean];

/** The terms of a seat's score, each with its cause. */
function terms(result: RoundResult, score: SeatScore, seat: number, okey: Face | undefined): Term[] {
  const { standing, base, factor, okeysHeld, fines, total } = score;
  const own = result.fines.filter((fine) => fine.seat === seat);
  const found: Term[] = [[plain(base), t(STANDINGS[standing] ?? "score")]];
  if (base !== 0 && result.multiplier > 1) found.push([`×${result.multiplier}`, t("multiplier")]);
  if (base !== 0 && factor > result.multiplier) found.push([`×${factor / result.multiplier}`, t("pairsOpener")]);
  if (okeysHeld > 0) found.push([signed(total - fines - base * factor), t("okeysHeld", { n: okeysHeld })]);
  for (const name of new Set(own.map((fine) => causeOf(fine, okey)))) {
    const alike = own.filter((fine) => causeOf(fine, okey) === name);
    const points = alike.reduce((sum, fine) => sum + fine.points, 0);
    const cause = alike.length > 1 ? t("times", { name, n: alike.length }) : name;
    found.push([signed(points), t(fines > 0 ? "fineFor" : "fineErased", { cause }), fines === 0]);
  }
  return found;
}

export function RoundSheet({ view, result }: { view: GameView; result: RoundResult }) {
  const okey = result.deal?.indicator && okeyOf(result.deal.indicator);
  const upToHere = view.pastRounds.slice(0, result.roundNumber);
  const inRound = (seat: number) => result.scores[seat]?.total ?? 0;
  const inAll = (seat: number) => upToHere.reduce((sum, { scores }) => sum + (scores[seat] ?? 0), 0);
  return (
    <>
      <p class="headline">
        {headline(view, result)}
        <span class="okey-note">
          {t("okey")} <TileFace face={okey} okey={okey} />
        </span>
      </p>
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
                  {terms(result, score, seat, okey).map(([figure, cause, erased]) => (
                    <span key={cause}>
                      {erased ? <s>{figure}</s> : <b>{figure}</b>} {cause}
                    </span>
                  ))}
                </span>
                <TileRow faces={facesOf(result.finalHands[seat]?.tiles.toSorted(byColour) ?? [])} okey={okey} />
              </td>
              <td class="number score">{plain(score.total)}</td>
              <td class="number">{plain(inAll(seat))}</td>
            </tr>
          ))}
        </tbody>
        {view.rules?.partners && (
          <tfoot>
            {[0, 1].map((seat) => (
              <tr key={seat} class={classes("", { own: view.seat === seat || view.seat === seat + 2 })}>
                <th>{teamName(seat)}</th>
                <td>
                  <bdi class="name">{`${seatName(view, seat)} & ${seatName(view, seat + 2)}`}</bdi>
                </td>
                <td class="number">{plain(inRound(seat) + inRound(seat + 2))}</td>
                <td class="number team-total">{plain(inAll(seat) + inAll(seat + 2))}</td>
              </tr>
            ))}
          </tfoot>
        )}
      </table>
    </>
  );
}
