import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "okey101.";

/** What `sessionStorage` keeps is one tab's own, and outlives only a reload. */
type Place = "localStorage" | "sessionStorage";

/** Values that could not be saved, because storage is blocked or full. They last until a reload. */
const unsaved = new Map<string, string>();

export function load<T>(key: string, place: Place = "localStorage"): T | undefined {
  try {
    return JSON.parse(unsaved.get(place + key) ?? window[place].getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function save(key: string, value: unknown, place: Place = "localStorage"): void {
  const text = JSON.stringify(value ?? null);
  try {
    window[place].setItem(PREFIX + key, text);
    unsaved.delete(place + key);
  } catch {
    unsaved.set(place + key, text);
  }
}

/** Calls `listener` whenever another tab saves under `key`. */
export function onSavedElsewhere(key: string, listener: () => void, signal?: AbortSignal): void {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener(), { signal });
}

/** A signal that outlives the page. In `localStorage`, all tabs share its value. */
export function stored<T>(key: string, initial: T, place: Place = "localStorage"): Signal<T> {
  const kept = signal(load<T>(key, place) ?? initial);
  let adopting = false;
  effect(() => {
    const { value } = kept;
    if (!adopting) save(key, value, place);
  });
  onSavedElsewhere(key, () => {
    adopting = true;
    kept.value = load<T>(key, place) ?? initial;
    adopting = false;
  });
  return kept;
}
