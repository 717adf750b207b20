import { useState } from "preact/hooks";
import type { GameView } from "#v1/game";
import { OpeningStyle } from "#v1/round";
import { MoveKind } from "#v1/tiles";
import { faceOf, facesOf } from "../tiles";
import { classes } from "../ui/classes";
import { TileFace } from "../ui/TileFace";
import { t, type Word } from "../words";
import { tileName } from "../words/names";
import { thresholdsOf } from "./Board";
import type { Controls } from "./controls";
import { dragged } from "./gestures";
import { COLUMNS, stretchesOf } from "./slots";

interface Props {
  view: GameView;
  controls: Controls;
}

const position = (slot: number) => ({ "--column": slot % COLUMNS, "--row": Math.floor(slot / COLUMNS) });

export function RackView({ view, controls }: Props) {
  const { rack, assistant } = controls;
  const [focused, setFocused] = useState(0);
  const slots = rack.slots.value;
  const { byMelds, byPairs } = assistant.score ?? {};
  const counted = [...(byMelds?.melds ?? []), ...(byPairs?.melds ?? [])].map((meld) => facesOf(meld.tiles));
  const owed = view.round?.turn?.seat === view.seat ? faceOf(view.round?.turn?.owed) : undefined;
  const pieces = slots.flatMap((piece, slot) => (piece ? [{ ...piece, slot }] : [])).sort((a, b) => a.id - b.id);
  const owedId = pieces.findLast(({ face }) => face === owed)?.id;
  const isPlayable = (face: string) => assistant.targetsOf(face).length > 0;
  return (
    <section class={classes("rack", { dragging: dragged.value })} aria-label={t("rack")}>
      <div class="shelves">
        {slots.map((piece, slot) => (
          <button
            type="button"
            key={slot}
            class={classes("slot", { full: piece })}
            data-place={`slot:${slot}`}
            data-holds={piece?.face}
            aria-label={
              piece ? tileName(piece.face) + (isPlayable(piece.face) ? `, ${t("playable")}` : "") : t("empty")
            }
            aria-pressed={piece ? piece.id === rack.selected.value : undefined}
            tabIndex={slot === focused ? 0 : -1}
            onFocus={() => setFocused(slot)}
          />
        ))}
        {stretchesOf(slots, counted).map(([first = 0, ...others]) => (
          <span
            key={`counted ${first}`}
            class="counted"
            style={{ ...position(first), "--length": others.length + 1 }}
          />
        ))}
        {pieces.map(({ id, face, slot }) => (
          <span
            key={`piece ${id}`}
            class={classes("piece", {
              selected: id === rack.selected.value,
              away: id === controls.sending.value || (dragged.value && id === rack.selected.value),
              playable: isPlayable(face),
              owed: id === owedId,
              fresh: rack.arrivals.length === 1 && rack.arrivals[0] === id && controls.may(MoveKind.LAY),
            })}
            style={position(slot)}
            data-piece={id}
            aria-hidden="true"
          >
            <TileFace face={face} okey={faceOf(view.round?.okey)} />
          </span>
        ))}
      </div>
    </section>
  );
}

function standing({ view, controls }: Props) {
  const { byMelds, byPairs } = controls.assistant.score ?? {};
  const opened = view.round?.openings.some(({ seat }) => seat === view.seat);
  const [points, pairs] = [byMelds?.size ?? 0, byPairs?.size ?? 0];
  const { meldsThreshold = 0, pairsThreshold = 0 } = opened ? {} : thresholdsOf(view.round, view.seat);
  return {
    points,
    pairs,
    meldsReady: points > 0 && points >= meldsThreshold,
    pairsReady: pairs > 0 && pairs >= pairsThreshold,
    opened,
  };
}

export function RackPoints(props: Props) {
  const { points, pairs, meldsReady, pairsReady, opened } = standing(props);
  const { meldsThreshold, pairsThreshold } = thresholdsOf(props.view.round, props.view.seat);
  return (
    <div class="rack-points">
      <span class={classes("points", { enough: meldsReady && !opened })}>
        {t("melds")} <b>{points}</b>
        {!opened && `/${meldsThreshold}`}
      </span>
      <span class={classes("pair-count", { enough: pairsReady && !opened })}>
        {t("pairs")} <b>{pairs}</b>
        {!opened && `/${pairsThreshold}`}
      </span>
    </div>
  );
}

export function RackButtons(props: Props) {
  const { view, controls } = props;
  const { meldsReady, pairsReady, opened } = standing(props);
  const [lays, returns] = [controls.may(MoveKind.LAY), controls.may(MoveKind.RETURN_TILE)];
  const button = (word: Word, act: () => void, enabled = true, primary = false) => (
    <button type="button" class={classes("", { primary: enabled && primary })} disabled={!enabled} onClick={act}>
      {t(word)}
    </button>
  );
  const laysOff = controls.may(MoveKind.ADD) && Boolean(controls.assistant.hints?.layOff.length);
  return (
    <>
      <div class="actions at-left">
        {button("sortMelds", () => controls.sort(OpeningStyle.MELDS))}
        {button("sortPairs", () => controls.sort(OpeningStyle.PAIRS))}
        {button("giveBack", () => controls.giveBack(), returns)}
      </div>
      <div class="actions at-right">
        {button("openMelds", () => controls.open(OpeningStyle.MELDS), lays, meldsReady)}
        {button("openPairs", () => controls.open(OpeningStyle.PAIRS), lays, pairsReady && !opened)}
        {opened && view.rules?.assisted && !returns
          ? button("layOffAll", () => controls.layOffAll(), laysOff, true)
          : button("collect", () => controls.collect(), returns || controls.may(MoveKind.COLLECT))}
      </div>
    </>
  );
}
