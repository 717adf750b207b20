import { AbortCause, GameStatus } from "@okey101/client/v1/game";
import { type Admission, AdmissionState, type GameSummary, Settlement } from "@okey101/client/v1/studio";
import { t } from "../words";
import { Act } from "./Act";
import { when } from "./format";
import { type Column, GameLink, Pending, PlayerLink, Rows, useCurrent } from "./parts";
import { studio } from "./session";
import { type ConsoleWord, w } from "./words";

export const SETTLEMENTS: Record<Settlement, [word: ConsoleWord, look: string]> = {
  [Settlement.UNSPECIFIED]: ["held", "tag team-0"],
  [Settlement.WON]: ["won", "tag good"],
  [Settlement.LOST]: ["lost", "tag bad"],
  [Settlement.REFUND]: ["refunded", "tag"],
};
const RELEASES: Partial<Record<AdmissionState, ConsoleWord>> = {
  [AdmissionState.EXPIRED]: "stakeExpired",
  [AdmissionState.WITHDRAWN]: "stakeWithdrawn",
  [AdmissionState.PLAYER_BANNED]: "stakeBanned",
  [AdmissionState.PLAYER_DELETED]: "stakeDeleted",
  [AdmissionState.RESTORED]: "stakeRestored",
};

export function SettlementTag({ settlement }: { settlement: Settlement }) {
  const [word, look] = SETTLEMENTS[settlement];
  return <span class={look}>{w(word)}</span>;
}

/** Why a game settled a stake as it did, in words that support can repeat. */
function whyInGame({ player, settlement }: Admission, game: GameSummary): string {
  if (!game.endTime) return w("stakeInPlay");
  const seat = game.seats.find((each) => each.player?.playerId === player?.playerId);
  if (!seat) return w("stakeLeft");
  if (game.status === GameStatus.ABORTED)
    return w(game.abortCause === AbortCause.SERVER_FAULT ? "stakeFault" : "stakeNoResult");
  if (seat.substitute) return w("stakeSubstitute");
  if (settlement === Settlement.REFUND) return w("stakeNoWinner");
  if (seat.away || seat.unattended) return w("stakeAway");
  return w(settlement === Settlement.WON && seat.place > 1 ? "stakeBestLeft" : "stakePlace", { n: seat.place });
}

function InGame({ admission }: { admission: Admission }) {
  const { value, error } = useCurrent(() => studio.getGameSummary({ gameId: admission.gameId }));
  const game = value?.game;
  if (error) return <Pending error={error} />;
  return (
    <>
      {game && whyInGame(admission, game)} {game?.voided && w("stakeVoided")} <GameLink id={admission.gameId} />
    </>
  );
}

function Why({ admission }: { admission: Admission }) {
  if (admission.gameId) return <InGame key={admission.id} admission={admission} />;
  if (admission.state !== AdmissionState.OPEN) return <>{w(RELEASES[admission.state] ?? "refunded")}</>;
  return (
    <>
      {admission.tableId ? w("stakeSeated") : w("stakeUnused", { time: when(admission.expireTime) })}{" "}
      <Act
        class="small"
        title={w("withdraw")}
        target={admission.reference}
        note={w("withdrawNote")}
        final
        send={({ common }) => studio.withdrawAdmission({ ...common, admissionId: admission.id })}
      />
    </>
  );
}

export function StakeRows({ admissions, withPlayer }: { admissions: Admission[]; withPlayer?: boolean }) {
  const player: Column<Admission> = [t("player"), (stake) => <PlayerLink id={stake.player?.playerId} />];
  return (
    <Rows
      items={admissions}
      columns={[
        [
          w("reference"),
          (stake) => (
            <>
              <code>{stake.reference}</code>{" "}
              <small class="below">
                {stake.salonId} {when(stake.endTime)}
              </small>
            </>
          ),
        ],
        ...(withPlayer ? [player] : []),
        [w("outcome"), (stake) => <SettlementTag settlement={stake.settlement} />],
        [w("why"), (stake) => <Why admission={stake} />],
      ]}
    />
  );
}
