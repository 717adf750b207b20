import { isOver } from "@okey101/client";
import { GameStatus, type GameView } from "@okey101/client/v1/game";
import { TableStatus } from "@okey101/client/v1/lobby";
import { useEffect, useState } from "preact/hooks";
import { RegisterDialog } from "../account/Register";
import { useLesson } from "../guide/guide";
import { LessonCard } from "../guide/LessonCard";
import { HouseRules } from "../lobby/HouseRules";
import { RuleTags } from "../lobby/RuleTags";
import { lossText } from "../me/Banners";
import { me } from "../me/session";
import { myState } from "../me/state";
import { RackButtons, RackPoints, RackView } from "../rack/RackView";
import { go, links } from "../routes";
import { Chat } from "../table/Chat";
import { Leave } from "../table/Leave";
import { playAgain, type ShownGame } from "../table/rematch";
import type { Room } from "../table/room";
import { TakeOver } from "../table/TakeOver";
import { faceOf } from "../tiles";
import { Action } from "../ui/Action";
import { classes } from "../ui/classes";
import { useRunning, useSecondsUntil, useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { attempt, tell } from "../ui/notices";
import { Ending, Page, Pending } from "../ui/Page";
import { t } from "../words";
import { ComeBack, useTimeUntilLeaver, Wait } from "./Absence";
import { Controls } from "./controls";
import { Felt } from "./Felt";
import { GameFeed } from "./feed";
import { press, preventFling, tap } from "./gestures";
import { Help } from "./Help";
import { pressKey } from "./keys";
import { prompt, useNarration } from "./narration";
import { ScoreSheet } from "./ScoreSheet";
import { Toolbar } from "./Toolbar";
import { startWarning } from "./Verification";

const LANDING_MS = 700;

interface Props {
  room: Room;
  game: ShownGame;
  /** The player has seen the end, and goes back to the table's seats. */
  onDone: () => void;
}

function NextRound({ view, feed }: { view: GameView; feed: GameFeed }) {
  const seconds = useSecondsUntil(view.deadline, feed.game.clock) ?? 0;
  const ready = view.seat === undefined || view.seats[view.seat]?.dismissed;
  const dismiss = () => attempt(() => feed.game.dismissScoreSheet());
  return (
    <button type="button" class="primary" disabled={ready} onClick={dismiss} autofocus>
      {t(ready ? "nextRoundIn" : "nextRound", { n: seconds })}
    </button>
  );
}

/** Where a player can go from an ended game. */
function Exits({ room, game, onDone, view }: Props & { view: GameView }) {
  const table = room.table.value;
  return (
    <>
      <a class="button" href={links.replay(game.gameId)}>
        {t("replay")}
      </a>
      <a class="button" href={links.review(game.gameId)}>
        {t("review")}
      </a>
      {table?.seats.some(({ player }) => player && player.id !== me.value?.id) && (
        <button type="button" onClick={onDone}>
          {t("backToTable")}
        </button>
      )}
      <a class="button" href={links.home}>
        {t("toLobby")}
      </a>
      {view.seat !== undefined && !table?.reserved && (
        <Action class="primary" run={() => playAgain(room, game, view).then(onDone)}>
          {t("playAgain")}
        </Action>
      )}
    </>
  );
}

function Gallery({ room }: { room: Room }) {
  const state = myState.value;
  return (
    <div class="gallery">
      <span>
        <Icon name="eye" /> {state?.seatLost?.tableId === room.id && lossText(state)} {t("watching")}
      </span>
      <TakeOver room={room} />
    </div>
  );
}

function Prompt({ view, feed }: { view: GameView; feed: GameFeed }) {
  const time = useTimeUntilLeaver(view, feed);
  const isBack = time && view.status === GameStatus.PLAYING && !view.seats[view.seat ?? 0]?.away;
  return (
    <p class="prompt" role="status">
      {prompt(view)}
      {isBack && <b class="warning"> {t("backButWarned", { time })}</b>}
    </p>
  );
}

function Play({ view, feed, controls, ...props }: Props & { view: GameView; feed: GameFeed; controls: Controls }) {
  const { room } = props;
  const [panel, setPanel] = useState<"scores" | "leave" | "help" | "register">();
  const [chatting, setChatting] = useState(false);
  const [seated, playing] = [view.seat !== undefined, view.status === GameStatus.PLAYING];
  const over = isOver(view);
  const away = !over && view.seats[view.seat ?? -1]?.away;
  const myTurn = view.allowedMoves.length > 0 && !away;
  const lesson = useLesson(view, controls);

  useNarration(feed, controls.rack);
  useTitle(myTurn ? t("yourTurn") : away && t("away"));
  const warning = startWarning(view, feed.game.deals);
  useEffect(() => {
    if (!seated || over || view.roundNumber > 1) return;
    // In quick play, the player has had no waiting room to tell them that the game is unrated.
    const hasBots = view.seats.some(({ botLevel }) => botLevel);
    const unrated = props.game.matchmade && !view.rated ? t(hasBots ? "unratedByBot" : "isUnrated") : "";
    if (unrated || warning) tell(`${unrated} ${warning}`.trim(), feed.game.deals.startCheck(view).mismatch);
  }, [warning]);
  useEffect(() => {
    if (!seated) return;
    const listening = new AbortController();
    addEventListener("keydown", (event) => pressKey(controls, event), listening);
    return () => listening.abort();
  }, [seated]);
  useEffect(() => {
    if (playing) return setPanel((open) => (open === "scores" ? undefined : open));
    if (over && lesson) return;
    // After the last tile has been seen to land. It must not take the keys from someone who is typing.
    const isTyping = () => room.chat.draft.peek() && document.activeElement?.closest(".chat");
    const timer = setTimeout(
      () => isTyping() || setPanel((open) => (open === "leave" || open === "register" ? open : "scores")),
      LANDING_MS,
    );
    return () => clearTimeout(timer);
  }, [view.status, over && !lesson]);

  const close = () => setPanel(undefined);
  const open = (wanted: typeof panel | "chat") => {
    if (wanted === "chat") setChatting(!chatting);
    else if (wanted === "leave" && (!seated || (over && room.seat === undefined))) go(links.home);
    else setPanel(wanted);
  };
  return (
    <>
      {/* biome-ignore lint/a11y: the places within are buttons, and this only gathers their events */}
      <div
        class={classes("game", { watching: !seated, "my-turn": myTurn })}
        data-lesson={lesson?.name}
        onClick={seated ? (event) => tap(controls, event) : undefined}
        onPointerDown={seated ? (event) => press(controls, event) : undefined}
        onTouchMove={preventFling}
      >
        <Toolbar view={view} unread={room.chat.unread} open={open} />
        {view.round && (
          <Felt
            view={view}
            round={view.round}
            clock={playing ? feed.game.clock : undefined}
            controls={seated ? controls : undefined}
            speech={room.chat.speech}
          />
        )}
        {view.waitEndTime ? <Wait view={view} feed={feed} /> : <Prompt view={view} feed={feed} />}
        {seated && <RackView view={view} controls={controls} />}
        {seated && <RackButtons view={view} controls={controls} />}
        {seated && playing && view.rules?.assisted && <RackPoints view={view} controls={controls} />}
        {lesson && <LessonCard lesson={lesson} okey={faceOf(view.round?.okey)} />}
        {!seated && !over && <Gallery room={room} />}
        {away && panel !== "scores" && <ComeBack view={view} feed={feed} />}
        {over && panel !== "scores" && (
          <div class="exits">
            <button type="button" onClick={() => setPanel("scores")}>
              {t("scoreSheet")}
            </button>
            <Exits {...props} view={view} />
          </div>
        )}
      </div>
      {chatting && <Chat room={room} onClose={() => setChatting(false)} />}
      {panel === "help" && <Help rules={view.rules} onClose={close} />}
      {panel === "register" && <RegisterDialog onClose={close} />}
      {panel === "leave" && <Leave tableId={room.id} game={over ? undefined : view} onClose={close} />}
      {panel === "scores" && (
        <ScoreSheet key={view.status} view={view} deals={feed.game.deals} onClose={close}>
          {away && <ComeBack view={view} feed={feed} />}
          {!away && view.status === GameStatus.SCORE_SHEET && <NextRound view={view} feed={feed} />}
          {over && <Exits {...props} view={view} />}
        </ScoreSheet>
      )}
    </>
  );
}

export function GameScreen(props: Props) {
  const { room, game, onDone } = props;
  const feed = useRunning(() => new GameFeed(game.gameId));
  const controls = useRunning(() => new Controls(feed));
  const [view, error, table] = [feed.update.value?.view, feed.error.value, room.table.value];
  useEffect(() => {
    if (error && table?.status === TableStatus.WAITING) onDone();
  }, [error, table?.status]);

  if (view && isOver(view) && !view.round) {
    // The game's log was damaged, so there are scores to show, but no tiles.
    return (
      <Page tableId={room.id}>
        <ScoreSheet view={view} deals={feed.game.deals} onClose={onDone}>
          <button type="button" class="primary" onClick={onDone}>
            {t("backToTable")}
          </button>
        </ScoreSheet>
      </Page>
    );
  }
  if (error || !view) {
    return (
      <Page tableId={room.id}>
        <Pending error={error} />
        {error && table?.rules ? (
          <section class="card">
            <RuleTags table={table} />
            <HouseRules rules={table.rules} open />
            <TakeOver room={room} />
          </section>
        ) : null}
      </Page>
    );
  }
  if (feed.ended.value && !isOver(view)) {
    return (
      <Page tableId={room.id}>
        <Ending text={t("outOfGame")} />
      </Page>
    );
  }
  return <Play {...props} view={view} feed={feed} controls={controls} />;
}
