import type { TurnReview } from "@okey101/client";
import type { GameView } from "@okey101/client/v1/game";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { signed, t } from "../words";
import type { Coach } from "./coach";

const [HEIGHT, LEFT, MARGIN, BOTTOM] = [150, 44, 10, 22];
const SMALLEST_RANGE = 100;

/** By how many points a round put the seat ahead of the mean opponent, or its side ahead of the other side. */
function leadOf(scores: number[], seat: number, { rules }: GameView): number {
  const own = (scores[seat] ?? 0) + (rules?.partners ? (scores[(seat + 2) % 4] ?? 0) : 0);
  return (scores.reduce((sum, score) => sum + score, 0) - own) / (rules?.partners ? 1 : 3) - own;
}

/** The lead that the seat could expect at each of its turns, and the real one after each round. `at` is in rounds. */
function pointsOf({ view, turns, seat }: Coach): { at: number; lead: number; turn?: TurnReview }[] {
  let earlier = 0;
  const rounds = Array.from({ length: view.roundNumber }, (_, round) => {
    const own = turns.filter(({ roundNumber }) => roundNumber === round + 1);
    const points = own.map((turn, n) => ({
      at: round + (n + 1) / (own.length + 1),
      lead: earlier - turn.expectedScore,
      turn,
    }));
    const scores = view.pastRounds[round]?.scores;
    if (!scores) return points;
    earlier += leadOf(scores, seat.value, view);
    return [...points, { at: round + 1, lead: earlier }];
  });
  return [{ at: 0, lead: 0 }, ...rounds.flat()];
}

export function LeadChart({ coach }: { coach: Coach }) {
  const figure = useRef<HTMLElement>(null);
  // It is drawn at its real width, so that its figures and marks keep their size on a phone.
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry?.contentRect.width && setWidth(entry.contentRect.width));
    if (figure.current) observer.observe(figure.current);
    return () => observer.disconnect();
  }, []);
  const [points, rounds] = [pointsOf(coach), coach.view.roundNumber];
  const leads = points.map(({ lead }) => lead / SMALLEST_RANGE);
  const [low, high] = [Math.floor(Math.min(...leads)), Math.ceil(Math.max(0.1, ...leads))].map(
    (n) => n * SMALLEST_RANGE,
  ) as [number, number];
  const x = (at: number) => LEFT + (at * (width - LEFT - MARGIN)) / rounds;
  const y = (lead: number) => HEIGHT - BOTTOM - ((lead - low) * (HEIGHT - BOTTOM - MARGIN)) / (high - low);
  const levels = Math.min(y(low) - y(0), y(0) - y(high)) > 12 ? [low, 0, high] : [low, high];
  const labelEvery = Math.ceil(20 / (x(1) - x(0)));
  return (
    <figure class="lead-chart" ref={figure}>
      <figcaption>{t("leadChart")}</figcaption>
      <svg class="chart" width={width} height={HEIGHT} role="img" aria-label={t("leadChart")}>
        {Array.from({ length: rounds }, (_, round) => (
          <g key={round}>
            <line x1={x(round + 1)} x2={x(round + 1)} y1={y(low)} y2={y(high)} />
            <text class="round-label" x={x(round + 0.5)} y={HEIGHT - 5}>
              {round % labelEvery === 0 && round + 1}
            </text>
          </g>
        ))}
        <line class="even" x1={LEFT} x2={x(rounds)} y1={y(0)} y2={y(0)} />
        {levels.map((lead) => (
          <text key={lead} x={LEFT - 6} y={y(lead) + 4}>
            {signed(lead)}
          </text>
        ))}
        <polyline points={points.map(({ at, lead }) => `${x(at)},${y(lead)}`).join(" ")} />
        {points.map(
          ({ at, lead, turn }) =>
            turn?.isMistake && (
              // biome-ignore lint/a11y: the lists under the chart have a button for each of these turns
              <circle key={at} cx={x(at)} cy={y(lead)} r={5} onClick={() => (coach.openTurn.value = turn)}>
                <title>{t("turnName", { round: turn.roundNumber, turn: turn.turnNumber })}</title>
              </circle>
            ),
        )}
      </svg>
    </figure>
  );
}
