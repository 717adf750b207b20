import { type Timestamp, timestampDate, timestampFromDate } from "@bufbuild/protobuf/wkt";
import { useState } from "preact/hooks";
import { nameOf } from "../players";
import { useAnswer } from "../ui/hooks";
import { signed, t } from "../words";
import { ActDialog, Opens, type Sent } from "./Act";
import { Field, Pending, Rows } from "./parts";
import { studio } from "./session";
import { w } from "./words";

interface Props {
  playerId: string;
  /** A time on the first day of the period. By default the period is the last 30 days, as for the evidence. */
  from?: Timestamp;
}

const DEFAULT_PERIOD_MS = 30 * 86_400_000;

/** The date in this browser's time zone, as a date field takes it. */
const dateOf = (time: Date) => new Date(time.getTime() - 60_000 * time.getTimezoneOffset()).toISOString().slice(0, 10);
const timeOn = (date: string, time: string) => (date ? timestampFromDate(new Date(`${date}T${time}`)) : undefined);

function Preview({ playerId, from }: Props) {
  const [first, setFirst] = useState(dateOf(from ? timestampDate(from) : new Date(Date.now() - DEFAULT_PERIOD_MS)));
  const [last, setLast] = useState("");
  const period = `${first}/${last}`;
  const request = { player: { playerId }, startTime: timeOn(first, "00:00"), endTime: timeOn(last, "23:59:59.999") };
  const { value, error } = useAnswer(
    async () => ({ period, ...(await studio.previewVoidPlayerGames(request)) }),
    [period],
  );
  const preview = value?.period === period ? value : undefined;
  const date = (label: string, name: string, shown: string, set: (date: string) => void) => (
    <Field label={label}>
      <input
        type="date"
        name={name}
        max="9999-12-31"
        value={shown}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </Field>
  );
  const fields = (
    <>
      <div class="pair">
        {date(w("firstDay"), "first", first, setFirst)}
        {date(w("lastDay"), "last", last, setLast)}
      </div>
      {preview ? (
        <div class="preview">
          <p>
            <b>{w("voidCount", { n: preview.gameCount })}</b>{" "}
            {preview.stakedGameCount > 0 && w("voidStakes", { n: preview.stakedGameCount })}
          </p>
          {preview.gameCount > 0 && (
            <Rows
              items={preview.players}
              columns={[
                [t("player"), ({ player }) => <bdi>{nameOf(player?.playerId ?? "")}</bdi>],
                [w("games"), (back) => back.gameCount, "number"],
                [w("points"), (back) => signed(back.points), "number"],
              ]}
            />
          )}
        </div>
      ) : (
        <Pending error={error} />
      )}
    </>
  );
  // The preview's end keeps a game that has ended since then out of it.
  const send = ({ common }: Sent) => studio.voidPlayerGames({ ...common, ...request, endTime: preview?.endTime });
  return (
    <ActDialog
      title={w("voidGames")}
      target={nameOf(playerId)}
      note={w("voidGamesNote")}
      fields={fields}
      final
      disabled={!preview?.gameCount}
      send={send}
    />
  );
}

export const VoidGames = (props: Props) => (
  <Opens label={w("voidGames")}>
    <Preview {...props} />
  </Opens>
);
