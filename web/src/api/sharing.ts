/**
 * One stream for all the tabs that want it. Over HTTP/1.1 a browser has six connections to a host, and the server allows
 * a player eight streams. Web Locks would elect a reader, but pages on plain HTTP have none.
 *
 * The tab that was used last, and a shown one before any hidden one, opens the stream and passes each message on. An earlier reader stops when it hears the
 * first, so nothing is missed, but messages can come twice. If the reader goes, or falls silent, the others open it.
 */
import { signal } from "@preact/signals";

/** A stream has a heartbeat every 5 s. */
const SILENCE_MS = 7000;
/** With the player's own two streams, this leaves two connections for calls. */
const MOST_OPTIONAL = 2;

/** What a reader tells the other tabs. `since` is when it began to read, and tells readers apart. */
export type Post = { key: string; since: number; optional: boolean } & News;
type News =
  { kind: "begun"; hidden: boolean } | { kind: "ended" } | { kind: "message"; message: unknown; first: boolean };

/** How a tab reaches the others, and learns that it is being used, shown or hidden. */
export interface Tabs {
  post(post: Post): void;
  listen(hear: (post: Post) => void, used: () => void, closed: () => void, stop: AbortSignal): void;
  isHidden(): boolean;
}

export interface Stream<Message> {
  /** Alike in all the tabs that want the same messages. */
  key: string;
  /** Resolves when the server ends the stream, or `stop` fires. */
  read(receive: (message: Message, first: boolean) => void, stop: AbortSignal): Promise<void>;
  receive(message: Message, first: boolean): void;
  /** It may pause while its tab is hidden, or while other tabs show newer things. */
  isOptional?(): boolean;
}

export class SharedStream<Message> {
  /** This tab is the reader, and so the one that was used last. What only one tab should do is left to it. */
  readonly leads = signal(false);
  private since = 0;
  private reading: AbortController | undefined;
  private silence: number | undefined;
  private readonly newerOptional = new Set<string>();
  private finish = (_error?: unknown) => {};

  constructor(
    private readonly stream: Stream<Message>,
    private readonly tabs: Tabs,
  ) {}

  /** Resolves when the server ends the stream, or `stop` fires. Throws what ended it otherwise. */
  async run(stop: AbortSignal): Promise<void> {
    const listening = new AbortController();
    try {
      await new Promise<void>((resolve, reject) => {
        this.finish = (error) => (error ? reject(error) : resolve());
        if (stop.aborted) return resolve();
        stop.addEventListener("abort", () => resolve(), listening);
        this.tabs.listen(
          (post) => this.hear(post),
          // A tab that is being hidden only drops what is optional.
          () => (this.optional || !this.tabs.isHidden()) && this.lead(),
          () => this.resign(),
          listening.signal,
        );
        this.lead();
      });
    } finally {
      listening.abort();
      this.resign();
    }
  }

  private get optional(): boolean {
    return this.stream.isOptional?.() ?? false;
  }

  private post(news: News): void {
    this.tabs.post({ key: this.stream.key, since: this.since, optional: this.optional, ...news });
  }

  private lead(): void {
    this.newerOptional.clear();
    if (this.optional && this.tabs.isHidden()) this.resign();
    else if (!this.leads.peek()) this.read();
  }

  private read(after = this.since): void {
    this.pause();
    const reading = new AbortController();
    this.reading = reading;
    this.since = Math.max(Date.now(), after + 1) + Math.random();
    this.leads.value = true;
    this.post({ kind: "begun", hidden: this.tabs.isHidden() });
    const pass = (message: Message, first: boolean) => {
      this.post({ kind: "message", message, first });
      this.deliver(message, first);
    };
    const ended = (error?: unknown) => reading.signal.aborted || this.finish(error);
    this.stream.read(pass, reading.signal).then(ended, ended);
  }

  private hear(post: Post): void {
    if (post.key !== this.stream.key) this.makeRoomFor(post);
    else if (post.since < this.since) return;
    else if (post.kind === "message") {
      this.since = post.since;
      this.pause();
      this.silence = setTimeout(() => this.lead(), SILENCE_MS);
      this.deliver(post.message as Message, post.first);
    } else if (post.kind === "ended") this.lead();
    else if (post.hidden && !this.tabs.isHidden()) this.read(post.since);
    else this.leads.value = false;
  }

  private makeRoomFor({ key, since, optional, kind }: Post): void {
    if (kind === "ended") this.newerOptional.delete(key);
    else if (optional && since > this.since) this.newerOptional.add(key);
    if (this.optional && this.newerOptional.size >= MOST_OPTIONAL) this.pause();
  }

  private pause(): void {
    clearTimeout(this.silence);
    this.reading?.abort();
    this.reading = undefined;
    this.leads.value = false;
  }

  private resign(): void {
    if (this.reading) this.post({ kind: "ended" });
    this.pause();
  }

  /** A fault of the receiver must be seen, and not pass for a broken connection. */
  private deliver(message: Message, first: boolean): void {
    try {
      this.stream.receive(message, first);
    } catch (error) {
      reportError(error);
    }
  }
}
