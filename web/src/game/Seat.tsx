import type { ServerClock } from "@okey101/client";
import type { GameView } from "@okey101/client/v1/game";
import { OpeningStyle, type RoundState, TurnPhase } from "@okey101/client/v1/round";
import { app } from "../app";
import { knownName } from "../players";
import { opposite } from "../table/seats";
import { Avatar } from "../ui/Avatar";
import { classes } from "../ui/classes";
import { useSecondsUntil } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { botName, levelName, markedBotName, teamName } from "../words/names";

const HURRY_SECONDS = 8;
/** A longer time, at a teaching table, is shown in minutes. */
const LONGEST_IN_SECONDS = 240;

export const SEATS = [0, 1, 2, 3];

export function seatName(view: GameView, seat: number): string {
  const holder = view.seats[seat];
  return holder?.playerId ? knownName(holder) : markedBotName(seat);
}

function Clock({ view, clock }: { view: GameView; clock: ServerClock }) {
  const seconds = useSecondsUntil(view.deadline, clock) ?? 0;
  return (
    <span
      class={classes("clock", { hurry: seconds <= HURRY_SECONDS })}
      role="timer"
      style={{ "--left": Math.min(1, seconds / (view.rules?.turnSeconds ?? 1)) }}
    >
      {seconds > LONGEST_IN_SECONDS ? `${Math.ceil(seconds / 60)}′` : seconds}
    </span>
  );
}

interface Props {
  view: GameView;
  round: RoundState;
  seat: number;
  side: string;
  clock?: ServerClock;
  speech?: string;
}

export function Seat({ view, round, seat, side, clock, speech }: Props) {
  const holder = view.seats[seat];
  if (!holder) return null;
  const name = holder.playerId ? knownName(holder) : undefined;
  const active = round.turn?.seat === seat && round.turn.phase !== TurnPhase.OVER;
  const opening = round.openings.find((each) => each.seat === seat);
  const fines = round.fines.filter((fine) => fine.seat === seat).length;
  const team =
    view.rules?.partners && (view.seat === undefined ? teamName(seat) : view.seat === opposite(seat) && t("partner"));
  return (
    <div class={classes(`seat ${side}`, { active })} data-seat={seat} aria-current={active}>
      <span class="portrait">
        <Avatar seat={seat} name={holder.away ? undefined : name} />
        {active && clock && !view.waitEndTime && <Clock view={view} clock={clock} />}
      </span>
      <span class="who" title={holder.rating === undefined ? name : `${name} (${holder.rating})`}>
        {name ? (
          <app.PlayerName
            player={{ id: holder.playerId, name }}
            gameId={view.seat === undefined ? undefined : view.gameId}
          />
        ) : (
          <span class="name">{botName(seat)}</span>
        )}
      </span>
      <span class="tags presence">
        {!name && (
          <span class="tag bot" title={levelName(holder.botLevel)}>
            {t("bot")}
          </span>
        )}
        {holder.away && (
          <span class="tag bot" title={t("botPlays")}>
            {t("away")}
          </span>
        )}
        {name && clock && !holder.away && (holder.cutOff || !holder.connected) && (
          <span class="tag bad" title={holder.cutOff ? t("cutOffWhy") : undefined}>
            {t(holder.cutOff ? "cutOff" : "offline")}
          </span>
        )}
        {team && <span class={`tag team-${seat % 2}`}>{team}</span>}
        <span class="tag held" title={t("tilesInHand")}>
          {round.handSizes[seat]}
        </span>
      </span>
      <span class="tags progress">
        {opening && (
          <span class="tag good">
            {t(opening.style === OpeningStyle.PAIRS ? "openedPairs" : "openedMelds", { n: opening.size })}
          </span>
        )}
        {fines > 0 && (
          <span
            class="tag bad"
            role="img"
            aria-label={t("fineCount", { n: fines })}
            title={t("fineCount", { n: fines })}
          >
            <Icon name="warning" />
            {fines}
          </span>
        )}
      </span>
      {speech && <bdi class="speech">{speech}</bdi>}
    </div>
  );
}
