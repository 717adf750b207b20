import { failedWith, isOver } from "@okey101/client";
import type { GameView } from "@okey101/client/v1/game";
import { useMemo, useState } from "preact/hooks";
import { client, engine } from "../client";
import { links } from "../routes";
import { useAnswer } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Ending, Page, Pending } from "../ui/Page";
import { t } from "../words";
import { ReplayTable } from "./ReplayTable";
import { ScoreSheet } from "./ScoreSheet";
import { Verification } from "./Verification";

function Rounds({ view }: { view: GameView }) {
  const [scoresOpen, setScoresOpen] = useState(false);
  const game = useMemo(() => client.game(view.gameId), []);
  const results = useAnswer(() => game.results(), []).value ?? [];
  return (
    <>
      <ReplayTable
        view={view}
        positionsOf={(round) => game.replay(round)}
        pending={(error) => (
          <Page>
            <Pending error={error} />
          </Page>
        )}
        home={links.home}
        footer={() => <Verification view={view} results={results} deals={game.deals} whole />}
      >
        <button type="button" class="round-count" onClick={() => setScoresOpen(true)}>
          <Icon name="sheet" /> {t("scoreSheet")}
        </button>
      </ReplayTable>
      {scoresOpen && <ScoreSheet view={view} deals={game.deals} onClose={() => setScoresOpen(false)} />}
    </>
  );
}

/** An ended game, move by move, with all hands open. */
export function Replay({ gameId }: { gameId: string }) {
  const { value, error } = useAnswer(() => engine.getGame({ gameId }), []);
  const view = value?.view;
  if (view && isOver(view)) return <Rounds view={view} />;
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
