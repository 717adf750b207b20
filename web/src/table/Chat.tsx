import type { ChatLine, SendChatRequest } from "@okey101/client/v1/lobby";
import { ChatMode } from "@okey101/client/v1/rules";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lobby } from "../client";
import { PlayerName } from "../friends/PlayerMenu";
import { me } from "../me/session";
import { useAttempt } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { attempt, tell } from "../ui/notices";
import { confirm } from "../ui/questions";
import { t } from "../words";
import { PHRASES, textOf } from "../words/chat";
import { isMuted, toggleMute } from "./chatLog";
import type { Room } from "./room";

const MOST_CHARACTERS = 280;
const NEAR_END_PX = 24;

function Line({ line }: { line: ChatLine }) {
  const { id = "", name = "" } = line.player ?? {};
  const muted = isMuted(id);
  if (line.content.case === "studioMessage") {
    return (
      <li class="from-studio">
        <p>
          {line.player && <PlayerName player={line.player} />}{" "}
          {muted ? <small>{t("lineHidden")}</small> : <bdi class="said">{textOf(line)}</bdi>}
        </p>
      </li>
    );
  }
  const report = async () => {
    await confirm({ title: t("reportTitle"), text: `${name}: ${textOf(line)}`, action: t("report") });
    await lobby.reportChat({ tableId: line.tableId, chatLineId: line.id });
    tell(t("reported"));
  };
  return (
    <li>
      <p>
        <PlayerName player={{ id, name }} />{" "}
        {muted ? <small>{t("lineHidden")}</small> : <bdi class="said">{textOf(line)}</bdi>}
      </p>
      {id !== me.value?.id && (
        <>
          <IconButton
            icon={muted ? "sound" : "muted"}
            label={t(muted ? "unmute" : "mute", { name })}
            onClick={() => toggleMute(id)}
          />
          <IconButton icon="flag" label={t("report")} onClick={() => attempt(report)} />
        </>
      )}
    </li>
  );
}

/** With `onClose` it lies over the screen. */
export function Chat({ room, onClose }: { room: Room; onClose?: () => void }) {
  const [busy, run] = useAttempt();
  const list = useRef<HTMLOListElement>(null);
  const { lines, draft } = room.chat;
  const table = room.table.value;
  // Read before the new line is drawn: whoever has scrolled back to an older one stays there.
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = list.current ?? {};
  const follows = scrollHeight - scrollTop - clientHeight < NEAR_END_PX || lines.at(-1)?.player?.id === me.value?.id;
  useLayoutEffect(() => {
    room.chat.markRead();
    if (follows) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines.at(-1)]);

  const say = (content: SendChatRequest["content"]) => run(() => lobby.sendChat({ tableId: room.id, content }));
  const submit = async (event: Event) => {
    event.preventDefault();
    const typed = draft.value;
    if ((await say({ case: "text", value: typed.trim() })) && draft.value === typed) draft.value = "";
  };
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
            value={draft.value}
            maxLength={MOST_CHARACTERS}
            placeholder={t("message")}
            aria-label={t("message")}
            onInput={(event) => (draft.value = event.currentTarget.value)}
          />
          <button type="submit" disabled={busy || !draft.value.trim()}>
            {t("send")}
          </button>
        </form>
      )}
    </section>
  );
}
