/** The sign-in, which all tabs share, and its tokens. */
import { type Timestamp, timestampMs } from "@bufbuild/protobuf/wkt";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { computed, signal } from "@preact/signals";
import type { Player } from "#v1/accounts";
import { lobbyClock } from "../api/clock";
import { failedWith, failureOf } from "../api/failures";
import { accounts, call, credentials } from "../api/transport";
import { load, onSavedElsewhere, save, stored } from "../storage";
import { t } from "../words";
import { deviceName } from "./device";
import {
  callWithCookie,
  deleteStoredToken,
  isTokenFromElsewhere,
  latestSignIn,
  rejectStoredToken,
  storedToken,
  storeToken,
} from "./refreshToken";

const UNSIGNED = { signed: false };
const RENEWAL_CHECK_MS = 10_000;
const LATEST_RENEWAL_MS = 3_600_000;

interface Session {
  player?: Player;
  accessToken: string;
  expireTime?: Timestamp;
}

export type NewSession = Session & { refreshToken: string };

export const me = signal<Player | undefined>(undefined);
export const myId = computed(() => me.value?.id);
/** The player deleted an account that the server has only closed so far. `eraseMs` is a Unix time. */
export const closedAccount = stored<{ eraseMs: number; guest: boolean; banned: boolean } | null>("closedAccount", null);
/** The sign-in ended unasked, so this browser became a new guest. */
export const signInEnded = signal(false);
/** Why there is nobody signed in, if there is not. */
export const sessionError = signal<unknown>(undefined);
/** The sign-in that this tab shows. Another tab may have made a later one. */
let shownSignIn = "";
let renewal: Promise<void> | undefined;
let renewalTimer: number | undefined;

function hold(session: Session): void {
  shownSignIn = latestSignIn();
  credentials.accessToken = session.accessToken;
  credentials.playerId = session.player?.id ?? "";
  me.value = session.player;
  sessionError.value = undefined;
  save("session", { player: session.player, accessToken: session.accessToken, shownSignIn }, "sessionStorage");
  // If the player has changed, this makes the other tabs follow.
  save("playerId", credentials.playerId);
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
const beforeReload = load<Session & { shownSignIn: string }>("session", "sessionStorage");
if (beforeReload?.shownSignIn === latestSignIn()) hold(beforeReload);

/**
 * Makes a guest with a short name in the person's language, or with the server's longer name if that is refused. The
 * request is stored until an answer comes, so that a retry, a reload and another tab all get the same guest.
 */
async function newGuest(): Promise<NewSession> {
  const { name, retrySecret } = load<{ name: string; retrySecret: string }>("newGuest") ?? {
    name: t("guestNumber", { n: 1000 + Math.floor(9000 * Math.random()) }),
    retrySecret: bytesToHex(randomBytes(24)),
  };
  save("newGuest", { name, retrySecret });
  const ask = (name: string) => call(accounts.signInAsGuest, { name, retrySecret, deviceName: deviceName() }, UNSIGNED);
  const session = await ask(name).catch((error) => {
    if (!failedWith(error, "NAME_TAKEN", "NAME_NOT_ALLOWED", "INVALID_FIELD")) throw error;
    return ask("");
  });
  save("newGuest", undefined);
  return session;
}

/** Ends a sign-in that will not be used. Left open, it would look like an intruder's in the list of sign-ins. */
function discard({ refreshToken }: NewSession): void {
  call(accounts.signOut, { refreshToken }, UNSIGNED).catch(() => {});
}

/** Deletes the stored refresh token if the cookie alone signs the same player in. If not, the next refresh tries again. */
async function checkCookie(signIn: string, playerId?: string): Promise<void> {
  const session = await callWithCookie(signIn, accounts.refreshToken, {}).catch(() => undefined);
  if (session && session.player?.id === playerId && signIn === latestSignIn()) deleteStoredToken();
}

/**
 * An older release of this page cannot see the cookie, and makes a new guest. A browser can load one during a rolling
 * upgrade. That guest must not replace the player in the cookie.
 */
async function rejectStrayGuest(): Promise<void> {
  const [signIn, refreshToken] = [latestSignIn(), storedToken()];
  try {
    await callWithCookie(signIn, accounts.refreshToken, {});
    const { player } = await call(accounts.refreshToken, { refreshToken }, UNSIGNED);
    if (player?.guest && signIn === latestSignIn()) rejectStoredToken();
  } catch (error) {
    if (failureOf(error).unanswered) throw error;
  }
}

/** Begins again whenever someone has signed in meanwhile, in any tab: their sign-in must not be overwritten. */
async function restoreOrBeGuest(): Promise<void> {
  for (;;) {
    if (isTokenFromElsewhere()) await rejectStrayGuest();
    const [signIn, refreshToken] = [latestSignIn(), storedToken()];
    let failure: unknown;
    const session = await callWithCookie(signIn, accounts.refreshToken, { refreshToken }).catch((error) => {
      failure = error;
    });
    if (signIn !== latestSignIn()) continue;
    if (session) {
      if (refreshToken) checkCookie(signIn, session.player?.id);
      return hold(session);
    }
    if (failedWith(failure, "PLAYER_BANNED")) {
      shownSignIn = signIn;
      me.value = undefined;
    }
    if (!failedWith(failure, "TOKEN_MISSING", "TOKEN_INVALID", "TOKEN_EXPIRED")) throw failure;
    if (refreshToken) {
      // The stored token is no longer valid, but the cookie may be.
      deleteStoredToken();
      continue;
    }
    const isFirstVisit = !signIn && failedWith(failure, "TOKEN_MISSING");
    if (!isFirstVisit && signIn !== load("givenUp")) signInEnded.value = true;
    me.value = undefined;
    const guest = await newGuest();
    if (signIn === latestSignIn()) {
      storeToken(guest.refreshToken);
      hold(guest);
    } else discard(guest);
  }
}

/** Carries on as whoever used this browser last, or else as a new guest. */
export function resumeSession(): Promise<void> {
  renewal ??= restoreOrBeGuest()
    .catch((error) => {
      sessionError.value = error;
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
onSavedElsewhere("playerId", resumeQuietly);

/** Changes to a new sign-in. `beforeChange` runs as the present player. If it fails, the new sign-in is ended. */
export async function switchTo(session: NewSession, beforeChange?: () => Promise<void>): Promise<void> {
  try {
    await beforeChange?.();
  } catch (error) {
    discard(session);
    throw error;
  }
  signInEnded.value = false;
  closedAccount.value = null;
  storeToken(session.refreshToken);
  hold(session);
  resumeQuietly();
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
  save("givenUp", shownSignIn);
  try {
    await ending();
  } catch (error) {
    save("givenUp", undefined);
    if (failedWith(error, "TOKEN_MISSING", "TOKEN_INVALID")) resumeQuietly();
    throw error;
  }
  await resumeSession();
}

export const signOut = () =>
  giveUpBy(() => callWithCookie(shownSignIn, accounts.signOut, { refreshToken: storedToken() }));

export function deleteAccount(password: string): Promise<void> {
  const player = me.peek();
  // A banned player gets no access token, so the refresh token is their credential.
  const banned = !player;
  const request = { password, refreshToken: banned ? storedToken() : "" };
  return giveUpBy(async () => {
    const { eraseTime } = await callWithCookie(shownSignIn, accounts.deleteAccount, request, !banned);
    if (eraseTime) closedAccount.value = { eraseMs: timestampMs(eraseTime), guest: player?.guest ?? !password, banned };
  });
}
