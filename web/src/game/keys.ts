import { OpeningStyle } from "#v1/round";
import type { Word } from "../words";
import type { Controls } from "./controls";
import { placeOf } from "./gestures";
import { COLUMNS, SLOT_COUNT } from "./slots";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

const focus = (selector: string) => document.querySelector<HTMLElement>(selector)?.focus();

function discardChosen(controls: Controls): void {
  const place = placeOf(document.activeElement);
  const piece = controls.rack.selectedPiece ?? (place?.name === "slot" && controls.rack.slots.peek()[place.index]);
  if (piece) controls.discard(piece);
}

export const SHORTCUTS: [key: string, meaning: Word, act: (controls: Controls) => void][] = [
  ["D", "draw", (controls) => controls.get("stock")],
  ["T", "take", (controls) => controls.get("offer")],
  ["X", "discard", discardChosen],
  ["M", "toMelds", () => focus(document.querySelector(".meld.lit") ? ".meld.lit" : "button.meld")],
  ["S", "sortMelds", (controls) => controls.sort(OpeningStyle.MELDS)],
  ["C", "sortPairs", (controls) => controls.sort(OpeningStyle.PAIRS)],
  ["O", "openMelds", (controls) => controls.open(OpeningStyle.MELDS)],
  ["P", "openPairs", (controls) => controls.open(OpeningStyle.PAIRS)],
  ["L", "layOffAll", (controls) => controls.layOffAll()],
  ["G", "collect", (controls) => controls.collect()],
  ["B", "giveBack", (controls) => controls.giveBack()],
];

function step(controls: Controls, by: number, carrying: boolean): void {
  const place = placeOf(document.activeElement);
  if (place?.name === "meld" && Math.abs(by) === 1) {
    const melds = [...document.querySelectorAll<HTMLElement>("button.meld")];
    melds.at((melds.indexOf(place.element) + by) % melds.length)?.focus();
  } else if (place?.name === "slot") {
    const to = (place.index + by + SLOT_COUNT) % SLOT_COUNT;
    if (carrying) controls.rack.move(place.index, to);
    focus(`[data-place="slot:${to}"]`);
  } else focus('.slot[tabindex="0"]');
}

export function pressKey(controls: Controls, event: KeyboardEvent): void {
  const typing = event.target instanceof Element && event.target.closest("input, dialog, .chat");
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const by = STEPS[event.key];
  const shortcut = SHORTCUTS.find(([key]) => key === event.key.toUpperCase());
  if (by) step(controls, by, event.shiftKey);
  else if (shortcut && !event.repeat) shortcut[2](controls);
  else if (event.key === "Escape") controls.rack.selected.value = undefined;
  else return;
  event.preventDefault();
}
