import type { Review, TurnReview } from "@okey101/client";
import type { SeatReview } from "@okey101/client/v1/review";
import { SEATS, seatName } from "../game/Seat";
import { Choice } from "../ui/Choice";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { language, signed, t } from "../words";
import { explain } from "../words/reasons";
import type { Coach } from "./coach";
import { LeadChart } from "./LeadChart";

function Figures({ sums }: { sums: SeatReview }) {
  const [luck, deals] = [Math.round(sums.luck), Math.round(sums.dealLuck)];
  const expected = sums.expectedOkeys.toLocaleString(language(), { maximumFractionDigits: 1 });
  const figures = [
    [t("pointsLost"), Math.round(sums.pointsLost), t("mistakeCount", { n: sums.mistakes })],
    [t("luck"), signed(luck), t("luckParts", { deals: signed(deals), draws: signed(luck - deals) })],
    [t("okeysGot"), sums.okeys, t("okeysExpected", { n: expected })],
  ];
  return (
    <dl class="figures">
      {figures.map(([name, figure, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <b>{figure}</b> <small>{note}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function TurnList({ title, turns, coach }: { title: string; turns: TurnReview[]; coach: Coach }) {
  if (turns.length === 0) return null;
  return (
    <section class="turn-list" aria-label={title}>
      <h3>{title}</h3>
      {turns.map((turn) => (
        <button
          type="button"
          key={`${turn.roundNumber}/${turn.turnNumber}`}
          onClick={() => (coach.openTurn.value = turn)}
        >
          {t("turnName", { round: turn.roundNumber, turn: turn.turnNumber })}{" "}
          <span class={classes("tag", { bad: turn.isMistake })}>{t("lost", { n: Math.round(turn.loss) })}</span>
        </button>
      ))}
    </section>
  );
}

function SeatSummary({ review, coach }: { review: Review; coach: Coach }) {
  const [sums, turns] = [review.seats[coach.seat.value], coach.turns];
  if (!sums) return null;
  const costliest = sums.costliestTurns.flatMap(({ roundNumber, turnNumber }) =>
    turns.filter((turn) => turn.roundNumber === roundNumber && turn.turnNumber === turnNumber),
  );
  const others = turns.filter((turn) => turn.isMistake && !costliest.includes(turn));
  return (
    <>
      <Choice
        label={t("player")}
        value={coach.seat.value}
        options={SEATS.map((seat) => [seat, seatName(coach.view, seat)] as const)}
        onChange={(seat) => (coach.chosenSeat.value = seat)}
      />
      <div class="seat-summary">
        <Figures sums={sums} />
        <LeadChart coach={coach} />
        <TurnList title={t("costliestTurns")} turns={costliest} coach={coach} />
        <TurnList title={t("otherMistakes")} turns={others} coach={coach} />
      </div>
      <p class="note">{t("reviewNote")}</p>
    </>
  );
}

/** Each seat's lost points, luck and mistakes, or how far the review has come. */
export function Summary({ coach }: { coach: Coach }) {
  const [review, error] = [coach.review.value, coach.error.value];
  return (
    <Dialog title={t("reviewTitle")} kind="sheet review" onClose={() => (coach.summaryIsOpen.value = false)}>
      {review ? (
        <SeatSummary review={review} coach={coach} />
      ) : error ? (
        <p class="buttons" role="alert">
          {explain(error)}
          <button type="button" onClick={() => coach.load()}>
            {t("tryAgain")}
          </button>
        </p>
      ) : (
        <label class="field">
          {t("reviewing")}
          <progress value={coach.progress.value} />
        </label>
      )}
    </Dialog>
  );
}
