import { call, lobby } from "../api/transport";
import { useAttempt } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { botName } from "../words/names";
import type { Room } from "./room";

/** A button for each bot's seat in the running game. */
export function TakeOver({ room }: { room: Room }) {
  const [busy, run] = useAttempt();
  const { tableId, invitationCode } = room;
  const take = (seat: number) => run(() => room.change(call(lobby.takeOverSeat, { tableId, seat, invitationCode })));
  return (
    <div class="buttons take-over">
      {room.table.value?.seats.map(
        ({ botLevel }, seat) =>
          botLevel > 0 && (
            <button type="button" key={seat} disabled={busy} onClick={() => take(seat)}>
              <Icon name="bot" /> {t("takeSeatOf", { name: botName(seat) })}
            </button>
          ),
      )}
    </div>
  );
}
