import { timestampFromDate } from "@okey101/client";
import type { Sanction, StudioPlayer } from "@okey101/client/v1/studio";
import { t } from "../words";
import { Act, type Sent } from "./Act";
import { download, when } from "./format";
import { endText, Field, Secret } from "./parts";
import { studio } from "./session";
import { VoidGames } from "./VoidGames";
import { type ConsoleWord, w } from "./words";

const HOUR_MS = 3_600_000;
/** In hours. 0 has no end. */
const DURATIONS: [number, ConsoleWord][] = [
  [1, "oneHour"],
  [24, "oneDay"],
  [168, "oneWeek"],
  [720, "thirtyDays"],
  [0, "noEnd"],
];

function endOf({ field, now }: Sent) {
  const hours = Number(field("hours"));
  return hours ? timestampFromDate(new Date(now + hours * HOUR_MS)) : undefined;
}

/** A new sanction replaces the one in force, so the field shows that one. */
const durationAfter = (current?: Sanction) => (
  <Field label={w("duration")} note={current && w("replaces", { end: endText(current.endTime) })}>
    <select name="hours">
      {DURATIONS.map(([hours, word]) => (
        <option key={hours} value={hours} selected={hours === (current && !current.endTime ? 0 : 24)}>
          {w(word)}
        </option>
      ))}
    </select>
  </Field>
);

/** All that support can do to a player. */
export function PlayerActs({ found }: { found: StudioPlayer }) {
  const { id = "", name = "" } = found.player ?? {};
  const about = (word: ConsoleWord) => ({ title: w(word), target: name, note: w(`${word}Note` as ConsoleWord) });
  const request = ({ common }: Sent) => ({ ...common, player: { playerId: id } });
  const resetCode = async (sent: Sent) => {
    const { resetCode, expireTime } = await studio.createResetCode(request(sent));
    return {
      result: <Secret label={t("resetCode")} value={resetCode} note={w("resetCodeUse", { time: when(expireTime) })} />,
    };
  };
  const exportData = async (sent: Sent) => {
    download(`${id}.json`, "application/json", (await studio.exportPlayer(request(sent))).document);
    return {};
  };
  return (
    <div class="buttons acts">
      <Act
        {...about("mute")}
        fields={durationAfter(found.mute)}
        send={(sent) => studio.mutePlayer({ ...request(sent), endTime: endOf(sent) })}
      />
      {found.mute && <Act {...about("unmute")} send={(sent) => studio.unmutePlayer(request(sent))} />}
      <Act
        {...about("ban")}
        fields={durationAfter(found.ban)}
        final
        send={(sent) => studio.banPlayer({ ...request(sent), endTime: endOf(sent) })}
      />
      {(found.ban || found.leaverBanEndTime) && (
        <Act {...about("unban")} send={(sent) => studio.unbanPlayer(request(sent))} />
      )}
      <Act
        {...about("rename")}
        fields={
          <Field label={w("newName")}>
            <input name="name" required autocomplete="off" autofocus />
          </Field>
        }
        send={(sent) => studio.renamePlayer({ ...request(sent), name: sent.field("name") })}
      />
      <Act
        {...about("correctRating")}
        fields={
          <Field label={w("points")}>
            <input name="points" type="number" required min={-100_000} max={100_000} autofocus />
          </Field>
        }
        send={(sent) => studio.correctRating({ ...request(sent), points: Number(sent.field("points")) })}
      />
      <VoidGames playerId={id} />
      {found.tableId && !found.gameId && (
        <Act {...about("unseat")} send={(sent) => studio.unseatPlayer(request(sent))} />
      )}
      {!found.externalId && <Act {...about("resetPassword")} send={resetCode} />}
      <Act {...about("endSignIns")} final send={(sent) => studio.signOutPlayer(request(sent))} />
      <Act {...about("exportData")} send={exportData} />
      <Act {...about("deletePlayer")} class="danger" final send={(sent) => studio.deletePlayer(request(sent))} />
    </div>
  );
}
