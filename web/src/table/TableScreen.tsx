import { useRef, useState } from "preact/hooks";
import { TableStatus } from "#v1/lobby";
import { brokenStreams } from "../api/transport";
import { GameScreen } from "../game/GameScreen";
import { load, save } from "../storage";
import { useRunning } from "../ui/hooks";
import { Ending, Page, Pending } from "../ui/Page";
import { t } from "../words";
import { Room } from "./room";
import { WaitingRoom } from "./WaitingRoom";

interface RunningGame {
  gameId: string;
  seated: boolean;
}

export function TableScreen({ tableId, invitationCode }: { tableId: string; invitationCode: string }) {
  const room = useRunning(() => new Room(tableId, invitationCode));
  const table = room.table.value;
  // A game stays on screen after its end, until the player has read the result.
  const latest = useRef<RunningGame>();
  const [doneWith, setDoneWith] = useState("");
  if (table?.status === TableStatus.PLAYING) latest.current = { gameId: table.gameId, seated: room.seat !== undefined };
  // Only the lobby knows the table's game, so it is kept for a reload while the lobby is down.
  const key = `game.${tableId}`;
  if (table) save(key, table.status === TableStatus.PLAYING ? latest.current : undefined, "sessionStorage");
  else if (brokenStreams.value > 0) latest.current ??= load<RunningGame>(key, "sessionStorage");

  if (latest.current && latest.current.gameId !== doneWith) {
    const { gameId, seated } = latest.current;
    return <GameScreen key={`${gameId}/${seated}`} room={room} gameId={gameId} onDone={() => setDoneWith(gameId)} />;
  }
  if (!table || room.error.value) {
    return (
      <Page>
        <Pending error={room.error.value} />
      </Page>
    );
  }
  const gone = table.status === TableStatus.CLOSED || !table.rules;
  return <Page>{gone ? <Ending text={t("tableGone")} /> : <WaitingRoom room={room} table={table} />}</Page>;
}
