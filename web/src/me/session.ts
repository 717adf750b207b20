/** The sign-in, which all tabs share, and its tokens. */
import type { Timestamp } from "@bufbuild/protobuf/wkt";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { signal } from "@preact/signals";
import type { Player } from "#v1/accounts";
import { lobbyClock } from "../api/clock";
import { failedWith } from "../api/failures";
import { accounts, call, credentials } from "../api/transport";
import { load, onSavedElsewhere, save } from "../storage";
import { t } from "../words";
import { deviceName } from "./device";

const UNSIGNED = { signed: false };
const RENEWAL_CHECK_MS = 10_000;
const LATEST_RENEWAL_MS = 3_600_000;

interface Session {
  player?: Player;
  accessToken: string;
  expireTime?: Timestamp;
  refreshToken?: string;
}

export const me = signal<Player | undefined>(undefined);
/** The sign-in ended unasked, so this browser became a new guest. */
export const signInEnded = signal(false);
/** Why there is nobody signed in, if there is not. */
export const sessionError = signal<unknown>(undefined);
let refreshToken = "";
let lastStored: string | undefined;
let renewal: Promise<void> | undefined;
let renewalTimer: number | undefined;

/** All tabs share one sign-in, the latest. The copy in memory serves a browser that blocks storage. */
function latestRefreshToken(): string {
  const stored = load<string>("refreshToken");
  if (stored && stored !== lastStored) refreshToken = stored;
  lastStored = stored;
  return refreshToken;
}

function hold(session: Session): void {
  if (session.refreshToken) {
    save("refreshToken", session.refreshToken);
    lastStored = load<string>("refreshToken");
    refreshToken = session.refreshToken;
  }
  credentials.accessToken = session.accessToken;
  credentials.playerId = session.player?.id ?? "";
  me.value = session.player;
  sessionError.value = undefined;
  save("session", { player: session.player, accessToken: session.accessToken, refreshToken }, "sessionStorage");
  renewAtHalfLife(session);
}

/** Renews the access token at half its life, so that it never expires in the middle of a turn. */
function renewAtHalfLife({ expireTime }: Session): void {
  const receivedAt = performance.now();
  clearInterval(renewalTimer);
  // Not one long timer: the server's time may be learned later, and timers stop while a device sleeps.
  renewalTimer = setInterval(() => {
    const [ageMs, leftMs] = [performance.now() - receivedAt, expireTime ? lobbyClock.msUntil(expireTime) : 0];
    if (ageMs + RENEWAL_CHECK_MS < Math.min(leftMs, LATEST_RENEWAL_MS)) return;
    clearInterval(renewalTimer);
    resumeQuietly();
  }, RENEWAL_CHECK_MS);
}

// A page that is reloaded while the lobby is down goes on with the token that it had, which the engine still accepts.
const beforeReload = load<Session>("session", "sessionStorage");
if (beforeReload?.refreshToken === latestRefreshToken()) hold({ ...beforeReload, refreshToken: undefined });

let retrySecret: string | undefined;

/** The secret is kept until an answer comes, so that asking again finds a guest whose answer was lost. */
async function guestNamed(name: string): Promise<Session> {
  retrySecret ??= bytesToHex(randomBytes(24));
  const session = await call(accounts.signInAsGuest, { name, retrySecret, deviceName: deviceName() }, UNSIGNED);
  retrySecret = undefined;
  return session;
}

/** A short name in the person's language, or the server's longer one if that is taken. */
async function newGuest(): Promise<Session> {
  try {
    return await guestNamed(t("guestNumber", { n: 1000 + Math.floor(9000 * Math.random()) }));
  } catch (error) {
    if (!failedWith(error, "NAME_TAKEN", "INVALID_FIELD")) throw error;
    return await guestNamed("");
  }
}

/** Undefined if that sign-in has ended. */
async function restore(token: string): Promise<Session | undefined> {
  try {
    return token ? await call(accounts.refreshToken, { refreshToken: token }, UNSIGNED) : undefined;
  } catch (error) {
    if (!failedWith(error, "TOKEN_INVALID", "TOKEN_EXPIRED")) throw error;
    return undefined;
  }
}

/** Begins again whenever someone has signed in meanwhile, in any tab: their sign-in must not be overwritten. */
async function restoreOrBeGuest(): Promise<void> {
  for (;;) {
    const token = latestRefreshToken();
    let session = await restore(token);
    if (!session && token === latestRefreshToken()) {
      if (token && token !== load("givenUp")) signInEnded.value = true;
      me.value = undefined;
      session = await newGuest();
    }
    if (session && token === latestRefreshToken()) return hold(session);
  }
}

/** Carries on as whoever used this browser last, or else as a new guest. */
export function resumeSession(): Promise<void> {
  renewal ??= restoreOrBeGuest()
    .catch((error) => {
      sessionError.value = error;
      if (failedWith(error, "PLAYER_BANNED")) me.value = undefined;
      throw error;
    })
    .finally(() => {
      renewal = undefined;
    });
  return renewal;
}
credentials.renew = resumeSession;

/** A failure shows at the next call that needs the token. */
export function resumeQuietly(): void {
  resumeSession().catch(() => {});
}
onSavedElsewhere("refreshToken", resumeQuietly);

/** `beforeChange` runs as the present player, once the password has proved right. */
export async function signIn(name: string, password: string, beforeChange: () => Promise<void>): Promise<void> {
  const session = await call(accounts.signIn, { name, password, deviceName: deviceName() }, UNSIGNED);
  if (session.player?.id !== me.peek()?.id) await beforeChange();
  signInEnded.value = false;
  hold(session);
}

/** The guest keeps their rating and their seat. */
export async function register(name: string, password: string): Promise<void> {
  me.value = (await call(accounts.upgradeGuest, { name, password })).player;
}

export async function changeName(name: string): Promise<void> {
  me.value = (await call(accounts.changeName, { name })).player;
}

/** Ends the sign-in, and records that the player wanted this, so that no tab reports it as a lost sign-in. */
async function giveUpBy(ending: () => Promise<unknown>): Promise<void> {
  save("givenUp", refreshToken);
  try {
    await ending();
  } catch (error) {
    save("givenUp", undefined);
    throw error;
  }
  await resumeSession();
}

export const signOut = () => giveUpBy(() => call(accounts.signOut, { refreshToken }, UNSIGNED));
export const deleteAccount = (password: string) => giveUpBy(() => call(accounts.deleteAccount, { password }));
