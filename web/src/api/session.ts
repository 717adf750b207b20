import { signal } from "@preact/signals";
import type { Player } from "#v1/accounts";
import { load, save } from "../storage";
import { t } from "../words";
import { failedWith } from "./failures";
import { accounts, call, credentials } from "./transport";

const UNSIGNED = { signed: false };

export const me = signal<Player | undefined>(undefined);
let refreshToken = load<string>("refreshToken") ?? "";
let renewal: Promise<void> | undefined;

function hold(session: { player?: Player; accessToken: string; refreshToken?: string }): void {
  credentials.accessToken = session.accessToken;
  if (session.refreshToken) {
    refreshToken = session.refreshToken;
    save("refreshToken", refreshToken);
  }
  me.value = session.player;
}

export async function signInAsGuest(name: string): Promise<void> {
  hold(await call(accounts.signInAsGuest, { name }, UNSIGNED));
}

/** A short name in the person's language, or the server's longer one if that is taken. */
async function beNewGuest(): Promise<void> {
  try {
    await signInAsGuest(t("guestNumber", { n: 1000 + Math.floor(9000 * Math.random()) }));
  } catch (error) {
    if (!failedWith(error, "NAME_TAKEN", "INVALID_FIELD")) throw error;
    await signInAsGuest("");
  }
}

async function restoreOrBeGuest(): Promise<void> {
  try {
    if (refreshToken) return hold(await call(accounts.refreshToken, { refreshToken }, UNSIGNED));
  } catch (error) {
    if (!failedWith(error, "TOKEN_INVALID", "TOKEN_EXPIRED")) throw error;
  }
  await beNewGuest();
}

/** Carries on as whoever used this browser last, or else as a new guest. */
export function resumeSession(): Promise<void> {
  renewal ??= restoreOrBeGuest().finally(() => {
    renewal = undefined;
  });
  return renewal;
}
credentials.renew = resumeSession;

export async function signIn(name: string, password: string): Promise<void> {
  hold(await call(accounts.signIn, { name, password }, UNSIGNED));
}

/** The guest keeps their rating and their seat. */
export async function register(name: string, password: string): Promise<void> {
  me.value = (await call(accounts.upgradeGuest, { name, password })).player;
}

export async function signOut(): Promise<void> {
  await call(accounts.signOut, { refreshToken }, UNSIGNED);
  await beNewGuest();
}

export async function deleteAccount(): Promise<void> {
  await call(accounts.deleteAccount, {});
  await beNewGuest();
}
