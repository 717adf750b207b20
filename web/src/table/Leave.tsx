import type { GameView } from "#v1/game";
import { Confirm } from "../ui/Dialog";
import { attempt } from "../ui/notices";
import { t } from "../words";
import type { Room } from "./room";

function cost(game: GameView | undefined): string {
  if (!game) return t("leaveIsFree");
  const alone = game.seats.filter(({ playerId }) => playerId).length === 1;
  const price = game.rated ? t("leaveRated", { n: game.rules?.rounds ?? 0 }) : t("leaveUnrated");
  return `${price} ${t(alone ? "leaveEndsGame" : "leaveToBot")}`;
}

/** `game` is the one that is running, if any. */
export function Leave({ room, game, onClose }: { room: Room; game?: GameView; onClose: () => void }) {
  const leave = () => attempt(() => room.leave(!game));
  return <Confirm title={t("leaveTitle")} text={cost(game)} action={t("leave")} onConfirm={leave} onClose={onClose} />;
}
