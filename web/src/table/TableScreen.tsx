import { useRef, useState } from "preact/hooks";
import { TableStatus } from "#v1/lobby";
import { GameScreen } from "../game/GameScreen";
import { useRunning } from "../ui/hooks";
import { Ending, Page, Pending } from "../ui/Page";
import { t } from "../words";
import { Room } from "./room";
import { WaitingRoom } from "./WaitingRoom";

export function TableScreen({ tableId, invitationCode }: { tableId: string; invitationCode: string }) {
  const room = useRunning(() => new Room(tableId, invitationCode));
  const table = room.table.value;
  // A game stays on screen after its end, until the player has read the result.
  const latest = useRef<{ gameId: string; seated: boolean }>();
  const [doneWith, setDoneWith] = useState("");
  if (table?.status === TableStatus.PLAYING) latest.current = { gameId: table.gameId, seated: room.seat !== undefined };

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
