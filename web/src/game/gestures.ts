/** Dragging and tapping. Elements say what they are with `data-place`: `slot:3`, `meld:0`, `stock`, `offer`… */
import { signal } from "@preact/signals";
import { RunEnd } from "#v1/tiles";
import { faceOf } from "../tiles";
import type { Controls } from "./controls";
import { departFrom, liftedCopy } from "./flights";
import type { Piece } from "./slots";
import { clack } from "./sounds";

const DRAG_THRESHOLD_PX = 6;

interface Place {
  name: string;
  index: number;
  element: HTMLElement;
}

/** The place from which a tile is being dragged. */
export const dragged = signal<string | undefined>(undefined);

export function placeOf(target: EventTarget | null): Place | undefined {
  const element = target instanceof Element ? target.closest<HTMLElement>("[data-place]") : null;
  const [name, index] = element?.dataset.place?.split(":") ?? [];
  return element && name ? { name, index: Number(index), element } : undefined;
}

function endAt({ element }: Place, x: number): RunEnd {
  const { left, width } = element.getBoundingClientRect();
  return x < left + width / 2 ? RunEnd.LOW : RunEnd.HIGH;
}

function put(controls: Controls, piece: Piece, place: Place, end: RunEnd): void {
  const { rack } = controls;
  const from = rack.slotOf(piece.id);
  rack.selected.value = undefined;
  if (from === undefined) return;
  if (place.name === "slot") {
    rack.move(from, place.index);
    clack();
  } else if (place.name === "discard") controls.discard(piece);
  else if (place.name === "indicator") controls.finishWith(piece);
  else if (place.name === "meld") controls.layOff(piece, place.index, end);
  else if (place.name === "offer" && piece.face === faceOf(controls.view?.round?.turn?.owed)) controls.giveBack();
}

/** A click, a tap, or Enter on a focused place. */
export function tap(controls: Controls, event: MouseEvent): void {
  const { rack } = controls;
  const [place, held] = [placeOf(event.target), rack.selectedPiece];
  const owed = controls.view?.round?.turn?.owed;
  if (!place) rack.selected.value = undefined;
  else if (place.name === "stock") controls.get("stock");
  else if (place.name === "offer" && !owed) controls.get("offer");
  else if (held) {
    const byKeyboard = event.detail === 0;
    const keyedEnd = event.shiftKey ? RunEnd.LOW : RunEnd.HIGH;
    // A tap on another tile picks that one instead: only a key pushes tiles aside.
    const other = place.name === "slot" && !byKeyboard ? rack.slots.peek()[place.index] : undefined;
    if (other && other.id !== held.id) rack.selected.value = other.id;
    else {
      departFrom(document.querySelector(`[data-piece="${held.id}"]`));
      put(controls, held, place, byKeyboard ? keyedEnd : endAt(place, event.clientX));
    }
  } else if (place.name === "slot") rack.selected.value = rack.slots.peek()[place.index]?.id;
}

function swallowNextClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}

/** Chromium takes a quick drag for a fling, even where nothing scrolls, and drops the next tap to stop it. */
export function preventFling(move: TouchEvent): void {
  if (dragged.peek() && move.cancelable) move.preventDefault();
}

export function press(controls: Controls, down: PointerEvent): void {
  const source = placeOf(down.target);
  if (!source || !down.isPrimary || down.button !== 0) return;
  const piece = source.name === "slot" ? controls.rack.slots.peek()[source.index] : undefined;
  const pile = source.name === "stock" || source.name === "offer" ? source.name : undefined;
  const tile = piece
    ? document.querySelector(`[data-piece="${piece.id}"] .tile`)
    : pile && source.element.querySelector(".tile");
  if (!tile) return;

  const listening = new AbortController();
  let copy: HTMLElement | undefined;
  let over: Place | undefined;

  const hover = (place: Place | undefined) => {
    over?.element.removeAttribute("data-over");
    over = place;
    over?.element.setAttribute("data-over", "");
  };
  const follow = ({ clientX, clientY, pointerId }: PointerEvent) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (pointerId !== down.pointerId || (!copy && Math.hypot(x, y) < DRAG_THRESHOLD_PX)) return;
    if (!copy) {
      copy = liftedCopy(tile);
      copy.classList.add("dragged");
      dragged.value = source.element.dataset.place;
      controls.rack.selected.value = piece?.id;
    }
    copy.style.translate = `${x}px ${y}px`;
    hover(placeOf(document.elementFromPoint(clientX, clientY)));
  };
  const release = (up: PointerEvent) => {
    if (up.pointerId !== down.pointerId) return;
    listening.abort();
    if (!copy) return;
    const target = up.type === "pointerup" ? over : undefined;
    departFrom(copy);
    copy.remove();
    hover(undefined);
    swallowNextClick();
    controls.rack.selected.value = undefined;
    if (piece && target) put(controls, piece, target, endAt(target, up.clientX));
    else if (pile && target?.name === "slot") controls.get(pile, target.index);
    else if (pile && target?.name === pile) controls.get(pile);
    // After the next drawing, so that the dropped tile appears in its new slot and does not slide there.
    requestAnimationFrame(() => requestAnimationFrame(() => (dragged.value = undefined)));
  };
  addEventListener("pointermove", follow, listening);
  addEventListener("pointerup", release, listening);
  addEventListener("pointercancel", release, listening);
}
