import type { TurnReview } from "@okey101/client";
import type { TryTurnResponse } from "@okey101/client/v1/engine";
import type { Move } from "@okey101/client/v1/tiles";
import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { ReplayPlace } from "../game/ReplayTable";
import { seatName } from "../game/Seat";
import { faceOf } from "../tiles";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { useAnswer } from "../ui/hooks";
import { t } from "../words";
import { explain } from "../words/reasons";
import type { Coach } from "./coach";
import { Facts, Moves } from "./Lines";
import { Retry } from "./Retry";
import { Situation } from "./Situation";

function verdict({ counts, isMistake, loss }: TurnReview): string {
  const n = Math.round(loss);
  if (!counts) return t("playedForThem");
  return t(isMistake ? "isMistake" : n > 0 ? "isNoMistake" : "isBest", { n });
}

/** Opens the judgement of the turn that the replay shows. */
export function TurnButton({ turn, coach }: { turn: TurnReview; coach: Coach }) {
  return (
    <button
      type="button"
      class={classes("small turn-button", { danger: turn.isMistake })}
      aria-label={`${seatName(coach.view, turn.seat)}: ${verdict(turn)}`}
      title={verdict(turn)}
      onClick={() => (coach.openTurn.value = turn)}
    >
      {turn.isMistake ? `! ${Math.round(turn.loss)}` : turn.counts ? "✓" : "–"}
    </button>
  );
}

interface LineProps {
  title: string;
  turn: TurnReview;
  moves: Move[];
  start: TryTurnResponse;
  /** Shows the verdict too. */
  judged?: boolean;
  withFacts?: boolean;
}

function Line({ title, turn, moves, start: { round }, judged, withFacts }: LineProps) {
  const got = { draw: turn.drawn, take: round?.discards.at(-1)?.tile };
  return (
    <section class="line" aria-label={title}>
      <h3>
        {title} {judged && <span class={classes("judged", { bad: turn.isMistake })}>{verdict(turn)}</span>}
      </h3>
      <Moves moves={moves} okey={faceOf(round?.okey)} got={got} />
      {withFacts && <Facts facts={turn.facts} okey={faceOf(round?.okey)} />}
    </section>
  );
}

/** One turn: what was played, a chance to play it again, and then the answer. */
export function TurnDialog({ coach, turn, place }: { coach: Coach; turn: TurnReview; place: Signal<ReplayPlace> }) {
  const [stage, setStage] = useState<"question" | "retry" | "answer">(turn.isMistake ? "question" : "answer");
  const [tried, setTried] = useState<TurnReview>();
  const { value: start, error } = useAnswer(() => coach.game.tryTurn(turn.roundNumber, turn.turnNumber), []);
  const close = () => (coach.openTurn.value = undefined);
  const showOnTable = () => {
    [place.value, coach.summaryIsOpen.value] = [{ round: turn.roundNumber, step: turn.position + 1 }, false];
    close();
  };
  const judged = (review: TurnReview) => {
    setTried(review);
    setStage("answer");
  };
  const footer = (
    <>
      <button type="button" onClick={showOnTable}>
        {t("showOnTable")}
      </button>
      {stage !== "answer" && (
        <button type="button" onClick={() => setStage("answer")}>
          {t("showAnswer")}
        </button>
      )}
      {stage !== "retry" && (
        <button type="button" class="primary" disabled={!start} onClick={() => setStage("retry")}>
          {t("tryTurn")}
        </button>
      )}
    </>
  );
  // A best line that ends with the draw is complete only in a try that drew.
  const best = turn.best.at(-1)?.kind.case === "draw" && tried?.drawn ? tried : turn;
  const title = `${t("turnName", { round: turn.roundNumber, turn: turn.turnNumber })}: ${seatName(coach.view, turn.seat)}`;
  return (
    <Dialog title={title} kind="sheet review turn" onClose={close} footer={footer}>
      {!start ? (
        <p>{error ? explain(error) : t("loading")}</p>
      ) : stage === "retry" ? (
        <Retry coach={coach} turn={turn} start={start} onJudged={judged} />
      ) : (
        <>
          <div class="lines">
            {tried && <Line title={t("yourTry")} turn={tried} moves={tried.played} start={start} judged withFacts />}
            {stage === "answer" && Math.round(Math.max(turn.loss, tried?.loss ?? 0)) > 0 && (
              <Line title={t("bestPlay")} turn={best} moves={best.best} start={start} />
            )}
            <Line
              title={t("wasPlayed")}
              turn={turn}
              moves={turn.played}
              start={start}
              judged
              withFacts={stage === "answer"}
            />
          </div>
          <Situation view={coach.view} seat={turn.seat} tried={start} />
        </>
      )}
    </Dialog>
  );
}
