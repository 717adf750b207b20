import { pages } from "@okey101/client";
import type { DayFigures, GameFigures } from "@okey101/client/v1/figures";
import { useState } from "preact/hooks";
import { Action } from "../ui/Action";
import { Choice } from "../ui/Choice";
import { language, t } from "../words";
import { DayChart, type Series } from "./DayChart";
import { count, download } from "./format";
import { Pending, Section, Select, useCurrent } from "./parts";
import { studio } from "./session";
import { type ConsoleWord, w } from "./words";

const PERIODS = [7, 30, 90, 365];
const KINDS = ["quickPlayGames", "publicTableGames", "privateTableGames", "reservedTableGames"] as const;
const RETENTIONS = ["activeAfterOneDay", "activeAfterSevenDays", "activeAfterThirtyDays"] as const;
/** The busiest salons have a colour each, and the rest share one. */
const COLOURED_SALONS = 5;

const share = (part: number | undefined, whole: number | undefined) =>
  part !== undefined && whole ? part / whole : undefined;
const percentage = (value: number) => value.toLocaleString(language(), { style: "percent", maximumFractionDigits: 1 });
const sum = (values: (number | undefined)[]) => values.reduce<number>((total, value) => total + (value ?? 0), 0);

async function latestDays(dayCount: number): Promise<DayFigures[]> {
  const days: DayFigures[] = [];
  for await (const page of pages(studio.listFigures, { pageSize: dayCount })) {
    if (days.push(...page.days) >= dayCount) break;
  }
  return days.slice(0, dayCount).reverse();
}

/** Adds a series for what the others leave of the totals, if they leave anything. */
function withRest(series: Series[], totals: (number | undefined)[]): Series[] {
  const values = totals.map((total = 0, at) => total - sum(series.map((each) => each.values[at])));
  return sum(values) > 0 ? [...series, { name: w("other"), values }] : series;
}

function Charts({
  days,
  salonId,
  salonNames,
}: {
  days: DayFigures[];
  salonId: string;
  salonNames: Map<string, string>;
}) {
  const inSalon = (each: DayFigures, id: string) =>
    id ? each.salons.find((salon) => salon.salonId === id)?.figures : each.total;
  const ofPlayers = (word: ConsoleWord, value: (each: DayFigures) => number | undefined) => ({
    name: w(word),
    values: days.map(value),
  });
  const ofGames = (word: ConsoleWord, value: (figures?: GameFigures) => number | undefined) =>
    ofPlayers(word, (each) => value(inSalon(each, salonId)));
  const games = days.map((each) => inSalon(each, salonId)?.games);
  const salonIds = salonId
    ? [salonId]
    : [...new Set(days.flatMap(({ salons }) => salons.map((salon) => salon.salonId)))];
  const bySalon = salonIds
    .map((id) => ({ name: salonNames.get(id) ?? id, values: days.map((each) => inSalon(each, id)?.games ?? 0) }))
    .sort((a, b) => sum(b.values) - sum(a.values));
  const waits = (["medianWaitSeconds", "p90WaitSeconds"] as const).map((name) =>
    ofGames(name, (figures) => (figures?.matchedPlayers ? figures[name] : undefined)),
  );
  const counted = { dates: days.map(({ date }) => date), format: (value: number) => count(value) };
  const shares = { ...counted, format: percentage, least: 0.1 };
  return (
    <div class="columns">
      <DayChart
        {...counted}
        title={w("playersByDay")}
        series={(["activePlayers", "newPlayers"] as const).map((name) => ofPlayers(name, (each) => each[name]))}
      />
      <DayChart
        {...shares}
        title={w("retention")}
        series={RETENTIONS.map((name) => ofPlayers(name, (each) => share(each[name], each.newPlayers)))}
      />
      <DayChart
        {...counted}
        stacked
        title={w("gamesBySalon")}
        series={withRest(bySalon.slice(0, COLOURED_SALONS), games)}
      />
      <DayChart
        {...counted}
        stacked
        title={w("gamesByKind")}
        series={withRest(
          KINDS.map((name) => ofGames(name, (figures) => figures?.[name] ?? 0)),
          games,
        )}
      />
      <DayChart {...counted} title={w("waits")} series={waits} format={(value) => t("seconds", { n: count(value) })} />
      <DayChart
        {...shares}
        title={w("sharesOfGames")}
        series={(["leftGames", "gamesWithBots", "stakedGames", "ratedGames"] as const).map((name) =>
          ofGames(name, (figures) => share(figures?.[name], figures?.games)),
        )}
      />
    </div>
  );
}

export function Figures() {
  const [dayCount, setDayCount] = useState(90);
  const [salonId, setSalonId] = useState("");
  const { value, error } = useCurrent(() => Promise.all([latestDays(dayCount), studio.listStudioSalons()]), [dayCount]);
  const [days, salons] = [value?.[0], value?.[1].salons ?? []];
  const salonNames = new Map(salons.map(({ salon }) => [salon?.id ?? "", salon?.name ?? ""]));
  const save = async () => {
    const { csv } = await studio.exportFigures({ dayCount, semicolons: language() === "tr" });
    // The decoder of protobuf's text drops the byte order mark, which Excel needs.
    download(`okey101-${days?.at(-1)?.date}.csv`, "text/csv", csv.replace(/^\ufeff?/, "\ufeff"));
  };
  const tools = (
    <>
      <Choice
        label={w("period")}
        value={dayCount}
        onChange={setDayCount}
        options={PERIODS.map((n) => [n, w("nDays", { n })] as const)}
      />
      <Select
        label={t("salon")}
        value={salonId}
        onChange={setSalonId}
        options={[["", w("allSalons")], ...salonNames]}
      />
      <Action run={save} disabled={!days}>
        {w("downloadCsv")}
      </Action>
    </>
  );
  return (
    <>
      <Section title={w("figures")} tools={tools} note={w("figuresNote")} />
      {days ? <Charts days={days} salonId={salonId} salonNames={salonNames} /> : <Pending error={error} />}
    </>
  );
}
