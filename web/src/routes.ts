import { signal } from "@preact/signals";
import { load, save } from "./storage";

const readHash = () => location.hash.replace(/^#\/?/, "").split("/");

/** The parts of the address after `#/`. Ids and codes are URL-safe as they come. */
export const route = signal(readHash());
const ACCOUNT_PAGE = /^#\/(sign-in|reset-password|account)$/;
addEventListener("hashchange", ({ oldURL }) => {
  const left = new URL(oldURL).hash;
  if (!ACCOUNT_PAGE.test(left)) save("cameFrom", left, "sessionStorage");
  route.value = readHash();
});

export const links = {
  home: "#/",
  account: "#/account",
  signIn: "#/sign-in",
  resetPassword: "#/reset-password",
  friends: "#/friends",
  games: "#/games",
  leaderboard: "#/leaderboard",
  profile: (playerId: string) => `#/profile/${playerId}`,
  replay: (gameId: string) => `#/replay/${gameId}`,
  review: (gameId: string) => `#/review/${gameId}`,
  /** With the code, a player who has got up from a private table can still see it. */
  table: ({ id, invitationCode = "" }: { id: string; invitationCode?: string }) =>
    `#/table/${id}${invitationCode && `/${invitationCode}`}`,
  /** To the seat opposite a player. It outlives the hold on that seat. */
  partner: (table: { id: string; invitationCode: string }, playerId: string, seatCode: string) =>
    `#/table/${table.id}/${table.invitationCode}/partner/${playerId}/${seatCode}`,
};

/** Where to go after signing in or registering: back to the table or invitation that the player came from, or home. */
export function linkAfterSignIn(): string {
  const left = load<string>("cameFrom", "sessionStorage");
  return left?.startsWith("#/table/") ? left : links.home;
}

export function go(link: string): void {
  location.hash = link;
}
