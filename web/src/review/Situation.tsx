import type { TryTurnResponse } from "@okey101/client/v1/engine";
import type { GameView } from "@okey101/client/v1/game";
import { DiscardFate, OpeningStyle } from "@okey101/client/v1/round";
import type { Tile } from "@okey101/client/v1/tiles";
import { seatName } from "../game/Seat";
import { thresholdsOf } from "../rack/standing";
import { byColour, faceOf, facesOf } from "../tiles";
import { TileFace, TileRow } from "../ui/TileFace";
import { t } from "../words";
import { Tiles } from "./Lines";

interface Props {
  view: GameView;
  seat: number;
  tried: TryTurnResponse;
  /** With this, the hand's tiles are buttons. */
  onDiscard?: (tile: Tile) => void;
}

/** All that the seat could see at some moment of its turn, and nothing more. */
export function Situation({ view, seat, tried: { round, hand }, onDiscard }: Props) {
  if (!round || !hand) return null;
  const okey = faceOf(round.okey);
  const { meldsThreshold } = thresholdsOf(round, seat);
  const hasOpened = round.openings.some((opening) => opening.seat === seat);
  const rows = [...hand.melds.map(({ tiles }) => tiles), hand.rest.toSorted(byColour)];
  const pileOf = (owner: number) =>
    facesOf(
      round.discards.flatMap((each) => (each.seat === owner && each.fate !== DiscardFate.TAKEN && each.tile) || []),
    );
  return (
    <div class="situation">
      <ul class="others">
        {[1, 2, 3].map((step) => {
          const other = (seat + step) % 4;
          const opening = round.openings.find((each) => each.seat === other);
          const word = opening?.style === OpeningStyle.PAIRS ? "pairsAndTiles" : "openedAndTiles";
          return (
            <li key={other}>
              <bdi class="name">{seatName(view, other)}</bdi>
              <small>
                {step === 1 && `${t("playsNext")}, `}
                {opening ? t(word, { n: round.handSizes[other] ?? 0 }) : t("hasNotOpened")}
              </small>
              <TileRow faces={pileOf(other)} okey={okey} />
            </li>
          );
        })}
      </ul>
      {round.board.length > 0 && (
        <p class="melds-row board-melds">
          <Tiles melds={round.board.flatMap(({ meld }) => meld ?? [])} okey={okey} />
        </p>
      )}
      <p class="melds-row">
        <span>{t("stockOf", { n: round.stockSize })}</span>
        {!hasOpened && <span>{`${t("melds")} ${hand.size}/${meldsThreshold}`}</span>}
        <span class="melds-row">
          {t("okey")} <TileFace face={okey} okey={okey} />
        </span>
        {pileOf(seat).length > 0 && (
          <span class="melds-row">
            {t("ownDiscards")} <TileRow faces={pileOf(seat)} okey={okey} />
          </span>
        )}
      </p>
      <fieldset class="melds-row own-hand" aria-label={t("rack")} disabled={!onDiscard}>
        {rows.map((row, at) => (
          <span key={at} class="tile-row">
            {row.map((tile, place) => (
              <button key={place} type="button" onClick={() => onDiscard?.(tile)}>
                <TileFace face={faceOf(tile)} okey={okey} />
              </button>
            ))}
          </span>
        ))}
      </fieldset>
    </div>
  );
}
