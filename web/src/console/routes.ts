import { signal } from "@preact/signals";
import { version } from "./session";

/** The parts of the address after `#/`. The search parameters' parser decodes them, because it never throws. */
const readHash = () =>
  location.hash
    .replace(/^#\/?/, "")
    .split("/")
    .map((part) => new URLSearchParams(`part=${part}`).get("part") ?? "");

export const route = signal(readHash());
addEventListener("hashchange", () => {
  route.value = readHash();
  scrollTo(0, 0);
});

/** A link only shows something. No address makes the console act. */
export const link = (...parts: (string | bigint)[]): string =>
  `#/${parts.map((part) => encodeURIComponent(String(part))).join("/")}`;

/** Reads the screen again if it is the one at that address, where a link would do nothing. */
export function reloadIfShown(address: string): void {
  if (address === location.hash) version.value++;
}
