import { useEffect, useRef, useState } from "preact/hooks";
import type { ChatLine, SendChatRequest } from "#v1/lobby";
import { ChatMode } from "#v1/rules";
import { nameOf } from "../api/players";
import { me } from "../api/session";
import { call, lobby } from "../api/transport";
import { Confirm } from "../ui/Dialog";
import { useAttempt } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { attempt, tell } from "../ui/notices";
import { t } from "../words";
import { muted, PHRASES, textOf } from "./chatLog";
import type { Room } from "./room";

const MOST_CHARACTERS = 280;

function Line({ line }: { line: ChatLine }) {
  const [reporting, setReporting] = useState(false);
  const { id = "", name = "" } = line.player ?? {};
  const report = () =>
    attempt(async () => {
      setReporting(false);
      await call(lobby.reportChat, { tableId: line.tableId, chatLineId: line.id });
      tell(t("reported"));
    });
  return (
    <li>
      <p>
        <bdi class="speaker">{name}</bdi> <bdi class="said">{textOf(line)}</bdi>
      </p>
      {id !== me.value?.id && (
        <>
          <IconButton icon="muted" label={t("mute", { name })} onClick={() => (muted.value = [...muted.value, id])} />
          <IconButton icon="flag" label={t("report")} onClick={() => setReporting(true)} />
        </>
      )}
      {reporting && (
        <Confirm
          title={t("reportTitle")}
          text={`${name}: ${textOf(line)}`}
          action={t("report")}
          onConfirm={report}
          onClose={() => setReporting(false)}
        />
      )}
    </li>
  );
}

/** With `onClose` it lies over the game. */
export function Chat({ room, onClose }: { room: Room; onClose?: () => void }) {
  const [draft, setDraft] = useState("");
  const [busy, run] = useAttempt();
  const list = useRef<HTMLOListElement>(null);
  const { lines } = room.chat;
  const table = room.table.value;
  useEffect(() => {
    room.chat.markRead();
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines.at(-1)]);

  const say = (content: SendChatRequest["content"]) =>
    run(() => call(lobby.sendChat, { tableId: room.tableId, content }));
  const submit = async (event: Event) => {
    event.preventDefault();
    if (await say({ case: "text", value: draft.trim() })) setDraft((now) => (now === draft ? "" : now));
  };
  const mutedHere = muted.value.filter((id) => table?.seats.some(({ player }) => player?.id === id));
  return (
    <section class={onClose ? "chat card floating" : "chat card"} aria-label={t("chat")}>
      <header>
        <h2>{t("chat")}</h2>
        {onClose && <IconButton icon="close" label={t("close")} onClick={onClose} />}
      </header>
      <ol ref={list} aria-live="polite">
        {lines.map((line) => (
          <Line key={String(line.id)} line={line} />
        ))}
      </ol>
      {mutedHere.map((id) => (
        <button
          type="button"
          key={id}
          class="link"
          onClick={() => (muted.value = muted.value.filter((each) => each !== id))}
        >
          {t("unmute", { name: nameOf(id) })}
        </button>
      ))}
      <div class="phrases">
        {[...PHRASES].map(([phrase, word]) => (
          <button type="button" key={word} class="small" onClick={() => say({ case: "phrase", value: phrase })}>
            {t(word)}
          </button>
        ))}
      </div>
      {table?.rules?.chat === ChatMode.FREE && (
        <form onSubmit={submit}>
          <input
            value={draft}
            maxLength={MOST_CHARACTERS}
            placeholder={t("message")}
            aria-label={t("message")}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <button type="submit" disabled={busy || !draft.trim()}>
            {t("send")}
          </button>
        </form>
      )}
    </section>
  );
}
