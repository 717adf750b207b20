import { create } from "@bufbuild/protobuf";
import { timestampDate } from "@bufbuild/protobuf/wkt";
import type { Position } from "@okey101/client/v1/engine";
import { Actor, GameSeatSchema, type GameView } from "@okey101/client/v1/game";
import type { RoundState } from "@okey101/client/v1/round";
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { byColour, faceOf, facesOf } from "../tiles";
import { classes } from "../ui/classes";
import { useAnswer } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { TileRow } from "../ui/TileFace";
import { language, t } from "../words";
import { moveSentence } from "../words/names";
import { Felt } from "./Felt";
import { showMoves } from "./flights";
import { seatName } from "./Seat";

const STEP_MS = 900;

/** The view with the seats as they were held at that position. */
function viewAt(view: GameView, { holders }: Position): GameView {
  const seats = holders.map(({ playerId, name, botLevel, away }) =>
    create(GameSeatSchema, { playerId, name, botLevel, away }),
  );
  return { ...view, seats };
}

function caption(view: GameView, { move, seat, actor, time }: Position): string {
  const name = seatName(view, seat);
  const standIn = actor === Actor.BOT && view.seats[seat]?.playerId;
  const who = actor === Actor.SERVER ? t("byClock", { name }) : standIn ? t("byBot", { name }) : name;
  const when = time && timestampDate(time).toLocaleTimeString(language());
  return `${when} · ${move ? moveSentence(who, move) : t("dealt")}`;
}

/** A round, and the index of one of its positions. */
export interface ReplayPlace {
  round: number;
  step: number;
}

interface StepsProps {
  view: GameView;
  positions: Position[];
  step: number;
  setStep: (step: number) => void;
  /** Positions to mark on the slider. */
  marks?: number[];
  /** Stands beside the slider. */
  aside?: ComponentChildren;
  /** A line under the hands. It is given the seats as they were held at that move. */
  footer: (round: RoundState, view: GameView) => ComponentChildren;
}

function Steps({ view: ended, positions, step: wanted, setStep, marks = [], aside, footer }: StepsProps) {
  const last = positions.length - 1;
  const step = Math.min(wanted, last);
  const [running, setRunning] = useState(false);
  const [previous, position] = [useRef(step), positions[step]];
  const stepBy = (steps: number) => setStep(Math.max(0, Math.min(last, step + steps)));

  useLayoutEffect(() => {
    if (position && step === previous.current + 1) showMoves([position], undefined);
    previous.current = step;
  }, [step]);
  useEffect(() => {
    if (step === last) setRunning(false);
    const timer = running ? setTimeout(() => stepBy(1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [running, step]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onKey = ({ key, target }: KeyboardEvent) => {
      const taken = target instanceof Element && target.closest("input, select, dialog");
      if (!taken && /^Arrow(Left|Right)$/.test(key)) stepBy(key === "ArrowRight" ? 1 : -1);
    };
    addEventListener("keydown", onKey, listening);
    return () => listening.abort();
  }, [step]);

  if (!position?.round) return null;
  const view = viewAt(ended, position);
  return (
    <>
      <Felt view={view} round={position.round} />
      <p class="prompt" role="status">
        {caption(view, position)}
      </p>
      <div class="open-hands">
        {position.hands.map(({ tiles }, seat) => (
          <div key={seat} class={classes("open-hand", { active: position.move && seat === position.seat })}>
            <bdi class="name">{seatName(view, seat)}</bdi>
            <TileRow faces={facesOf(tiles.toSorted(byColour))} okey={faceOf(position.round?.okey)} />
          </div>
        ))}
        <div class="stepper">
          <IconButton icon="first" label={t("firstMove")} onClick={() => setStep(0)} />
          <IconButton icon="back" label={t("previousMove")} onClick={() => stepBy(-1)} />
          <IconButton
            icon={running ? "pause" : "play"}
            label={t(running ? "pause" : "playOn")}
            onClick={() => setRunning(!running)}
          />
          <IconButton icon="next" label={t("nextMove")} onClick={() => stepBy(1)} />
          <IconButton icon="last" label={t("lastMove")} onClick={() => setStep(last)} />
          <span class="track">
            <input
              type="range"
              aria-label={t("move")}
              max={last}
              value={step}
              onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
            />
            {marks.map((mark) => (
              <i key={mark} class="mark" style={{ "--at": mark / last }} />
            ))}
          </span>
          {aside}
          <output>{`${step} / ${last}`}</output>
        </div>
      </div>
      {footer(position.round, view)}
    </>
  );
}

interface Props extends Omit<StepsProps, "positions" | "step" | "setStep"> {
  /** Pass this to read and to change what is shown. */
  place?: Signal<ReplayPlace>;
  positionsOf: (round: number) => Promise<Position[]>;
  /** Stands in for a round that has not arrived, or could not be had. */
  pending: (error: unknown) => ComponentChildren;
  /** Where the back button leads if the replay was opened in a new tab. */
  home: string;
  /** Buttons for the toolbar. */
  children?: ComponentChildren;
}

/** An ended game's rounds, move by move, with all hands open. */
export function ReplayTable({ view, place: given, positionsOf, pending, home, children, ...steps }: Props) {
  const own = useSignal({ round: 1, step: 0 });
  const place = given ?? own;
  const { round, step } = place.value;
  const replayed = useAnswer(async () => ({ round, positions: await positionsOf(round) }), [round]);
  if (!replayed.value) return <>{pending(replayed.error)}</>;
  return (
    <div class="game replay">
      <div class="toolbar at-left">
        <IconButton
          icon="back"
          label={t("back")}
          onClick={() => (history.length > 1 ? history.back() : location.assign(home))}
        />
        <select
          aria-label={t("rounds")}
          value={round}
          onChange={(event) => (place.value = { round: Number(event.currentTarget.value), step: 0 })}
        >
          {Array.from({ length: view.roundNumber }, (_, at) => (
            <option key={at} value={at + 1}>
              {t("roundOf", { n: at + 1, of: view.roundNumber })}
            </option>
          ))}
        </select>
      </div>
      <div class="toolbar at-right">
        {children}
        <LanguageSwitch />
      </div>
      <Steps
        key={replayed.value.round}
        view={view}
        positions={replayed.value.positions}
        step={replayed.value.round === round ? step : 0}
        setStep={(to) => (place.value = { round, step: to })}
        {...steps}
      />
    </div>
  );
}
