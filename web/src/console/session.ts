/** The key with which the console is signed in, and its connection to the studio API. */
import { AuthenticationError, Studio } from "@okey101/client";
import type { Key, KeyRole } from "@okey101/client/v1/studio";
import { signal } from "@preact/signals";
import { load, onSavedElsewhere, save } from "../storage";
import { tell } from "../ui/notices";
import { w } from "./words";

const STORED = "consoleKey";

export const ownKey = signal<Key | undefined>(undefined);
/** Grows after each act, so that what is shown is read again. */
export const version = signal(0);
/** It is set while `ownKey` is. */
export let studio: Studio;

export const may = (role: KeyRole): boolean => (ownKey.value?.role ?? 0) >= role;
export const storedSecret = () => load<string>(STORED, "sessionStorage") ?? load<string>(STORED);

/** Notices a key that was revoked, whichever call finds it out. */
const watchedFetch: typeof fetch = async (...request) => {
  const response = await fetch(...request);
  if (response.status === 401 && ownKey.value) {
    signOut();
    tell(w("keyStopped"), true);
  }
  return response;
};

/** Without `remember`, the key is kept only until this tab closes. */
export async function signIn(secret: string, remember: boolean): Promise<void> {
  if (!/^[ -~]+$/.test(secret.trim())) throw new AuthenticationError(16, "TOKEN_INVALID", "not a key");
  const connected = new Studio(new URL(".", location.href).href, {
    key: secret,
    fetch: watchedFetch,
    retryForMs: 10_000,
  });
  const { key } = await connected.getOwnKey();
  save(STORED, secret, remember ? "localStorage" : "sessionStorage");
  studio = connected;
  ownKey.value = key;
}

export const resume = (secret: string) => signIn(secret, load(STORED) === secret);

export function signOut(): void {
  save(STORED, undefined);
  save(STORED, undefined, "sessionStorage");
  ownKey.value = undefined;
}

onSavedElsewhere(STORED, () => !storedSecret() && signOut());
