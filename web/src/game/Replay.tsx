import { failedWith, isOver } from "@okey101/client";
import type { GameView } from "@okey101/client/v1/game";
import { useSignal, useSignalEffect } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { client, engine } from "../client";
import { Coach } from "../review/coach";
import { Summary } from "../review/Summary";
import { TurnButton, TurnDialog } from "../review/TurnDialog";
import { links } from "../routes";
import { useAnswer, useRunning } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { Ending, Page, Pending } from "../ui/Page";
import { t } from "../words";
import { type ReplayPlace, ReplayTable } from "./ReplayTable";
import { ScoreSheet } from "./ScoreSheet";
import { Verification } from "./Verification";

interface Props {
  gameId: string;
  /** The review is wanted from the start. */
  reviewed: boolean;
  /** From the address. Without it, a review opens on its summary. */
  start?: ReplayPlace;
  /** From the address: the seat that the review shows. */
  seat?: number;
}

function Rounds({ view, reviewed, start, seat }: Props & { view: GameView }) {
  const [scoresOpen, setScoresOpen] = useState(false);
  const game = useMemo(() => client.game(view.gameId), []);
  const results = useAnswer(() => game.results(), []).value ?? [];
  const first = useMemo(() => (start && start.round <= view.roundNumber ? start : { round: 1, step: 0 }), []);
  const place = useSignal(first);
  const coach = useRunning(() => new Coach(game, view, { wanted: reviewed, open: reviewed && !start, seat }));
  // So that a reload, or a copied link, shows the same position and seat.
  useSignalEffect(() => {
    const link = (coach.wanted.value ? links.review : links.replay)(view.gameId);
    const { round, step } = place.value;
    const position = place.value === first && !start ? "" : `/${round}/${step}`;
    const shown = coach.chosenSeat.value;
    // Round 0 stands for no position, so that the review opens on its summary.
    const address = shown === undefined ? link + position : `${link}${position || "/0/0"}/${shown}`;
    // Safari allows only so many changes of the address in a short time, and a slider makes many.
    const timer = setTimeout(() => location.hash.includes(view.gameId) && history.replaceState(null, "", address), 150);
    return () => clearTimeout(timer);
  });
  const turn = coach.turnAt(place.value);
  return (
    <>
      <ReplayTable
        view={view}
        place={place}
        positionsOf={(round) => game.replay(round)}
        pending={(error) => (
          <Page>
            <Pending error={error} />
          </Page>
        )}
        home={links.home}
        marks={coach.mistakesIn(place.value.round).map(({ position }) => position + 1)}
        aside={turn && <TurnButton turn={turn} coach={coach} />}
        footer={() => <Verification view={view} results={results} deals={game.deals} whole />}
      >
        <button type="button" class="round-count" onClick={() => coach.openSummary()}>
          {t("review")}
        </button>
        <IconButton icon="sheet" label={t("scoreSheet")} onClick={() => setScoresOpen(true)} />
      </ReplayTable>
      {scoresOpen && <ScoreSheet view={view} deals={game.deals} onClose={() => setScoresOpen(false)} />}
      {coach.summaryIsOpen.value && <Summary coach={coach} />}
      {coach.openTurn.value && <TurnDialog coach={coach} turn={coach.openTurn.value} place={place} />}
    </>
  );
}

/** An ended game, move by move, with all hands open. */
export function Replay(props: Props) {
  const { gameId } = props;
  const { value, error } = useAnswer(() => engine.getGame({ gameId }), []);
  const view = value?.view;
  if (view && isOver(view)) return <Rounds {...props} view={view} />;
  return (
    <Page>
      {view ? (
        <Ending text={t("stillRunning")}>
          <a class="button" href={links.table({ id: view.tableId })}>
            {t("watch")}
          </a>
        </Ending>
      ) : failedWith(error, "SPECTATORS_FORBIDDEN") ? (
        <Ending text={t("playersOnly")} />
      ) : (
        <Pending error={error} />
      )}
    </Page>
  );
}
