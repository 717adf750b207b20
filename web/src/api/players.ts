import { signal } from "@preact/signals";
import { me } from "../me/session";
import { t } from "../words";
import { accounts, call } from "./transport";

const BATCH = 100;

/** Null for a deleted player. */
const names = signal<ReadonlyMap<string, string | null>>(new Map());
const asked = new Set<string>();
const queue: string[] = [];

async function fetchQueued(): Promise<void> {
  while (queue.length > 0) {
    const playerIds = queue.splice(0, BATCH);
    try {
      const { players } = await call(accounts.batchGetPlayers, { playerIds });
      const found = playerIds.map((id) => [id, players.find((player) => player.id === id)?.name ?? null] as const);
      names.value = new Map([...names.value, ...found]);
    } catch {
      for (const id of playerIds) asked.delete(id);
    }
  }
}

/** A component that calls this is drawn again when the name arrives. */
export function nameOf(playerId: string): string {
  if (playerId === me.value?.id) return me.value.name;
  if (!asked.has(playerId)) {
    asked.add(playerId);
    if (queue.push(playerId) === 1) queueMicrotask(fetchQueued);
  }
  const name = names.value.get(playerId);
  return name === null ? t("deletedPlayer") : (name ?? "…");
}

/** Known only after `nameOf` has asked for the player. */
export const isDeleted = (playerId: string): boolean => names.value.get(playerId) === null;

/** The server leaves a name out if the player was deleted, or while its lobby is down. Asking tells which. */
export const knownName = ({ playerId, name }: { playerId: string; name: string }): string => name || nameOf(playerId);
