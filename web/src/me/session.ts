/** Who is signed in. The page always has a player if it can: the last one in this browser, or else a new guest. */
import { failedWith, type Player } from "@okey101/client";
import { computed, signal } from "@preact/signals";
import { client } from "../client";
import { load, onSavedElsewhere, save, stored } from "../storage";
import { tell } from "../ui/notices";
import { t } from "../words";

export const me = signal<Player | undefined>(undefined);
export const myId = computed(() => me.value?.id);
/** The player deleted an account that the server has only closed so far. `eraseMs` is a Unix time. */
export const closedAccount = stored<{ eraseMs: number; guest: boolean; banned: boolean } | null>("closedAccount", null);
/** The sign-in ended unasked, so this browser became a new guest. */
export const signInEnded = signal(false);
/** Why there is nobody signed in, if there is not. */
export const sessionError = signal<unknown>(undefined);
let resuming: Promise<void> | undefined;

/** Makes a guest with a short name in the person's language, or with the server's longer name if that is refused. */
async function becomeGuest(): Promise<void> {
  // The name is stored until an answer comes, because a repeat finds the same guest only under the same name.
  const name = load<string>("guestName") ?? t("guestNumber", { n: 1000 + Math.floor(9000 * Math.random()) });
  save("guestName", name);
  await client.signInAsGuest(name).catch((error) => {
    if (!failedWith(error, "NAME_TAKEN", "NAME_NOT_ALLOWED", "INVALID_FIELD")) throw error;
    return client.signInAsGuest();
  });
  save("guestName", undefined);
}

async function restoreOrBecomeGuest(): Promise<void> {
  if (await client.restore()) return;
  if (client.signInWasLost) signInEnded.value = true;
  await becomeGuest();
}

/** Carries on as whoever used this browser last, or else as a new guest. A failure is put in `sessionError`. */
export function resumeSession(): Promise<void> {
  // It starts a moment later, so that an event during its first step finds it running.
  resuming ??= Promise.resolve()
    .then(restoreOrBecomeGuest)
    .catch((error) => {
      sessionError.value = error;
    })
    .finally(() => {
      resuming = undefined;
    });
  return resuming;
}

client.on("player", (player) => {
  me.value = player;
  if (!player) return void resumeSession();
  sessionError.value = undefined;
  // If the player has changed, this makes the other tabs follow.
  save("playerId", player.id);
});
onSavedElsewhere("playerId", resumeSession);

export async function signOut(): Promise<void> {
  await client.signOut();
  await resumeSession();
  tell(t("signedOut"));
}

export async function deleteAccount(password: string): Promise<void> {
  const player = me.peek();
  const eraseMs = (await client.deleteAccount(password))?.getTime();
  if (eraseMs) closedAccount.value = { eraseMs, guest: player?.guest ?? !password, banned: !player };
  await resumeSession();
  // A closed account has a banner of its own.
  if (!eraseMs) tell(t("accountDeleted"));
}
