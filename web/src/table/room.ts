import { timestampMs } from "@bufbuild/protobuf/wkt";
import { signal } from "@preact/signals";
import { ErrorReason } from "#v1/errors";
import { StartUndone, type Table, TableStatus, type WatchTableResponse } from "#v1/lobby";
import { failedWith } from "../api/failures";
import { me } from "../api/session";
import { call, lobby, watch } from "../api/transport";
import { confirmPledge, pledge, withdrawPledge } from "../deals/witness";
import { go, links } from "../routes";
import { attempt } from "../ui/notices";
import { ChatLog } from "./chatLog";

/** The table at which the player wants the game to begin as soon as it can. */
const eagerAt = signal<string | undefined>(undefined);

/** Goes to a table, and presses Start there. */
export function enterAndStart(tableId: string): void {
  eagerAt.value = tableId;
  go(links.table(tableId));
}

/** One table's stream: its seats, its chat, and the start of its games. */
export class Room {
  readonly table = signal<Table | undefined>(undefined);
  readonly error = signal<unknown>(undefined);
  readonly chat = new ChatLog();
  /** How far the server's clock is ahead of this device's. */
  readonly serverAheadMs = signal(0);
  private pressedAtVersion = -1n;
  /** How many there were when the player asked to start. The server refuses that Start once there are more. */
  private botsSeen: number | undefined;

  constructor(
    readonly tableId: string,
    readonly invitationCode: string,
  ) {}

  get seat(): number | undefined {
    const seat = this.table.value?.seats.findIndex(({ player }) => player?.id === me.value?.id) ?? -1;
    return seat < 0 ? undefined : seat;
  }

  get eager(): boolean {
    return eagerAt.value === this.tableId;
  }

  async run(stop: AbortSignal): Promise<void> {
    const { tableId, invitationCode } = this;
    const resume = () => ({ tableId, invitationCode, afterChatLineId: this.chat.lastId });
    try {
      await watch(lobby.watchTable, resume, (response) => this.receive(response), stop);
    } catch (error) {
      this.error.value = error;
    }
  }

  /** Makes a call whose answer is the table, and shows that at once. */
  async change(request: Promise<{ table?: Table }>): Promise<void> {
    const { table } = await request;
    if (table) this.keep(table);
  }

  wishToStart(): void {
    eagerAt.value = this.tableId;
    this.pressedAtVersion = -1n;
    this.botsSeen = undefined;
    this.startIfWished();
  }

  /** With `onlyWhileWaiting`, a game that begins meanwhile is not left, since that could cost points. */
  async leave(onlyWhileWaiting: boolean): Promise<void> {
    eagerAt.value = undefined;
    try {
      await call(lobby.leaveTable, { tableId: this.tableId, onlyWhileWaiting });
    } catch (error) {
      if (!failedWith(error, "NOT_SEATED", "TABLE_NOT_FOUND")) throw error;
    }
    withdrawPledge();
    go(links.home);
  }

  private receive({ kind }: WatchTableResponse): void {
    this.chat.opened();
    if (kind.case === "chatLine") this.chat.add(kind.value);
    else if (kind.case === "table") this.keep(kind.value);
    else if (kind.case === "heartbeat") this.serverAheadMs.value = timestampMs(kind.value) - Date.now();
  }

  private keep(table: Table): void {
    const before = this.table.peek();
    if (before && table.version < before.version) return;
    confirmPledge(table);
    this.table.value = table;
    const began = table.status === TableStatus.PLAYING && before?.status !== TableStatus.PLAYING;
    const failed = table.startFailure !== ErrorReason.UNSPECIFIED && before?.status === TableStatus.STARTING;
    if (this.eager && (began || failed || this.seat === undefined)) eagerAt.value = undefined;
    this.startIfWished();
  }

  private startIfWished(): void {
    const [table, seat] = [this.table.peek(), this.seat];
    const open = table?.status === TableStatus.WAITING && table.commitment.length > 0;
    if (this.eager && table) this.botsSeen ??= table.seats.filter(({ botLevel }) => botLevel).length;
    if (!this.eager || !open || seat === undefined || table.seats[seat]?.ready) return;
    if (table.version === this.pressedAtVersion) return;
    this.pressedAtVersion = table.version;
    const request = {
      tableId: table.id,
      commitment: table.commitment,
      entropy: pledge(table),
      seenBotCount: this.botsSeen,
    };
    attempt(async () => {
      try {
        await this.change(call(lobby.startGame, request));
      } catch (error) {
        // The table moved on meanwhile, and its stream says how.
        if (failedWith(error, "COMMITMENT_CHANGED", "TABLE_NOT_WAITING")) return;
        eagerAt.value = undefined;
        if (!failedWith(error, "BOT_SEATED") || table.seats[seat]?.startUndone !== StartUndone.BOT_SEATED) throw error;
      }
    });
  }
}
