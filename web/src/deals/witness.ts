/** Holds the server to its commitment: each deal, once revealed, must be the one that this browser was shown. */
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type { GameUpdate, GameView } from "#v1/game";
import type { RoundResult } from "#v1/round";
import { load, save } from "../storage";
import { type Face, faceOf, facesOf, sameFaces } from "../tiles";
import { checkStart, EVIDENCE_KEY, type StartCheck, wasStartedHere } from "./sealedStart";
import { dealRound, earlierSecret, HAND_SIZE, STOCK_SIZE } from "./shuffle";

const MOST_ROUNDS = 21;

export type Verdict =
  "verified" | "notChecked" | "chosenDeal" | "wrongCommitment" | "wrongStart" | "wrongShuffle" | "wrongTiles";

interface SeenRound {
  indicator?: Face;
  hand?: { seat: number; faces: Face[] };
  /** By place in the stock. */
  draws: Record<number, Face>;
}

/** Bytes are in hex. It is stored, so that a reload forgets nothing. */
interface DealEvidence {
  gameId: string;
  commitment?: string;
  entropy?: string[];
  start?: StartCheck;
  rounds: Record<number, SeenRound>;
}

/** Anyone can catch a false deal, but only a browser whose bytes are in the shuffle can vouch for a true one. */
export class Witness {
  private readonly seen: DealEvidence;

  constructor(gameId: string) {
    const kept = load<DealEvidence>(EVIDENCE_KEY);
    this.seen = kept?.gameId === gameId ? kept : { gameId, rounds: {} };
  }

  /** Start was pressed here, and nothing of the game has been seen yet. */
  get awaitsFirstDeal(): boolean {
    return wasStartedHere(this.seen.gameId) && this.seen.entropy === undefined;
  }

  /** Compares the game with this browser's Start. The first result is kept, because the next Start replaces that one. */
  startCheck(view: GameView): StartCheck {
    this.seen.start ??= checkStart(this.seen.gameId, view);
    return this.seen.start;
  }

  observe({ view, events }: GameUpdate): void {
    if (!view?.round) return;
    const { round, seat } = view;
    this.seen.commitment ??= bytesToHex(view.commitment);
    this.seen.entropy ??= view.entropy.map(bytesToHex);
    this.startCheck(view);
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
    save(EVIDENCE_KEY, this.seen);
  }

  judge(result: RoundResult, view: GameView): Verdict {
    if (view.chosenDeals) return "chosenDeal";
    const { gameId, commitment = bytesToHex(view.commitment), rounds } = this.seen;
    const { mismatch, counted } = this.startCheck(view);
    if (mismatch) return "wrongStart";
    const { roundNumber, secret, deal: revealed } = result;
    const entropy = this.seen.entropy ?? view.entropy.map(bytesToHex);
    const possible = roundNumber >= 1 && roundNumber <= MOST_ROUNDS;
    if (!possible || bytesToHex(earlierSecret(secret, roundNumber)) !== commitment) return "wrongCommitment";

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
    return counted && hand ? "verified" : "notChecked";
  }
}
