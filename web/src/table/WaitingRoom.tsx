import { type Timestamp, timestampMs } from "@bufbuild/protobuf/wkt";
import { useMemo, useState } from "preact/hooks";
import { ErrorReason } from "#v1/errors";
import { StartUndone, type Table, type TableSeat, TableStatus } from "#v1/lobby";
import { BotLevel, ChatMode } from "#v1/rules";
import type { Reason } from "../api/failures";
import { me } from "../api/session";
import { call, lobby } from "../api/transport";
import { HouseRules } from "../lobby/HouseRules";
import { RuleTags } from "../lobby/RuleTags";
import { links } from "../routes";
import { Avatar } from "../ui/Avatar";
import { Choice } from "../ui/Choice";
import { useAttempt, useSecondsUntil } from "../ui/hooks";
import { Icon, IconButton } from "../ui/Icon";
import { t, type Word } from "../words";
import { botName, levelName, levelOptions } from "../words/names";
import { reasonText } from "../words/reasons";
import { Chat } from "./Chat";
import { Invitation } from "./Invitation";
import { Leave } from "./Leave";
import type { Room } from "./room";

const URGENT_SECONDS = 120;

interface Props {
  room: Room;
  table: Table;
}

function Countdown({ room, until, word }: { room: Room; until?: Timestamp; word: Word }) {
  const at = until && timestampMs(until) - room.serverAheadMs.value;
  const seconds = useSecondsUntil(useMemo(() => at && performance.now() + at - Date.now(), [at]));
  return seconds && seconds <= URGENT_SECONDS ? <p>{t(word, { n: seconds })}</p> : null;
}

function Chair({ room, table, seat, chair, level }: Props & { seat: number; chair: TableSeat; level: BotLevel }) {
  const [busy, run] = useAttempt();
  const { tableId, invitationCode } = room;
  const { player, botLevel, held, ready } = chair;
  const hosting = table.hostPlayerId === me.value?.id;
  const opposite = !table.matchmade && room.seat === (seat + 2) % 4;
  const locked = busy || table.status !== TableStatus.WAITING;
  const action = (word: Word, request: () => Promise<{ table?: Table }>) => (
    <button type="button" class="small" disabled={locked} onClick={() => run(() => room.change(request()))}>
      {t(word)}
    </button>
  );
  const remove = () => {
    const target = player
      ? ({ case: "playerId", value: player.id } as const)
      : ({ case: "botSeat", value: seat } as const);
    return run(() => room.change(call(lobby.removePlayer, { tableId, target })));
  };
  if (player || botLevel) {
    return (
      <li class="chair">
        <Avatar seat={seat} name={player?.name} />
        <bdi class="name">{player?.name ?? botName(seat)}</bdi>
        <span class="tags">
          {!player && <span class="tag bot">{`${t("bot")} · ${levelName(botLevel)}`}</span>}
          {player?.id === table.hostPlayerId && <span class="tag">{t("host")}</span>}
          {player && <span class={ready ? "tag good" : "tag"}>{t(ready ? "ready" : "notReady")}</span>}
        </span>
        {hosting && seat !== room.seat && (
          <IconButton icon="close" label={t("remove")} disabled={locked} onClick={remove} />
        )}
      </li>
    );
  }
  return (
    <li class="chair free">
      <span class="name">{t(held ? "heldSeat" : "freeSeat")}</span>
      <span class="buttons">
        {!table.matchmade &&
          (!held || (room.seat === undefined && invitationCode)) &&
          action("sit", () => call(lobby.joinTable, { tableId, seat, invitationCode }))}
        {hosting && !held && action("addBot", () => call(lobby.addBot, { tableId, seat, level }))}
        {opposite && action(held ? "releaseSeat" : "holdSeat", () => call(lobby.holdSeat, { tableId, release: held }))}
        {chair.invitationCode && (
          <Invitation link={links.table(tableId, chair.invitationCode)} label={t("invite")} small />
        )}
      </span>
    </li>
  );
}

export function WaitingRoom({ room, table }: Props) {
  const [leaving, setLeaving] = useState(false);
  const [level, setLevel] = useState(BotLevel.NORMAL);
  const [busy, run] = useAttempt();
  const { seat, tableId, invitationCode } = room;
  const own = seat === undefined ? undefined : table.seats[seat];
  const free = table.seats.filter(({ player, botLevel }) => !player && !botLevel);
  const open = free.filter(({ held }) => !held);
  const fillWithBots = async () => {
    for (const _ of open) await room.change(call(lobby.addBot, { tableId, level }));
  };
  const waitingFor = free.length > 0 ? t("waitingForPlayers", { n: free.length }) : t("waitingForStart");
  return (
    <div class="waiting-room">
      <section class="small-table">
        <ol class={`chairs from-${seat ?? 0}`}>
          {table.seats.map((chair, at) => (
            <Chair key={at} room={room} table={table} seat={at} chair={chair} level={level} />
          ))}
        </ol>
        <div class="middle" role="status">
          {own && !own.ready && (
            <button type="button" class="primary large" disabled={room.eager} onClick={() => room.wishToStart()}>
              {t("start")}
            </button>
          )}
          {!own && !table.matchmade && free.length > 0 && (
            <button
              type="button"
              class="primary large"
              disabled={busy}
              onClick={() => run(() => room.change(call(lobby.joinTable, { tableId, invitationCode })))}
            >
              {t("joinTable")}
            </button>
          )}
          <p>{table.status === TableStatus.WAITING ? waitingFor : t("shuffling")}</p>
          {table.startFailure !== ErrorReason.UNSPECIFIED && (
            <p>{reasonText(ErrorReason[table.startFailure] as Reason)}</p>
          )}
          {own?.startUndone === StartUndone.BOT_SEATED && <p>{reasonText("BOT_SEATED")}</p>}
          {own?.startUndone === StartUndone.ABSENT && <p>{t("startUndone")}</p>}
          <Countdown room={room} until={table.botFillTime} word="botsComeIn" />
          <Countdown room={room} until={own?.ready ? undefined : own?.startDeadline} word="startWithin" />
        </div>
      </section>
      <aside>
        <section class="card">
          <RuleTags table={table} />
          <HouseRules rules={table.rules} open={!own} />
          {table.hostPlayerId === me.value?.id && open.length > 0 && (
            <div class="buttons">
              <Choice label={t("botLevel")} value={level} options={levelOptions()} onChange={setLevel} />
              <button type="button" disabled={busy} onClick={() => run(fillWithBots)}>
                <Icon name="bot" /> {t("fillWithBots")}
              </button>
            </div>
          )}
          <div class="buttons">
            {own && !table.reserved && !table.matchmade && (
              <Invitation link={links.table(tableId, table.invitationCode)} label={t("invitationLink")} />
            )}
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
      {leaving && <Leave room={room} onClose={() => setLeaving(false)} />}
    </div>
  );
}
