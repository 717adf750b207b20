import type { MoveLike, TurnReview } from "@okey101/client";
import type { TryTurnResponse } from "@okey101/client/v1/engine";
import { TurnPhase } from "@okey101/client/v1/round";
import type { Tile } from "@okey101/client/v1/tiles";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Face, faceOf, facesOf } from "../tiles";
import { useAttempt } from "../ui/hooks";
import { TileFace } from "../ui/TileFace";
import { t } from "../words";
import type { Coach } from "./coach";
import { Moves } from "./Lines";
import { Situation } from "./Situation";

interface Props {
  coach: Coach;
  turn: TurnReview;
  start: TryTurnResponse;
  onJudged: (review: TurnReview) => void;
}

interface Attempt {
  moves: MoveLike[];
  tried: TryTurnResponse;
  /** The tile that was drawn or taken. */
  got?: Face;
}

const handOf = ({ hand }: TryTurnResponse) =>
  facesOf([...(hand?.melds ?? []).flatMap(({ tiles }) => tiles), ...(hand?.rest ?? [])]);

function newTile(before: TryTurnResponse, after: TryTurnResponse): Face | undefined {
  const count = (tried: TryTurnResponse, face: Face) => handOf(tried).filter((each) => each === face).length;
  return handOf(after).find((face) => count(after, face) > count(before, face));
}

/** Lets the player choose a turn's moves again, step by step. The server says what each step leads to. */
export function Retry({ coach, turn, start, onJudged }: Props) {
  const [{ moves, tried, got }, setState] = useState<Attempt>({ moves: [], tried: start });
  const [busy, run] = useAttempt();
  const play = (...more: MoveLike[]) =>
    run(async () => {
      const next = await coach.game.tryTurn(turn.roundNumber, turn.turnNumber, moves, more);
      if (next.review) onJudged(next.review);
      else
        setState({
          moves: [...moves, ...more],
          tried: next,
          got: typeof more[0] === "string" ? newTile(start, next) : got,
        });
    });
  const { round, plays } = tried;
  const { phase, owed } = round?.turn ?? {};
  const [okey, mayDiscard] = [faceOf(round?.okey), phase !== TurnPhase.GET && !owed];
  const discard = (tile: Tile) => play({ kind: { case: "discard", value: { tile } } });
  const lays = plays.length > 0;
  const question =
    phase === TurnPhase.GET ? "askGet" : owed ? (lays ? "askPay" : "cannotPay") : lays ? "askPlay" : "askDiscard";
  const button = (key: string, chosen: MoveLike[], label: ComponentChildren) => (
    <button key={key} type="button" disabled={busy} onClick={() => play(...chosen)}>
      {label}
    </button>
  );
  return (
    <>
      <section class="retry" aria-label={t("tryTurn")}>
        {got && (
          <p class="melds-row">
            {t("youGot")} <TileFace face={got} okey={okey} />
          </p>
        )}
        <h3 role="status">{t(question)}</h3>
        {phase === TurnPhase.GET && [
          button("draw", ["draw"], t("draw")),
          button(
            "take",
            ["take"],
            <>
              {t("take")} <TileFace face={faceOf(round?.discards.at(-1)?.tile)} okey={okey} />
            </>,
          ),
        ]}
        {plays.map((each, at) => button(`play ${at}`, each.moves, <Moves moves={each.moves} okey={okey} />))}
        {owed && button("return", ["return", "draw"], t("giveBackAndDraw"))}
        {moves.length > 0 && (
          <button type="button" class="link" disabled={busy} onClick={() => setState({ moves: [], tried: start })}>
            {t("startAgain")}
          </button>
        )}
      </section>
      <Situation
        view={coach.view}
        seat={turn.seat}
        tried={tried}
        onDiscard={mayDiscard && !busy ? discard : undefined}
      />
    </>
  );
}
