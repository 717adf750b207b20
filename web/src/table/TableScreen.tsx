import { useState } from "preact/hooks";
import { TableStatus } from "#v1/lobby";
import { GameScreen } from "../game/GameScreen";
import { load, save } from "../storage";
import { useRunning } from "../ui/hooks";
import { Ending, Page, Pending } from "../ui/Page";
import { t } from "../words";
import type { PartnerLink } from "./Chair";
import type { ShownGame } from "./rematch";
import { Room } from "./room";
import { WaitingRoom } from "./WaitingRoom";

/**
 * The table's running game, or else the last one that this tab showed, until the player has done with its result. It
 * outlives a reload, which so needs no lobby.
 */
function useShownGame(room: Room): [ShownGame | undefined, () => void] {
  const [table, key] = [room.table.value, `game.${room.id}`];
  const kept = useState(() => ({ game: load<ShownGame>(key, "sessionStorage") }))[0];
  const [doneWith, setDoneWith] = useState("");
  if (table?.status === TableStatus.PLAYING) {
    const { gameId, salonId, matchmade } = table;
    kept.game = { gameId, seated: room.seat !== undefined, salonId, isPrivate: table.private, matchmade };
  }
  const game = kept.game?.gameId === doneWith ? undefined : kept.game;
  save(key, game, "sessionStorage");
  return [game, () => setDoneWith(game?.gameId ?? "")];
}

export function TableScreen({ tableId, code, partner }: { tableId: string; code: string; partner?: PartnerLink }) {
  const room = useRunning(() => new Room(tableId, code));
  const [game, done] = useShownGame(room);
  const table = room.table.value;
  if (game) return <GameScreen key={`${game.gameId}/${game.seated}`} room={room} game={game} onDone={done} />;
  const gone = table?.status === TableStatus.CLOSED || !table?.rules;
  return (
    <Page tableId={room.id}>
      {!table || room.error.value ? (
        <Pending error={room.error.value} />
      ) : gone ? (
        <Ending text={t("tableGone")} />
      ) : (
        <WaitingRoom room={room} table={table} partner={partner} />
      )}
    </Page>
  );
}
