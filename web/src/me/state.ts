/** Who I am, and where I sit. Only `WatchMe` sets these, so that all tabs and screens agree. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Friend, Friendship } from "#v1/friends";
import type { MyEvent, MyState, MyUpdate, WatchMeResponse } from "#v1/lobby";
import { sharedWatch } from "../api/tabs";
import { lobby } from "../api/transport";
import { me, myId, resumeQuietly } from "./session";

const RETRY_MS = 3000;

/** Undefined until the server has said. */
export const myState = signal<MyState | undefined>(undefined);
export const myTable = computed(() => myState.value?.table);
export const gamesArePaused = computed(() => myState.value?.maintenance?.newGamesPaused ?? false);
/** Friends and open requests, by player id. */
export const friends = signal<ReadonlyMap<string, Friend>>(new Map());
export const friendsName = (id: string): string => friends.peek().get(id)?.player?.name ?? "";
/** Grows with each line of the rating history, also one of no points. */
export const ratingChanges = signal(0);

export interface News {
  state: MyState;
  /** Undefined if this is the first that the page hears. */
  before?: MyState;
  events: MyEvent[];
  /** This is the tab that was used last. */
  inFront: boolean;
}

function merged(known: ReadonlyMap<string, Friend>, changed: Friend[]): Map<string, Friend> {
  const all = new Map([...known, ...changed.map((friend) => [friend.player?.id ?? "", friend] as const)]);
  return new Map([...all].filter(([, { friendship }]) => friendship !== Friendship.NONE));
}

async function follow(tell: (news: News) => void, stop: AbortSignal): Promise<void> {
  let afterEventId: bigint | undefined;
  const keep = ({ state, friends: changed, events, lastEventId }: MyUpdate, first: boolean) => {
    if (!state || state.player?.id !== me.peek()?.id) return;
    const [before, seen] = [myState.peek(), afterEventId ?? 0n];
    afterEventId = lastEventId;
    batch(() => {
      myState.value = state;
      me.value = state.player;
      ratingChanges.value += events.filter(({ kind }) => kind.case === "ratingChanged").length;
      friends.value = merged(first ? new Map() : friends.peek(), changed);
    });
    tell({ state, before, events: events.filter(({ id }) => id > seen), inFront: stream.leads.peek() });
  };
  const receive = ({ kind }: WatchMeResponse, first: boolean) => {
    if (kind.case === "update") keep(kind.value, first);
  };
  const stream = sharedWatch({ name: "me", method: lobby.watchMe, resume: () => ({ afterEventId }), receive });
  while (!stop.aborted) {
    // It ends only if something is wrong with the sign-in, or with the server.
    await stream.run(stop).catch(resumeQuietly);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

/** Follows whoever is signed in, for as long as the page lives. */
export function followMe(tell: (news: News) => void): void {
  effect(() => {
    const following = new AbortController();
    myState.value = undefined;
    friends.value = new Map();
    if (myId.value) untracked(() => follow(tell, following.signal));
    return () => following.abort();
  });
}
