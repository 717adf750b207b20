import type { DealChecker } from "@okey101/client";
import { AbortCause, GameStatus, type GameView } from "@okey101/client/v1/game";
import { RatingReason } from "@okey101/client/v1/rating";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { engine, ratings } from "../client";
import { myState, ratingChanges } from "../me/state";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { useAnswer } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Page";
import { signed, t, type Word } from "../words";
import { AllRounds } from "./AllRounds";
import { RoundSheet } from "./RoundSheet";
import { SEATS, seatName } from "./Seat";
import { startWarning, Verification } from "./Verification";

const ALL_ROUNDS = 0;
const ABORT_TITLES: Partial<Record<AbortCause, Word>> = {
  [AbortCause.CALLED_OFF]: "gameCalledOff",
  [AbortCause.SERVER_FAULT]: "gameServerFault",
  [AbortCause.ABANDONED]: "gameAbandoned",
};

/** Why a result changed no rating. */
function whyWaived({ seats, seat = -1 }: GameView): Word {
  const { substitute, away, unattended } = seats[seat] ?? {};
  if (substitute) return away || unattended ? "waivedWhy" : "waivedSubstitute";
  return unattended ? "waivedUnattended" : "waivedAway";
}

function Outcome({ view }: { view: GameView }) {
  const rated = view.rated && view.seat !== undefined;
  // A result reaches the ratings a moment after the game, and then the player's stream says so.
  const ask = async () => (rated ? ratings.listHistory({ gameId: view.gameId }) : undefined);
  const change = useAnswer(ask, [ratingChanges.value, myState.value?.rating]).value?.changes[0];
  const winners = SEATS.filter((seat) => view.seats[seat]?.place === 1);
  return (
    <p class="outcome">
      <Icon name="cup" />
      <span>
        {winners.length === SEATS.length
          ? t("tie")
          : t("wonBy", { names: winners.map((seat) => seatName(view, seat)).join(" & ") })}
      </span>
      {change?.reason === RatingReason.WAIVED ? (
        <span class="waived">{`${t("waived")}. ${t(whyWaived(view))}`}</span>
      ) : (
        change && (
          <span class="tag">{t("ratingNow", { rating: change.ratingAfter, points: signed(change.points) })}</span>
        )
      )}
      {!view.rated && <span class="tag">{t("unrated")}</span>}
    </p>
  );
}

interface Props {
  view: GameView;
  deals: DealChecker;
  onClose: () => void;
  children?: ComponentChildren;
}

/** Opens on the round that has just ended, if one has, and otherwise on the totals. */
export function ScoreSheet({ view, deals, onClose, children }: Props) {
  const [shown, show] = useState(view.result?.roundNumber ?? ALL_ROUNDS);
  const [lastShown, setLastShown] = useState(view.pastRounds.length);
  const latest = shown === view.result?.roundNumber;
  const earlier = useAnswer(
    async () => (latest ? undefined : (await engine.listRoundResults({ gameId: view.gameId })).results),
    [latest, view.pastRounds.length],
  );
  const result = latest ? view.result : earlier.value?.find(({ roundNumber }) => roundNumber === shown);
  const pick = (round: number) => {
    show(round);
    if (round !== ALL_ROUNDS) setLastShown(round);
  };
  const titles: Record<number, string> = {
    [GameStatus.FINISHED]: t("gameOver"),
    [GameStatus.ABORTED]: t(ABORT_TITLES[view.abortCause] ?? "gameAborted"),
  };
  // Once a round has ended, its verdict reports a mismatch.
  const warning = deals.startCheck(view).mismatch && view.pastRounds.length > 0 ? "" : startWarning(view, deals);
  const footer = (
    <>
      {result && <Verification view={view} results={[result]} deals={deals} />}
      {shown === ALL_ROUNDS && <Verification view={view} results={earlier.value ?? []} deals={deals} whole />}
      {children}
    </>
  );
  return (
    <Dialog title={titles[view.status] ?? t("scoreSheet")} kind="sheet" onClose={onClose} footer={footer}>
      {view.status === GameStatus.FINISHED && <Outcome view={view} />}
      {warning && (
        <p class="start-warning">
          <Icon name="warning" /> {warning}
        </p>
      )}
      <div class="sheet-top">
        {lastShown > 0 && (
          <Choice
            label={t("scoreSheet")}
            value={shown}
            onChange={pick}
            options={[
              [lastShown, t("roundNumber", { n: lastShown })],
              [ALL_ROUNDS, t("allRounds")],
            ]}
          />
        )}
      </div>
      {shown === ALL_ROUNDS && <AllRounds view={view} onPick={pick} />}
      {shown !== ALL_ROUNDS &&
        (result ? <RoundSheet view={view} result={result} /> : <Pending error={earlier.error} />)}
    </Dialog>
  );
}
