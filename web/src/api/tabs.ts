import type { Timestamp } from "@bufbuild/protobuf/wkt";
import { lobbyClock, type ServerClock } from "./clock";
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
  /** The clock that learns from the server times in this stream. */
  clock?: ServerClock;
}

type Streamed = { kind: { case?: string; value?: unknown } };

/** The time in a heartbeat or in a game's update. */
function serverTimeOf({ kind }: Streamed): Timestamp | undefined {
  if (kind.case === "heartbeat") return kind.value as Timestamp;
  return (kind.value as { view?: { serverTime?: Timestamp } } | undefined)?.view?.serverTime;
}

/** One of the present player's streams, read once for all this browser's tabs. */
export function sharedWatch<Request, Response extends Streamed>(options: Options<Request, Response>) {
  const { name, method, isOptional, clock = lobbyClock } = options;
  let observe = clock.observer();
  const resume = () => {
    observe = clock.observer();
    return options.resume();
  };
  const deliver = (response: Response, first: boolean) => {
    const serverTime = serverTimeOf(response);
    if (serverTime) observe(serverTime);
    options.receive(response, first);
  };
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
  return new SharedStream({ key: `${credentials.playerId} ${name}`, read, receive: deliver, isOptional }, TABS);
}
