/** What a player who has missed their turns must know, and the way back. */
import { useMemo } from "preact/hooks";
import type { GameView } from "#v1/game";
import { Action } from "../ui/Action";
import { useSecondsUntil } from "../ui/hooks";
import { t } from "../words";
import { type GameFeed, localMoment } from "./feed";

/** How long until the player counts as a leaver. Only a discard of their own stops that clock. */
export function useTimeUntilLeaver({ seat, seats, serverTime }: GameView): string {
  const leaverTime = seat === undefined ? undefined : seats[seat]?.leaverTime;
  const moment = useMemo(() => localMoment(leaverTime, serverTime), [serverTime]);
  const seconds = useSecondsUntil(moment);
  if (seconds === undefined) return "";
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function ComeBack({ view, feed }: { view: GameView; feed: GameFeed }) {
  const time = useTimeUntilLeaver(view);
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
