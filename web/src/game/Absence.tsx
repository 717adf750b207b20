/** What the table says of absent players: the wait for one who is cut off, and the way back for one who is away. */
import type { GameView } from "@okey101/client/v1/game";
import { leaverCost } from "../lobby/ways";
import { Action } from "../ui/Action";
import { useSecondsUntil } from "../ui/hooks";
import { t } from "../words";
import type { GameFeed } from "./feed";
import { seatName } from "./Seat";

const minutesAndSeconds = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Says for whom the game waits, and for how long at most. */
export function Wait({ view, feed }: { view: GameView; feed: GameFeed }) {
  const time = minutesAndSeconds(useSecondsUntil(view.waitEndTime, feed.game.clock) ?? 0);
  return (
    <p class="prompt wait" role="status">
      <span class="name">{t("waitsFor", { name: seatName(view, view.round?.turn?.seat ?? 0) })}</span>{" "}
      <span role="timer">{t("waitsAtMost", { time })}</span>
    </p>
  );
}

/** How long until the player counts as a leaver. Only a discard of their own stops that clock. */
export function useTimeUntilLeaver({ seat, seats }: GameView, feed: GameFeed): string {
  const seconds = useSecondsUntil(seats[seat ?? -1]?.leaverTime, feed.game.clock);
  return seconds === undefined ? "" : minutesAndSeconds(seconds);
}

export function ComeBack({ view, feed }: { view: GameView; feed: GameFeed }) {
  const time = useTimeUntilLeaver(view, feed);
  return (
    <div class="come-back">
      <p>
        {t("youAreAway")} {time && `${t("leaverIn", { time })} ${leaverCost(view)}`}
      </p>
      <Action class="primary" run={() => feed.game.comeBack()}>
        {t("comeBack")}
      </Action>
    </div>
  );
}
