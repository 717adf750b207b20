import { useMayTakeOver } from "../lobby/substitutes";
import { takeOver } from "../lobby/ways";
import { Action } from "../ui/Action";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { botName } from "../words/names";
import type { Room } from "./room";

/** A button for each bot's seat in the running game. */
export function TakeOver({ room }: { room: Room }) {
  const [table, mayTakeOver] = [room.table.value, useMayTakeOver()];
  if (!table || !mayTakeOver(table)) return null;
  return (
    <div class="buttons take-over">
      {table.seats.map(
        ({ botLevel }, seat) =>
          botLevel > 0 && (
            <Action key={seat} run={() => takeOver(table, room.invitationCode, seat)}>
              <Icon name="bot" /> {t("takeSeatOf", { name: botName(seat) })}
            </Action>
          ),
      )}
    </div>
  );
}
