import type { ChatLine } from "@okey101/client/v1/lobby";
import { signal } from "@preact/signals";
import { isBlocked } from "../friends/blocks";
import { me } from "../me/session";
import { stored } from "../storage";
import { textOf } from "../words/chat";

const SPEECH_MS = 6000;
/** Lines that come this soon after the stream opens were said earlier. */
const BACKLOG_MS = 700;
const KEPT_LINES = 200;

/** The ids of the players whose chat this browser hides. */
const muted = stored<string[]>("muted", []);

export const isMuted = (playerId = ""): boolean => muted.value.includes(playerId);

export function toggleMute(playerId: string): void {
  muted.value = isMuted(playerId) ? muted.value.filter((id) => id !== playerId) : [...muted.value, playerId];
}

export class ChatLog {
  /** The line being typed. It is kept here, since the field comes and goes with the screens. */
  readonly draft = signal("");
  private readonly all = signal<ChatLine[]>([]);
  private readonly fresh = signal<ChatLine[]>([]);
  private readonly readUpTo = signal(0n);
  private openedAt = Number.POSITIVE_INFINITY;

  get lastId(): bigint {
    return this.all.peek().at(-1)?.id ?? 0n;
  }

  /** Includes the lines of muted players, which can still be reported, but not those of blocked players. */
  get lines(): ChatLine[] {
    return this.all.value.filter(isListed);
  }

  get unread(): number {
    return this.lines
      .filter(isShown)
      .filter(({ id, player }) => id > this.readUpTo.value && player?.id !== me.value?.id).length;
  }

  /** What each player has just said, by id. */
  get speech(): Record<string, string> {
    return Object.fromEntries(this.fresh.value.filter(isShown).map((line) => [line.player?.id, textOf(line)]));
  }

  opened(): void {
    this.openedAt = Math.min(this.openedAt, performance.now());
  }

  markRead(): void {
    this.readUpTo.value = this.lastId;
  }

  add(line: ChatLine): void {
    if (line.id <= this.lastId) return;
    this.all.value = [...this.all.value, line].slice(-KEPT_LINES);
    if (performance.now() < this.openedAt + BACKLOG_MS) {
      this.markRead();
    } else {
      this.fresh.value = [...this.fresh.value, line];
      setTimeout(() => (this.fresh.value = this.fresh.value.filter((each) => each !== line)), SPEECH_MS);
    }
  }
}

const isListed = (line: ChatLine): boolean => textOf(line) !== "" && !isBlocked(line.player?.id);
const isShown = (line: ChatLine): boolean => isListed(line) && !isMuted(line.player?.id);
