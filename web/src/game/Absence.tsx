/** What a player who has missed their turns must know, and the way back. */
import type { GameView } from "#v1/game";
import { Action } from "../ui/Action";
import { useSecondsUntil } from "../ui/hooks";
import { t } from "../words";
import type { GameFeed } from "./feed";

/** How long until the player counts as a leaver. Only a discard of their own stops that clock. */
export function useTimeUntilLeaver({ seat, seats }: GameView, feed: GameFeed): string {
  const seconds = useSecondsUntil(seats[seat ?? -1]?.leaverTime, feed.clock);
  if (seconds === undefined) return "";
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function ComeBack({ view, feed }: { view: GameView; feed: GameFeed }) {
  const time = useTimeUntilLeaver(view, feed);
  return (
    <div class="come-back">
      <p>
        {t("youAreAway")} {time && t("leaverIn", { time })}
      </p>
      <Action class="primary" run={() => feed.call("comeBack", {})}>
        {t("comeBack")}
      </Action>
    </div>
  );
}
