import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "okey101.";

export function load<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value ?? null));
  } catch {
    // Storage is blocked or full. The page works on, and forgets at a reload.
  }
}

/** Calls `listener` whenever another tab saves under `key`. */
export function onSavedElsewhere(key: string, listener: () => void): void {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
}

/** A signal that outlives the page. */
export function stored<T>(key: string, initial: T): Signal<T> {
  const kept = signal(load<T>(key) ?? initial);
  effect(() => save(key, kept.value));
  return kept;
}
