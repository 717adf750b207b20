import { signal } from "@preact/signals";
import { app } from "./app";
import { t } from "./words";

/** Null for a deleted player. */
const names = signal<ReadonlyMap<string, string | null>>(new Map());
const asked = new Set<string>();
const queue: string[] = [];

async function fetchQueued(): Promise<void> {
  const playerIds = queue.splice(0);
  try {
    const players = await app.players(playerIds);
    names.value = new Map([...names.value, ...playerIds.map((id) => [id, players.get(id)?.name ?? null] as const)]);
  } catch {
    for (const id of playerIds) asked.delete(id);
  }
}

/** A component that calls this is drawn again when the name arrives. */
export function nameOf(playerId: string): string {
  const own = app.own();
  if (playerId === own?.id) return own.name;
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

/** Has every name fetched again, after one may have changed. */
export function forgetNames(): void {
  asked.clear();
  names.value = new Map(names.value);
}
