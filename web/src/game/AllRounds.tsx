import type { GameView } from "@okey101/client/v1/game";
import { classes } from "../ui/classes";
import { plain, t } from "../words";
import { SEATS, seatName } from "./Seat";

export function AllRounds({ view, onPick }: { view: GameView; onPick: (round: number) => void }) {
  const penalties = view.seats.map(({ penalty }) => penalty);
  const line = (figures: number[]) =>
    SEATS.map((seat) => (
      <td key={seat} class={classes("number", { own: seat === view.seat })}>
        {plain(figures[seat] ?? 0)}
      </td>
    ));
  return (
    <table class="all-rounds">
      <thead>
        <tr>
          <td>{t("lowIsGood")}</td>
          {SEATS.map((seat) => (
            <th key={seat} class="number">
              <bdi class="name">{seatName(view, seat)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {view.pastRounds.map(({ scores }, at) => (
          <tr key={at}>
            <th>
              <button type="button" class="link" onClick={() => onPick(at + 1)}>
                {t("roundNumber", { n: at + 1 })}
              </button>
            </th>
            {line(scores)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th>{t("total")}</th>
          {line(penalties)}
        </tr>
        {view.rules?.partners && (
          <tr>
            <th>{t("teamTotal")}</th>
            {line(penalties.map((penalty, seat) => penalty + (penalties[(seat + 2) % 4] ?? 0)))}
          </tr>
        )}
      </tfoot>
    </table>
  );
}
