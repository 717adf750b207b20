/** What the shared components need from the app that shows them: the web table, or the console. */
import type { ComponentType } from "preact";

interface App {
  /** Deleted players are left out. */
  players(ids: string[]): Promise<ReadonlyMap<string, { name: string }>>;
  /** The player who is signed in, if any. */
  own(): { id: string; name: string } | undefined;
  /** A name that leads to more about its player. */
  PlayerName: ComponentType<{ player: { id: string; name: string }; gameId?: string }>;
  /** Says why a call failed. */
  explain(error: unknown): string;
}

export let app: App;

/** Call it before anything is drawn. */
export function setApp(chosen: App): void {
  app = chosen;
}
