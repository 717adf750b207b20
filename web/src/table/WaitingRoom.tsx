import type { Timestamp } from "@bufbuild/protobuf/wkt";
import { useState } from "preact/hooks";
import { ErrorReason } from "#v1/errors";
import { StartUndone, type Table, type TableSeat, TableStatus } from "#v1/lobby";
import { BotLevel, ChatMode, UnratedReason } from "#v1/rules";
import { lobbyClock } from "../api/clock";
import { failedWith, type Reason } from "../api/failures";
import { call, lobby } from "../api/transport";
import { HouseRules } from "../lobby/HouseRules";
import { RuleTags } from "../lobby/RuleTags";
import { me } from "../me/session";
import { cancelStart, wishesToStart, wishToStart } from "../me/start";
import { links } from "../routes";
import { Action } from "../ui/Action";
import { Choice } from "../ui/Choice";
import { useAnswer, useSecondsUntil, useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { tell } from "../ui/notices";
import { t, type Word } from "../words";
import { levelOptions } from "../words/names";
import { reasonText } from "../words/reasons";
import { Chair, type PartnerLink } from "./Chair";
import { Chat } from "./Chat";
import { Invitation } from "./Invitation";
import { Leave } from "./Leave";
import type { Room } from "./room";
import { isVacant, opposite } from "./seats";

const URGENT_SECONDS = 120;
const UNRATED: Partial<Record<UnratedReason, Word>> = {
  [UnratedReason.RULES]: "unratedByRules",
  [UnratedReason.BOT]: "unratedByBot",
  [UnratedReason.REPEATED_LINE_UP]: "unratedByLineUp",
};

interface Props {
  room: Room;
  table: Table;
  partner?: PartnerLink;
}

function Countdown({ until, word }: { until?: Timestamp; word: Word }) {
  const seconds = useSecondsUntil(until, lobbyClock);
  return seconds && seconds <= URGENT_SECONDS ? <p>{t(word, { n: seconds })}</p> : null;
}

/** The seat that a partner's link leads to, while it is vacant. */
function partnersSeat({ table, partner }: Props): number | undefined {
  const seat =
    partner && partner.playerId !== me.value?.id
      ? table.seats.findIndex(({ player }) => player?.id === partner.playerId)
      : -1;
  return seat >= 0 && isVacant(table.seats[opposite(seat)]) ? opposite(seat) : undefined;
}

function JoinPartner({ room, table, partner, seat, onStale }: Props & { seat: number; onStale: () => void }) {
  const join = () =>
    room.join(seat, table.seats[seat]?.held ? partner?.seatCode : undefined).catch((error) => {
      if (!failedWith(error, "SEAT_TAKEN", "TABLE_NOT_FOUND")) throw error;
      onStale();
      tell(t("linkIsOld"), true);
    });
  return (
    <Action class="primary large" run={join}>
      {t("sitAsPartner", { name: table.seats[opposite(seat)]?.player?.name ?? "" })}
    </Action>
  );
}

function Join({ room, table, partner }: Props) {
  return (
    <>
      {partner && <p>{t("partnersSeatGone")}</p>}
      {!table.matchmade && table.seats.some(isVacant) && (
        <Action class="primary large" run={() => room.join()}>
          {t("joinTable")}
        </Action>
      )}
    </>
  );
}

function Start({ room, table, own }: Props & { own: TableSeat }) {
  const isAwaited = !own.ready && !table.seats.some(isVacant) && table.status === TableStatus.WAITING;
  useTitle(isAwaited && !wishesToStart(table) && t("start"));
  if (!own.ready) {
    return (
      <button type="button" class="primary large" disabled={wishesToStart(table)} onClick={() => wishToStart(table)}>
        {t("start")}
      </button>
    );
  }
  if (table.reserved || table.waitingCount > 0 || table.status !== TableStatus.WAITING) return null;
  return <Action run={() => room.change(cancelStart(table))}>{t("cancelStart")}</Action>;
}

function waitingFor({ status, seats, waitingCount }: Table): string {
  const vacant = seats.filter(isVacant).length;
  if (status !== TableStatus.WAITING) return t("shuffling");
  if (waitingCount > 0) return t("lookingForPlayers", { n: waitingCount });
  return vacant > 0 ? t("waitingForPlayers", { n: vacant }) : t("waitingForStart");
}

export function WaitingRoom(props: Props) {
  const { room, table } = props;
  const [leaving, setLeaving] = useState(false);
  const [isStale, setStale] = useState(false);
  const invitedTo = isStale ? undefined : partnersSeat(props);
  const [level, setLevel] = useState(BotLevel.NORMAL);
  const salons = useAnswer(() => call(lobby.listSalons, {}), []).value?.salons;
  const { seat } = room;
  const own = seat === undefined ? undefined : table.seats[seat];
  const open = table.seats.filter((chair) => isVacant(chair) && !chair.held);
  const seatsBots =
    table.hostPlayerId === me.value?.id && salons?.find(({ id }) => id === table.salonId)?.bots !== false;
  const fillWithBots = async () => {
    for (const _ of open) await room.change(call(lobby.addBot, { tableId: table.id, level }));
  };
  const chairs = {
    room,
    table,
    level: seatsBots ? level : undefined,
    maySit: Boolean(own) || invitedTo === undefined,
  };
  const rating = UNRATED[table.unratedReason] ?? (table.countsForSeason ? "ratedForSeason" : "willBeRated");
  return (
    <div class="waiting-room">
      <section class="small-table">
        <ol class={`chairs from-${seat ?? invitedTo ?? 0}`}>
          {table.seats.map((chair, at) => (
            <Chair key={at} seat={at} chair={chair} {...chairs} />
          ))}
        </ol>
        <div class="middle" role="status">
          {invitedTo !== undefined && <JoinPartner {...props} seat={invitedTo} onStale={() => setStale(true)} />}
          {own ? <Start {...props} own={own} /> : invitedTo === undefined && <Join {...props} />}
          <p class={table.waitingCount > 0 ? "searching" : undefined}>{waitingFor(table)}</p>
          {table.startFailure !== ErrorReason.UNSPECIFIED && (
            <p>{reasonText(ErrorReason[table.startFailure] as Reason)}</p>
          )}
          {own?.startUndone === StartUndone.BOT_SEATED && <p>{reasonText("BOT_SEATED")}</p>}
          {own?.startUndone === StartUndone.ABSENT && <p>{t("startUndone")}</p>}
          <Countdown until={table.botFillTime} word="botsComeIn" />
          <Countdown until={own?.ready ? undefined : own?.startDeadline} word="startWithin" />
        </div>
      </section>
      <aside>
        <section class="card">
          <RuleTags table={table} />
          <p class="note">{t(rating)}</p>
          <HouseRules rules={table.rules} open={!own} />
          {seatsBots && open.length > 0 && (
            <div class="buttons">
              <Choice label={t("botLevel")} value={level} options={levelOptions()} onChange={setLevel} />
              <Action run={fillWithBots}>
                <Icon name="bot" /> {t("fillWithBots")}
              </Action>
            </div>
          )}
          <div class="buttons">
            {own && !table.reserved && !table.matchmade && <Invitation room={room} table={table} />}
            {table.lastGameId && (
              <a class="button" href={links.replay(table.lastGameId)}>
                {t("replayLast")}
              </a>
            )}
            {own && (
              <button type="button" onClick={() => setLeaving(true)}>
                <Icon name="leave" /> {t("leave")}
              </button>
            )}
          </div>
        </section>
        {own && table.rules?.chat !== ChatMode.OFF && <Chat room={room} />}
      </aside>
      {leaving && <Leave tableId={table.id} onClose={() => setLeaving(false)} />}
    </div>
  );
}
