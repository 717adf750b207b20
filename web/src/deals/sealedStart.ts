/**
 * The sealed Start of docs/deals.md. The browser sends the hash of its random bytes, and reveals the bytes only after
 * it has stored all four seals. No seat can then choose its bytes after seeing this player's.
 */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import type { GameView } from "#v1/game";
import { type Table, TableStatus } from "#v1/lobby";
import { load, save } from "../storage";

const KEY = "start";
/** Where `Witness` keeps what it has seen of a game. */
export const EVIDENCE_KEY = "deals";

/** This browser's latest Start. Bytes are in hex. It is read from storage each time, because all tabs share it. */
interface Start {
  tableId: string;
  /** The Start is for the game after this one. */
  lastGameId: string;
  entropy: string;
  /** The bytes of earlier Starts for this game, which were revealed before the start failed. */
  spent: string[];
  /** What the table showed when the Starts were fixed. It is written once. */
  fixed?: { version: number; gameId: string; commitment: string; seat: number; seals: string[]; matchmade: boolean };
  /** The table went back to waiting after the Starts were fixed. */
  failed?: boolean;
  /** The id of the game that began after this Start. */
  begunGameId?: string;
}

/** How a game compares with this browser's Start. Only a mismatch proves that the server cheated. */
export interface StartCheck {
  mismatch: boolean;
  /** This browser's bytes are in the shuffle. */
  counted: boolean;
  /** The player's bytes are not in the shuffle, though they should be. */
  ownLeftOut: boolean;
  /** The other seats that sealed bytes and did not reveal them. */
  withheldSeats: number[];
  failedAfterReveal: boolean;
}

const sealOf = (entropy: string) => bytesToHex(sha256(hexToBytes(entropy)));
const isRevealed = ({ fixed, entropy }: Start) => fixed?.seals[fixed.seat] === sealOf(entropy);

/** The Start at that table, unless its game has begun. */
function pendingStart(tableId: string): Start | undefined {
  const start = load<Start>(KEY);
  return start?.tableId === tableId && start.begunGameId === undefined ? start : undefined;
}

/** Returns the seal to send with a Start, or undefined if this copy of the table is older than the fixed Starts. */
export function sealForStart({ id: tableId, lastGameId, version, commitment }: Table): Uint8Array | undefined {
  const latest = load<Start>(KEY)?.fixed;
  if (latest?.commitment === bytesToHex(commitment) && version <= latest.version) return undefined;
  const earlier = pendingStart(tableId);
  // Only a player's first Start counts, so a repeat must carry the same seal.
  if (earlier && !earlier.fixed) return hexToBytes(sealOf(earlier.entropy));
  const entropy = bytesToHex(randomBytes(32));
  const spent = earlier ? [...earlier.spent, ...(isRevealed(earlier) ? [earlier.entropy] : [])] : [];
  save(KEY, { tableId, lastGameId, entropy, spent } satisfies Start);
  // A server that repeats a game's id must not inherit that game's verdict.
  save(EVIDENCE_KEY, undefined);
  return hexToBytes(sealOf(entropy));
}

/** Records what a copy of the player's table says about their Start. Returns the bytes if they may be revealed now. */
export function trackStart(table: Table, seat: number): Uint8Array | undefined {
  const start = pendingStart(table.id);
  if (!start || table.version < (start.fixed?.version ?? 0)) return undefined;
  const { status, gameId, matchmade, lastGameId } = table;
  if (start.fixed && lastGameId !== start.lastGameId) {
    // The whole game was played while this browser was closed.
    save(KEY, { ...start, begunGameId: start.fixed.gameId });
  } else if (status === TableStatus.PLAYING) {
    if (gameId !== start.lastGameId) save(KEY, { ...start, begunGameId: gameId });
  } else if (status === TableStatus.WAITING) {
    if (start.fixed) save(KEY, { ...start, failed: true });
  } else if (table.entropySeals.length === 4 && !start.failed) {
    const [commitment, seals] = [bytesToHex(table.commitment), table.entropySeals.map(bytesToHex)];
    const shown = { gameId, commitment, seat, seals, matchmade };
    const fixed = start.fixed ?? { ...shown, version: Number(table.version) };
    save(KEY, { ...start, lastGameId, fixed });
    const isUnchanged = JSON.stringify({ ...shown, version: fixed.version }) === JSON.stringify(fixed);
    if (isUnchanged && isRevealed({ ...start, fixed })) return hexToBytes(start.entropy);
  }
  return undefined;
}

/** Whether this browser has revealed bytes at that table, and no game has begun since. */
export function revealedInVain(tableId: string): boolean {
  const start = pendingStart(tableId);
  return start !== undefined && (start.spent.length > 0 || isRevealed(start));
}

const isFor = (start: Start | undefined, gameId: string) =>
  start?.begunGameId === gameId || start?.fixed?.gameId === gameId;

export const wasStartedHere = (gameId: string): boolean => isFor(load<Start>(KEY), gameId);

export function checkStart(gameId: string, view: GameView): StartCheck {
  const [latest, entropy] = [load<Start>(KEY), view.entropy.map(bytesToHex)];
  const counted = latest !== undefined && entropy.includes(latest.entropy);
  const hasSpentBytes = latest?.spent.some((bytes) => entropy.includes(bytes)) ?? false;
  const start = counted || isFor(latest, gameId) ? latest : undefined;
  // After a failed start, the next one may have been made without this browser.
  const wasRetried = !counted && (start?.failed || (start?.fixed?.matchmade && start.fixed.gameId !== gameId));
  const fixed = wasRetried ? undefined : start?.fixed;
  const unmatched = [0, 1, 2, 3].filter(
    (seat) => fixed?.seals[seat] && fixed.seals[seat] !== sealOf(entropy[seat] ?? ""),
  );
  const differs =
    fixed !== undefined &&
    (fixed.gameId !== gameId ||
      fixed.commitment !== bytesToHex(view.commitment) ||
      fixed.seat !== (view.seat ?? fixed.seat) ||
      entropy.length !== 4 ||
      entropy.some((bytes, seat) => bytes && sealOf(bytes) !== fixed.seals[seat]));
  const isStarter = view.seat !== undefined && !view.seats[view.seat]?.substitute;
  return {
    mismatch: hasSpentBytes || differs,
    counted,
    ownLeftOut: isStarter && !counted && (start !== undefined || !entropy[view.seat ?? 0]),
    withheldSeats: unmatched.filter((seat) => seat !== fixed?.seat && !entropy[seat]),
    failedAfterReveal: start !== undefined && (start.spent.length > 0 || Boolean(wasRetried && isRevealed(start))),
  };
}
