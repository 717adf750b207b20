import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RoundState } from "#v1/round";
import { MeldKind } from "#v1/tiles";
import { type Face, faceOf, facesOf } from "../tiles";
import { classes } from "../ui/classes";
import { TileFace } from "../ui/TileFace";
import { t } from "../words";

// In tile widths, as board.css draws them.
const ROW_HEIGHT = 1.58;
const MELD_GAP = 0.45;
const LARGEST_TILE_EM = { melds: 2.9, pairs: 2.5 };

interface ShownMeld {
  index: number;
  faces: Face[];
  pair: boolean;
  staged: boolean;
  usedUp: Record<string, boolean>;
}

/** What a seat needs to open; for a spectator, the seat in turn. */
export function thresholdsOf(round: RoundState | undefined, seat = round?.turn?.seat ?? 0) {
  return { meldsThreshold: round?.meldsThresholds[seat] ?? 0, pairsThreshold: round?.pairsThresholds[seat] ?? 0 };
}

/** The widest tile with which melds of these lengths, wrapped like words, fit an area. */
function fittingTile(lengths: number[], width: number, height: number, largest: number): number {
  for (let tile = Math.floor(largest); tile > 6; tile--) {
    let [rows, used] = [1, 0];
    for (const length of lengths) {
      if (used + length * tile > width) [rows, used] = [rows + 1, 0];
      used += (length + MELD_GAP) * tile;
    }
    if (rows * ROW_HEIGHT * tile <= height && Math.max(...lengths) * tile <= width) return tile;
  }
  return 6;
}

interface AreaProps {
  kind: "melds" | "pairs";
  threshold: string;
  melds: ShownMeld[];
  okey?: Face;
  lit: number[];
}

function Area({ kind, threshold, melds, okey, lit }: AreaProps) {
  const space = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0, em: 10 });
  useLayoutEffect(() => {
    const element = space.current;
    if (!element) return;
    const measure = () => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      setRoom({ width: element.clientWidth - 1, height: element.clientHeight, em });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const tile = fittingTile(
    melds.map(({ faces }) => faces.length),
    room.width,
    room.height,
    LARGEST_TILE_EM[kind] * room.em,
  );
  return (
    <section class={`area ${kind}`} aria-label={t(kind)}>
      <header>
        <h3>{t(kind)}</h3>
        <span class="threshold">{threshold}</span>
      </header>
      <div class="space" ref={space} style={{ "--tile": `${tile}px` }}>
        {melds.map(({ index, faces, staged, usedUp }) => (
          <button
            type="button"
            key={index}
            class={classes("meld", { staged, lit: lit.includes(index), ...usedUp })}
            data-meld={index}
            data-place={staged ? undefined : `meld:${index}`}
          >
            {faces.map((face, at) => (
              <TileFace key={at} face={face} okey={okey} />
            ))}
          </button>
        ))}
      </div>
    </section>
  );
}

export function Board({ round, seat, lit }: { round: RoundState; seat?: number; lit: number[] }) {
  const melds = [...round.board.map(({ meld }) => meld), ...(round.turn?.staged ?? [])].map((meld, index) => ({
    index,
    faces: facesOf(meld?.tiles ?? []),
    pair: meld?.kind === MeldKind.PAIR,
    staged: index >= round.board.length,
    usedUp: {
      "low-used-up": round.board[index]?.lowLayOffsLeft === 0,
      "high-used-up": round.board[index]?.highLayOffsLeft === 0,
    },
  }));
  const { meldsThreshold, pairsThreshold } = thresholdsOf(round, seat);
  const pairs = melds.filter(({ pair }) => pair);
  const shared = { okey: faceOf(round.okey), lit };
  return (
    <div class={classes("board", { "many-pairs": pairs.length > 10 })}>
      <Area
        kind="melds"
        threshold={t("toOpen", { n: meldsThreshold })}
        melds={melds.filter(({ pair }) => !pair)}
        {...shared}
      />
      <Area kind="pairs" threshold={t("toOpen", { n: pairsThreshold })} melds={pairs} {...shared} />
    </div>
  );
}
