/** The players whom I have blocked. No stream reports blocks, so the list is read when it may have changed. */
import { effect, signal, untracked } from "@preact/signals";
import { call, lobby } from "../api/transport";
import { myId } from "../me/session";
import { onSavedElsewhere, save } from "../storage";

const PAGE_SIZE = 100;

interface Named {
  id: string;
  name: string;
}

/** The latest first. */
export const blockedPlayers = signal<Named[]>([]);
let latestRead = 0;

export const isBlocked = (playerId = ""): boolean => blockedPlayers.value.some(({ id }) => id === playerId);

/** If the lobby does not answer, the list stays as it is. */
export async function readBlocks(): Promise<void> {
  const read = ++latestRead;
  const players: Named[] = [];
  let pageToken = "";
  do {
    const page =
      myId.peek() && (await call(lobby.listBlockedPlayers, { pageSize: PAGE_SIZE, pageToken }).catch(() => {}));
    if (!page || read !== latestRead) return;
    players.push(...page.players);
    pageToken = page.nextPageToken;
  } while (pageToken);
  blockedPlayers.value = players;
}

export async function setBlocked(player: Named, blocked: boolean): Promise<void> {
  await (blocked
    ? call(lobby.blockPlayer, { playerId: player.id })
    : call(lobby.unblockPlayer, { playerId: player.id }));
  const others = blockedPlayers.value.filter(({ id }) => id !== player.id);
  blockedPlayers.value = blocked ? [player, ...others] : others;
  save("blocksChangedAt", Date.now());
  // This also discards a read that began before the change.
  readBlocks();
}

/** Keeps the list up to date for whoever is signed in, and with what other tabs do. */
export function followBlocks(): void {
  onSavedElsewhere("blocksChangedAt", readBlocks);
  effect(() => {
    blockedPlayers.value = [];
    if (myId.value) untracked(readBlocks);
  });
}
