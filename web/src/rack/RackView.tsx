import type { GameView } from "@okey101/client/v1/game";
import { OpeningStyle } from "@okey101/client/v1/round";
import { MoveKind } from "@okey101/client/v1/tiles";
import { useState } from "preact/hooks";
import type { Controls } from "../game/controls";
import { dragged } from "../game/gestures";
import { faceOf, facesOf } from "../tiles";
import { classes } from "../ui/classes";
import { TileFace } from "../ui/TileFace";
import { t, type Word } from "../words";
import { tileName } from "../words/names";
import { columnsOf, type Piece, type Stretch, stretches, stretchesOf } from "./slots";
import { standing, thresholdsOf } from "./standing";

interface Props {
  view: GameView;
  controls: Controls;
}

export function RackView({ view, controls }: Props) {
  const { rack, assistant } = controls;
  const [focused, setFocused] = useState(0);
  const [slots, selected] = [rack.slots.value, rack.selected.value];
  const columns = columnsOf(slots);
  const position = (slot: number) => ({ "--column": slot % columns, "--row": Math.floor(slot / columns) });
  const extent = ({ at, pieces }: Stretch) => ({ ...position(at), "--length": pieces.length });
  const { byMelds, byPairs } = assistant.score ?? {};
  const counted = [...(byMelds?.melds ?? []), ...(byPairs?.melds ?? [])].map((meld) => facesOf(meld.tiles));
  const pieces = slots.flatMap((piece, slot) => (piece ? [{ ...piece, slot }] : [])).sort((a, b) => a.id - b.id);
  const label = ({ id, face }: Piece) =>
    [tileName(face), assistant.fitsOf(face).length > 0 && t("playable"), id === rack.taken && t("owed")]
      .filter(Boolean)
      .join(", ");
  return (
    <section class={classes("rack", { dragging: dragged.value })} aria-label={t("rack")}>
      <div class="shelves" style={{ "--columns": columns }}>
        {slots.map((piece, slot) => (
          <button
            type="button"
            key={slot}
            class={classes("slot", { full: piece })}
            data-place={`slot:${slot}`}
            data-holds={piece?.face}
            aria-label={piece ? label(piece) : t("empty")}
            aria-pressed={piece ? selected.includes(piece.id) : undefined}
            tabIndex={slot === Math.min(focused, slots.length - 1) ? 0 : -1}
            onFocus={() => setFocused(slot)}
          />
        ))}
        {pieces.map(({ id, face, slot }) => (
          <span
            key={`piece ${id}`}
            class={classes("piece", {
              selected: selected.includes(id),
              away: controls.sending.value.includes(id) || (dragged.value && selected.includes(id)),
              playable: assistant.playsOf(face).length > 0,
              fitting: assistant.fitsOf(face).length > 0,
              owed: id === rack.taken,
              fresh: rack.arrivals.length === 1 && rack.arrivals[0] === id && controls.may(MoveKind.LAY),
            })}
            style={position(slot)}
            data-piece={id}
            aria-hidden="true"
          >
            <TileFace face={face} okey={faceOf(view.round?.okey)} />
          </span>
        ))}
        {stretchesOf(slots, counted).map((stretch) => (
          <span key={`counted ${stretch.at}`} class="counted" style={extent(stretch)} />
        ))}
        {stretches(slots).map(
          (stretch) =>
            stretch.pieces.length > 1 && (
              <span
                key={`grip ${stretch.at}`}
                class="grip"
                data-place={`grip:${stretch.at}`}
                title={t("grip")}
                style={extent(stretch)}
              />
            ),
        )}
      </div>
    </section>
  );
}

export function RackPoints({ view, controls }: Props) {
  const { points, pairs, meldsReady, pairsReady, opened } = standing(view, controls.assistant.score);
  const { meldsThreshold, pairsThreshold } = thresholdsOf(view.round, view.seat);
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

export function RackButtons({ view, controls }: Props) {
  const { meldsReady, pairsReady, opened } = standing(view, controls.assistant.score);
  const [lays, returns] = [controls.may(MoveKind.LAY), controls.may(MoveKind.RETURN_TILE)];
  const button = (word: Word, act: () => void, enabled = true, primary = false) => (
    <button
      type="button"
      data-action={word}
      class={classes("", { primary: enabled && primary })}
      disabled={!enabled}
      onClick={act}
    >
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
        {button("openPairs", () => controls.open(OpeningStyle.PAIRS), lays, pairsReady)}
        {opened && view.rules?.assisted
          ? button("layOffAll", () => controls.layOffAll(), laysOff, true)
          : button("collect", () => controls.collect(), returns || controls.may(MoveKind.COLLECT))}
      </div>
    </>
  );
}
