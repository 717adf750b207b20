import { type Reason, RefusedError } from "@okey101/client";
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { app } from "../app";
import { t, type Word } from "../words";

const SHOWN_MS = 4500;
const READING_MS_PER_LETTER = 60;

const notice = signal<{ text: string; bad: boolean } | undefined>(undefined);
let timer: number | undefined;

export function tell(text: string, bad = false): void {
  notice.value = { text, bad };
  clearTimeout(timer);
  timer = setTimeout(clearNotice, Math.max(SHOWN_MS, READING_MS_PER_LETTER * text.length));
}

export function clearNotice(): void {
  notice.value = undefined;
}

/** The person thought better of it, which is no failure. */
export class Cancelled extends Error {}

/** A handler for `catch`, for reasons whose usual words do not fit this call. */
export function explainAs(words: Partial<Record<Reason, Word>>): (error: unknown) => never {
  return (error) => {
    const word = error instanceof RefusedError && error.reason && words[error.reason];
    if (!word) throw error;
    tell(t(word), true);
    throw new Cancelled();
  };
}

/** Runs what a person asked for, and tells them why if it fails. */
export async function attempt(action: () => Promise<unknown>): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    if (!(error instanceof Cancelled)) tell(app.explain(error), true);
    return false;
  }
}

export function Notices({ offline }: { offline?: boolean }) {
  const layer = useRef<HTMLDivElement>(null);
  const shown = notice.value;
  useEffect(() => {
    // Opened anew each time, so that it lies above any dialog.
    layer.current?.togglePopover?.(false);
    layer.current?.togglePopover?.(true);
  }, [shown]);
  return (
    <div class="notices" popover="manual" role="alert" ref={layer}>
      {offline && <p class="notice offline">{t("reconnecting")}</p>}
      {shown && <p class={shown.bad ? "notice bad" : "notice"}>{shown.text}</p>}
    </div>
  );
}
