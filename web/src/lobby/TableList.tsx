import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { type ListTablesResponse, type Salon, type Table, TableStatus, type WatchTablesResponse } from "#v1/lobby";
import { sharedWatch } from "../api/tabs";
import { call, lobby } from "../api/transport";
import { enter, takeSeat } from "../me/seat";
import { gamesArePaused, myState } from "../me/state";
import { links } from "../routes";
import { isFree } from "../table/seats";
import { Action, More } from "../ui/Action";
import { Avatar } from "../ui/Avatar";
import { Choice } from "../ui/Choice";
import { useRunning } from "../ui/hooks";
import { Pending } from "../ui/Page";
import { t } from "../words";
import { HouseRules } from "./HouseRules";
import { RuleTags } from "./RuleTags";
import { seatRefusal } from "./salons";
import { useMayTakeOver } from "./substitutes";
import { takeOver } from "./ways";

const FILTERS = { allTables: {}, withFreeSeat: { freeSeat: true }, withBotSeat: { botSeat: true } };
type Filter = keyof typeof FILTERS;

/** The first page is live. Further pages are as they were when asked for. */
class Listing {
  readonly first = signal<ListTablesResponse | undefined>(undefined);
  readonly further = signal<ListTablesResponse[]>([]);
  readonly error = signal<unknown>(undefined);

  constructor(private readonly filter: { salonId: string; freeSeat?: boolean; botSeat?: boolean }) {}

  get tables(): Table[] {
    const all = [this.first.value, ...this.further.value].flatMap((page) => page?.tables ?? []);
    return all.filter((table, at) => all.findIndex(({ id }) => id === table.id) === at);
  }

  get nextPageToken(): string {
    return (this.further.value.at(-1) ?? this.first.value)?.nextPageToken ?? "";
  }

  async run(stop: AbortSignal): Promise<void> {
    const stream = sharedWatch({
      name: `tables ${JSON.stringify(this.filter)}`,
      method: lobby.watchTables,
      resume: () => ({ filter: this.filter, changesOnly: true }),
      receive: (response) => this.receive(response),
      isOptional: () => true,
    });
    await stream.run(stop).catch((error) => (this.error.value = error));
  }

  private receive({ kind }: WatchTablesResponse): void {
    if (kind.case === "page") this.first.value = kind.value;
    const page = this.first.peek();
    if (kind.case !== "changes" || !page) return;
    const { tables, tableIds, nextPageToken } = kind.value;
    const known = [...tables, ...page.tables];
    const listed = tableIds.flatMap((id) => known.find((table) => table.id === id) ?? []);
    this.first.value = { ...page, tables: listed, nextPageToken };
  }

  async more(): Promise<void> {
    const page = await call(lobby.listTables, { filter: this.filter, pageToken: this.nextPageToken });
    this.further.value = [...this.further.value, page];
  }
}

function TableCard({ table, salon, mayTakeOver }: { table: Table; salon: Salon; mayTakeOver: boolean }) {
  const state = myState.value;
  const own = table.id === state?.table?.id;
  const maySit = state && !own && !seatRefusal(table, state, salon) && !gamesArePaused.value;
  const playing = table.status === TableStatus.PLAYING;
  const free = table.status === TableStatus.WAITING && table.seats.some(isFree);
  const sit = async () => enter(await takeSeat(() => call(lobby.joinTable, { tableId: table.id })));
  return (
    <li class="card table-card">
      <ul class="sitters">
        {table.seats.map(({ player, botLevel, held }, seat) => (
          <li key={seat} class={player || botLevel ? undefined : "vacant"}>
            {player || botLevel ? <Avatar seat={seat} name={player?.name} /> : <span class="avatar" />}
            <bdi class="name">{player?.name ?? t(botLevel ? "bot" : held ? "heldSeat" : "freeSeat")}</bdi>
          </li>
        ))}
      </ul>
      <RuleTags table={table} />
      <HouseRules rules={table.rules} />
      <div class="buttons">
        <span class="state">{t(playing ? "playing" : "waiting")}</span>
        {own && (
          <a class="button primary" href={links.table(table)}>
            {t("backToTable")}
          </a>
        )}
        {!own && playing && table.rules?.spectators && (
          <a class="button" href={links.table(table)}>
            {t("watch")}
          </a>
        )}
        {mayTakeOver && <Action run={() => takeOver(table)}>{t("takeOver")}</Action>}
        {maySit && free && (
          <Action class="primary" run={sit}>
            {t("sit")}
          </Action>
        )}
      </div>
    </li>
  );
}

function Tables({ salon, filter }: { salon: Salon; filter: Filter }) {
  const listing = useRunning(() => new Listing({ salonId: salon.id, ...FILTERS[filter] }));
  const mayTakeOver = useMayTakeOver();
  if (!listing.first.value || listing.error.value) return <Pending error={listing.error.value} />;
  if (listing.tables.length === 0) return <p class="nothing">{t("noTables")}</p>;
  return (
    <>
      <ul class="table-list">
        {listing.tables.map((table) => (
          <TableCard key={table.id} table={table} salon={salon} mayTakeOver={mayTakeOver(table)} />
        ))}
      </ul>
      <More more={listing.nextPageToken ? () => listing.more() : undefined} />
    </>
  );
}

export function TableList({ salon }: { salon: Salon }) {
  const [filter, setFilter] = useState<Filter>("allTables");
  const options = (Object.keys(FILTERS) as Filter[]).map((each) => [each, t(each)] as const);
  return (
    <section>
      <header class="section-head">
        <h2>{t("tables")}</h2>
        <Choice label={t("tables")} value={filter} options={options} onChange={setFilter} />
      </header>
      <Tables key={`${salon.id}/${filter}`} salon={salon} filter={filter} />
    </section>
  );
}
