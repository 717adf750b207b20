import { signal } from "@preact/signals";

const readHash = () => location.hash.replace(/^#\/?/, "").split("/");

/** The parts of the address after `#/`. Ids and codes are URL-safe as they come. */
export const route = signal(readHash());
addEventListener("hashchange", () => {
  route.value = readHash();
});

export const links = {
  home: "#/",
  account: "#/account",
  leaderboard: "#/leaderboard",
  profile: (playerId: string) => `#/profile/${playerId}`,
  replay: (gameId: string) => `#/replay/${gameId}`,
  table: (tableId: string, invitationCode = "") => `#/table/${tableId}${invitationCode && `/${invitationCode}`}`,
};

export function go(link: string): void {
  location.hash = link;
}
