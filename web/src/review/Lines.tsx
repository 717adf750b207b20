/** Moves and facts as words, with their tiles. */
import { FactKind } from "@okey101/client";
import type { TurnFact } from "@okey101/client/v1/review";
import type { Meld, Move, Tile } from "@okey101/client/v1/tiles";
import { offenceName } from "../game/narration";
import { type Face, facesOf } from "../tiles";
import { TileRow } from "../ui/TileFace";
import { t, type Word } from "../words";

const FACTS: Partial<Record<FactKind, Word>> = {
  [FactKind.COULD_FINISH]: "couldFinish",
  [FactKind.COULD_OPEN_WITH_MELDS]: "couldOpen",
  [FactKind.COULD_OPEN_WITH_PAIRS]: "couldOpenPairs",
  [FactKind.COULD_WIN_OKEY]: "couldWinOkey",
  [FactKind.COULD_PLAY_MORE]: "couldPlayMore",
  [FactKind.OFFER_WAS_USABLE]: "offerWasUsable",
  [FactKind.DISCARD_WAS_USEFUL]: "discardWasUseful",
  [FactKind.FINED]: "wasFined",
};

/** Each meld, and then each single tile, with gaps between. */
export function Tiles({ melds = [], tiles = [], okey }: { melds?: Meld[]; tiles?: Tile[]; okey?: Face }) {
  const rows = [...melds.map((meld) => meld.tiles), ...tiles.map((tile) => [tile])];
  return (
    <>
      {rows.map((row, at) => (
        <TileRow key={at} faces={facesOf(row)} okey={okey} />
      ))}
    </>
  );
}

interface MovesProps {
  moves: Move[];
  okey?: Face;
  /** The tiles that a draw and a take bring. */
  got?: { draw?: Tile; take?: Tile };
}

export function Moves({ moves, okey, got = {} }: MovesProps) {
  // Moves of one kind that follow each other share their word.
  const steps: { word: Word; melds: Meld[]; tiles: Tile[] }[] = [];
  for (const { kind } of moves) {
    if (!kind.case) continue;
    const word = `step_${kind.case}` as const;
    if (steps.at(-1)?.word !== word) steps.push({ word, melds: [], tiles: [] });
    const tile =
      "tile" in kind.value
        ? kind.value.tile
        : kind.case === "draw" || kind.case === "take"
          ? got[kind.case]
          : undefined;
    if (tile) steps.at(-1)?.tiles.push(tile);
    if (kind.case === "lay") steps.at(-1)?.melds.push(...kind.value.melds);
  }
  return (
    <span class="steps">
      {steps.map(({ word, ...tiles }, at) => (
        <span key={at} class="melds-row">
          {t(word)} <Tiles {...tiles} okey={okey} />
        </span>
      ))}
    </span>
  );
}

export function Facts({ facts, okey }: { facts: TurnFact[]; okey?: Face }) {
  return (
    <ul class="facts">
      {facts.map(({ kind, size, melds, tiles, offence, taken }, at) => {
        const word = kind === FactKind.COULD_FINISH && size > 1 ? "couldFinishMultiplied" : FACTS[kind];
        const taking = taken ? t("byTaking") : "";
        // That tile is already in the meld.
        const singles = kind === FactKind.DISCARD_WAS_USEFUL && melds.length > 0 ? [] : tiles;
        return (
          word && (
            <li key={at} class="melds-row">
              <span>{t(word, { n: size, taking, offence: offenceName(offence) })}</span>
              <Tiles melds={melds} tiles={singles} okey={okey} />
            </li>
          )
        );
      })}
    </ul>
  );
}
