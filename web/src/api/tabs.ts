import { failedWith } from "./failures";
import { SharedStream, type Tabs } from "./sharing";
import { credentials, type StreamMethod, watch } from "./transport";

const CROWDED_PAUSE_MS = 3000;
const CROWDED_TRIES = 4;

const channel = new BroadcastChannel("okey101");

const TABS: Tabs = {
  post: (post) => channel.postMessage(post),
  isHidden: () => document.hidden,
  listen(hear, used, closed, signal) {
    channel.addEventListener("message", ({ data }) => hear(data), { signal });
    for (const type of ["pointerdown", "keydown", "focus", "pageshow", "visibilitychange"]) {
      addEventListener(type, used, { signal, capture: true });
    }
    addEventListener("pagehide", closed, { signal });
  },
};

interface Options<Request, Response> {
  name: string;
  method: StreamMethod<Request, Response>;
  resume: () => NoInfer<Request>;
  receive: (response: NoInfer<Response>, first: boolean) => void;
  isOptional?: () => boolean;
}

/** One of the present player's streams, read once for all this browser's tabs. */
export function sharedWatch<Request, Response>({ name, method, resume, ...stream }: Options<Request, Response>) {
  const read = async (
    receive: (response: Response, first: boolean) => void,
    stop: AbortSignal,
    tries = CROWDED_TRIES,
  ): Promise<void> => {
    try {
      await watch(method, resume, receive, stop);
    } catch (error) {
      // Tabs that open together pass the limit for a moment, until all but one have stopped reading.
      if (tries === 1 || !failedWith(error, "TOO_MANY_STREAMS")) throw error;
      await new Promise((resume) => setTimeout(resume, CROWDED_PAUSE_MS));
      await read(receive, stop, tries - 1);
    }
  };
  return new SharedStream({ key: `${credentials.playerId} ${name}`, read, ...stream }, TABS);
}
