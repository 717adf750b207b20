/** Holds the server to its commitment: each deal, once revealed, must be the one that this browser was shown. */
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import type { GameUpdate, GameView } from "#v1/game";
import { type Table, TableStatus } from "#v1/lobby";
import type { RoundResult } from "#v1/round";
import { load, save } from "../storage";
import { type Face, faceOf, facesOf, sameFaces } from "../tiles";
import { dealRound, earlierSecret, HAND_SIZE, STOCK_SIZE } from "./shuffle";

const MOST_ROUNDS = 21;

export type Verdict =
  "verified" | "notChecked" | "chosenDeal" | "wrongCommitment" | "wrongEntropy" | "wrongShuffle" | "wrongTiles";

interface SeenRound {
  indicator?: Face;
  hand?: { seat: number; faces: Face[] };
  /** By place in the stock. */
  draws: Record<number, Face>;
}

/** Bytes are in hex. It is stored, so that a reload forgets nothing. */
interface Testimony {
  gameId: string;
  commitment?: string;
  ownEntropy?: string;
  /** The table said, as the game began, that those bytes count and not another device's. */
  ownEntropyCounts?: boolean;
  entropy?: string[];
  rounds: Record<number, SeenRound>;
}

// Also in memory, for browsers that block storage.
let pledged: Testimony | undefined;

function testimonyOf(gameId: string): Testimony {
  return [load<Testimony>("deals"), pledged].find((kept) => kept?.gameId === gameId) ?? { gameId, rounds: {} };
}

/** The random bytes for a Start. Bytes that the server has seen never serve a commitment that it made afterwards. */
export function pledge(table: Table): Uint8Array {
  const commitment = bytesToHex(table.commitment);
  const earlier = testimonyOf(table.gameId);
  const ownEntropy = (earlier.commitment === commitment && earlier.ownEntropy) || bytesToHex(randomBytes(32));
  pledged = { gameId: table.gameId, commitment, ownEntropy, rounds: {} };
  save("deals", pledged);
  return hexToBytes(ownEntropy);
}

/** Call it with each copy of the table, before its game is shown. */
export function confirmPledge(table: Table): void {
  if (table.status === TableStatus.WAITING || !table.ownEntropy) return;
  const kept = testimonyOf(table.gameId);
  if (kept.ownEntropyCounts || kept.ownEntropy !== bytesToHex(table.ownEntropy)) return;
  pledged = { ...kept, ownEntropyCounts: true };
  save("deals", pledged);
}

/** A player who gets up before the game has no part in its shuffle. */
export function withdrawPledge(): void {
  pledged = undefined;
  save("deals", undefined);
}

/** Anyone can catch a false deal, but only a browser whose bytes are in the shuffle can vouch for a true one. */
export class Witness {
  private readonly seen: Testimony;

  constructor(gameId: string) {
    this.seen = testimonyOf(gameId);
  }

  /** Start was pressed here, and nothing of the game has been seen yet. */
  get awaitsFirstDeal(): boolean {
    return this.seen.ownEntropy !== undefined && this.seen.entropy === undefined;
  }

  observe({ view, events }: GameUpdate): void {
    if (!view?.round) return;
    const { round, seat } = view;
    this.seen.commitment ??= bytesToHex(view.commitment);
    this.seen.entropy ??= view.entropy.map(bytesToHex);
    const seen = this.seen.rounds[view.roundNumber] ?? { indicator: faceOf(round.indicator), draws: {} };
    this.seen.rounds[view.roundNumber] = seen;
    if (seat === undefined) return;
    const held = round.handSizes.reduce((sum, size) => sum + size, 0);
    if (round.discards.length === 0 && held === 4 * HAND_SIZE + 1) seen.hand ??= { seat, faces: facesOf(view.hand) };
    let place = STOCK_SIZE - round.stockSize;
    for (const { kind } of events.toReversed()) {
      if (kind.case === "roundStarted") break;
      if (kind.case !== "movePlayed" || kind.value.move?.kind.case !== "draw") continue;
      place--;
      if (kind.value.drawn) seen.draws[place] = faceOf(kind.value.drawn);
    }
    save("deals", this.seen);
  }

  judge(result: RoundResult, view: GameView): Verdict {
    if (view.chosenDeals) return "chosenDeal";
    const { gameId, commitment = bytesToHex(view.commitment), ownEntropy, ownEntropyCounts, rounds } = this.seen;
    const { roundNumber, secret, deal: revealed } = result;
    const entropy = this.seen.entropy ?? view.entropy.map(bytesToHex);
    const possible = roundNumber >= 1 && roundNumber <= MOST_ROUNDS;
    if (!possible || bytesToHex(earlierSecret(secret, roundNumber)) !== commitment) return "wrongCommitment";
    const tookPart = ownEntropy !== undefined && entropy.includes(ownEntropy);
    if (ownEntropyCounts && !tookPart) return "wrongEntropy";

    const due = dealRound(secret, gameId, roundNumber, entropy.map(hexToBytes));
    const asRevealed =
      revealed &&
      faceOf(revealed.indicator) === due.indicator &&
      facesOf(revealed.stock).join() === due.stock.join() &&
      due.hands.every((hand, seat) => sameFaces(hand, facesOf(revealed.hands[seat]?.tiles ?? [])));
    if (!asRevealed) return "wrongShuffle";

    const { indicator = due.indicator, hand, draws = {} } = rounds[roundNumber] ?? {};
    const asSeen =
      indicator === due.indicator &&
      (!hand || sameFaces(hand.faces, due.hands[hand.seat] ?? [])) &&
      Object.entries(draws).every(([place, face]) => due.stock[Number(place)] === face);
    if (!asSeen) return "wrongTiles";
    return tookPart && hand ? "verified" : "notChecked";
  }
}
