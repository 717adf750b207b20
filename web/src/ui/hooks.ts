import { useEffect, useMemo, useState } from "preact/hooks";
import { attempt, clearNotice } from "./notices";

/** The answer to a question that is asked again whenever `keys` change. */
export function useAnswer<T>(ask: () => Promise<T>, keys: unknown[]): { value?: T; error?: unknown } {
  const [answer, setAnswer] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer({ value }),
      (error) => wanted && setAnswer({ error }),
    );
    return () => {
      wanted = false;
    };
  }, keys);
  return answer;
}

/** An object that runs for as long as the component is shown. */
export function useRunning<T extends { run(stop: AbortSignal): unknown }>(make: () => T): T {
  const made = useMemo(make, []);
  useEffect(() => {
    const controller = new AbortController();
    made.run(controller.signal);
    return () => controller.abort();
  }, [made]);
  return made;
}

/** Like `attempt`, and says whether one is under way, for disabling buttons. */
export function useAttempt(): [boolean, (action: () => Promise<unknown>) => Promise<boolean>] {
  const [busy, setBusy] = useState(false);
  return [
    busy,
    (action) => {
      setBusy(true);
      clearNotice();
      return attempt(action).finally(() => setBusy(false));
    },
  ];
}

/** The whole seconds until a moment of `performance.now()`, counting down. */
export function useSecondsUntil(moment: number | undefined): number | undefined {
  const read = () => (moment === undefined ? undefined : Math.max(0, Math.ceil((moment - performance.now()) / 1000)));
  const [, setSeconds] = useState(read);
  useEffect(() => {
    if (moment === undefined) return;
    const timer = setInterval(() => setSeconds(read()), 200);
    return () => clearInterval(timer);
  }, [moment]);
  return read();
}
