import { useEffect, useState } from "preact/hooks";
import { GameStatus, type GameView } from "#v1/game";
import { ChatMode } from "#v1/rules";
import { HouseRules } from "../lobby/HouseRules";
import { RuleTags } from "../lobby/RuleTags";
import { go, links } from "../routes";
import { Chat } from "../table/Chat";
import { Leave } from "../table/Leave";
import type { Room } from "../table/room";
import { TakeOver } from "../table/TakeOver";
import { classes } from "../ui/classes";
import { useRunning, useSecondsUntil } from "../ui/hooks";
import { Icon, IconButton } from "../ui/Icon";
import { attempt } from "../ui/notices";
import { Ending, LanguageSwitch, Page, Pending } from "../ui/Page";
import { t } from "../words";
import { Controls } from "./controls";
import { Felt } from "./Felt";
import { GameFeed } from "./feed";
import { press, preventFling, tap } from "./gestures";
import { Help } from "./Help";
import { pressKey } from "./keys";
import { prompt, useNarration } from "./narration";
import { RackButtons, RackPoints, RackView } from "./RackView";
import { ScoreSheet } from "./ScoreSheet";
import { soundOn } from "./sounds";

interface Props {
  room: Room;
  gameId: string;
  /** The player has seen the end, and goes back to the table's seats. */
  onDone: () => void;
}

function NextRound({ view, feed }: { view: GameView; feed: GameFeed }) {
  const seconds = useSecondsUntil(feed.deadline) ?? 0;
  const ready = view.seat === undefined || view.seats[view.seat]?.dismissed;
  const dismiss = () => attempt(() => feed.call("dismissScoreSheet", { roundNumber: view.roundNumber }));
  return (
    <button type="button" class="primary" disabled={ready} onClick={dismiss} autofocus>
      {t(ready ? "nextRoundIn" : "nextRound", { n: seconds })}
    </button>
  );
}

export function GameScreen({ room, gameId, onDone }: Props) {
  const feed = useRunning(() => new GameFeed(gameId));
  const controls = useRunning(() => new Controls(feed));
  const [panel, setPanel] = useState<"scores" | "leave" | "help" | "chat">();
  const update = feed.update.value;
  const view = update?.view;
  const seated = view?.seat !== undefined;
  const playing = view?.status === GameStatus.PLAYING;
  const over = view?.status === GameStatus.FINISHED || view?.status === GameStatus.ABORTED;

  useNarration(update, controls.rack);
  useEffect(() => {
    if (!seated) return;
    const listening = new AbortController();
    addEventListener("keydown", (event) => pressKey(controls, event), listening);
    return () => listening.abort();
  }, [seated]);
  useEffect(() => {
    if (playing) setPanel((open) => (open === "scores" ? undefined : open));
    if (playing || !view) return;
    // After the last tile has been seen to land.
    const timer = setTimeout(() => setPanel("scores"), 700);
    return () => clearTimeout(timer);
  }, [view?.status]);

  if (view && over && !view.round) {
    // The game's log was damaged, so there are scores to show, but no tiles.
    return (
      <Page>
        <ScoreSheet view={view} witness={feed.witness} onClose={onDone}>
          <button type="button" class="primary" onClick={onDone}>
            {t("backToTable")}
          </button>
        </ScoreSheet>
      </Page>
    );
  }

  if (feed.error.value || !view?.round) {
    return (
      <Page>
        <Pending error={feed.error.value} />
        {feed.error.value && !seated && room.table.value ? (
          <section class="card">
            <RuleTags table={room.table.value} />
            <HouseRules rules={room.table.value.rules} open />
            <TakeOver room={room} />
          </section>
        ) : null}
      </Page>
    );
  }

  if (feed.ended.value && !over) {
    return (
      <Page>
        <Ending text={t("outOfGame")} />
      </Page>
    );
  }

  const close = () => setPanel(undefined);
  const away = view.seat !== undefined && view.seats[view.seat]?.away && !over;
  const leaverTime = view.seat === undefined ? undefined : view.seats[view.seat]?.leaverTime;
  const minutesLeft =
    leaverTime && view.serverTime && Math.max(1, Math.round(Number(leaverTime.seconds - view.serverTime.seconds) / 60));
  const playAgain = () => {
    room.wishToStart();
    onDone();
  };
  const chats = seated && view.rules?.chat !== ChatMode.OFF;
  return (
    <>
      {/* biome-ignore lint/a11y: the places within are buttons, and this only gathers their events */}
      <div
        class={classes("game", { watching: !seated, "my-turn": view.allowedMoves.length > 0 && !away })}
        onClick={seated ? (event) => tap(controls, event) : undefined}
        onPointerDown={seated ? (event) => press(controls, event) : undefined}
        onTouchMove={preventFling}
      >
        <div class="toolbar at-left">
          <IconButton icon="leave" label={t("leave")} onClick={() => (seated ? setPanel("leave") : go(links.home))} />
          <button type="button" class="round-count" onClick={() => setPanel("scores")} title={t("scoreSheet")}>
            <Icon name="sheet" /> {t("roundOf", { n: view.roundNumber, of: view.rules?.rounds ?? 0 })}
          </button>
        </div>
        <div class="toolbar at-right">
          {chats && (
            <IconButton
              icon="chat"
              label={t("chat")}
              count={room.chat.unread}
              onClick={() => setPanel(panel === "chat" ? undefined : "chat")}
            />
          )}
          <IconButton
            icon={soundOn.value ? "sound" : "muted"}
            label={t(soundOn.value ? "soundOff" : "soundOn")}
            onClick={() => (soundOn.value = !soundOn.value)}
          />
          <IconButton icon="help" label={t("help")} onClick={() => setPanel("help")} />
          <LanguageSwitch />
        </div>
        <Felt
          view={view}
          round={view.round}
          deadline={playing ? feed.deadline : undefined}
          controls={seated ? controls : undefined}
          speech={room.chat.speech}
        />
        <p class="prompt" role="status">
          {prompt(view)}
        </p>
        {seated && <RackView view={view} controls={controls} />}
        {seated && <RackButtons view={view} controls={controls} />}
        {seated && playing && view.rules?.assisted && <RackPoints view={view} controls={controls} />}
        {!seated && (
          <div class="gallery">
            <span>
              <Icon name="eye" /> {t("watching")}
            </span>
            {!over && <TakeOver room={room} />}
          </div>
        )}
        {away && (
          <button type="button" class="come-back" onClick={() => attempt(() => feed.call("comeBack", {}))}>
            <span>
              {t("youAreAway")} {minutesLeft !== undefined && t("leaverIn", { n: minutesLeft })}
            </span>
            <span class="button primary">{t("comeBack")}</span>
          </button>
        )}
        <p class="turn-phone">{t("turnPhone")}</p>
      </div>
      {panel === "chat" && <Chat room={room} onClose={close} />}
      {panel === "help" && <Help rules={view.rules} onClose={close} />}
      {panel === "leave" && <Leave room={room} game={over ? undefined : view} onClose={close} />}
      {panel === "scores" && (
        <ScoreSheet key={view.status} view={view} witness={feed.witness} onClose={close}>
          {view.status === GameStatus.SCORE_SHEET && <NextRound view={view} feed={feed} />}
          {over && (
            <a class="button" href={links.replay(gameId)}>
              {t("replay")}
            </a>
          )}
          {over && (
            <button type="button" onClick={onDone}>
              {t("backToTable")}
            </button>
          )}
          {over && seated && !room.table.value?.reserved && (
            <button type="button" class="primary" onClick={playAgain}>
              {t("playAgain")}
            </button>
          )}
        </ScoreSheet>
      )}
    </>
  );
}
