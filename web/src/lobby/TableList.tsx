import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { type ListTablesResponse, type Table, TableStatus } from "#v1/lobby";
import { me } from "../api/session";
import { call, lobby, watch } from "../api/transport";
import { go, links } from "../routes";
import { Avatar } from "../ui/Avatar";
import { Choice } from "../ui/Choice";
import { useAttempt, useRunning } from "../ui/hooks";
import { Pending } from "../ui/Page";
import { t } from "../words";
import { HouseRules } from "./HouseRules";
import { RuleTags } from "./RuleTags";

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
    try {
      await watch(
        lobby.watchTables,
        () => ({ filter: this.filter, changesOnly: true }),
        ({ kind }) => {
          if (kind.case === "page") this.first.value = kind.value;
          const page = this.first.peek();
          if (kind.case !== "changes" || !page) return;
          const { tables, tableIds, nextPageToken } = kind.value;
          const known = [...tables, ...page.tables];
          const listed = tableIds.flatMap((id) => known.find((table) => table.id === id) ?? []);
          this.first.value = { ...page, tables: listed, nextPageToken };
        },
        stop,
      );
    } catch (error) {
      this.error.value = error;
    }
  }

  async more(): Promise<void> {
    const page = await call(lobby.listTables, { filter: this.filter, pageToken: this.nextPageToken });
    this.further.value = [...this.further.value, page];
  }
}

function TableCard({ table }: { table: Table }) {
  const [busy, run] = useAttempt();
  const tableId = table.id;
  const own = table.seats.some(({ player }) => player?.id === me.value?.id);
  const playing = table.status === TableStatus.PLAYING;
  const free =
    table.status === TableStatus.WAITING &&
    table.seats.some(({ player, botLevel, held }) => !player && !botLevel && !held);
  const enter = (request: () => Promise<unknown>) => run(() => request().then(() => go(links.table(tableId))));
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
          <a class="button primary" href={links.table(tableId)}>
            {t("backToTable")}
          </a>
        )}
        {!own && playing && table.rules?.spectators && (
          <a class="button" href={links.table(tableId)}>
            {t("watch")}
          </a>
        )}
        {!own && playing && table.seats.some(({ botLevel }) => botLevel) && (
          <button type="button" disabled={busy} onClick={() => enter(() => call(lobby.takeOverSeat, { tableId }))}>
            {t("takeOver")}
          </button>
        )}
        {!own && free && (
          <button
            type="button"
            class="primary"
            disabled={busy}
            onClick={() => enter(() => call(lobby.joinTable, { tableId }))}
          >
            {t("sit")}
          </button>
        )}
      </div>
    </li>
  );
}

function Tables({ salonId, filter }: { salonId: string; filter: Filter }) {
  const listing = useRunning(() => new Listing({ salonId, ...FILTERS[filter] }));
  const [busy, run] = useAttempt();
  if (!listing.first.value || listing.error.value) return <Pending error={listing.error.value} />;
  if (listing.tables.length === 0) return <p class="nothing">{t("noTables")}</p>;
  return (
    <>
      <ul class="table-list">
        {listing.tables.map((table) => (
          <TableCard key={table.id} table={table} />
        ))}
      </ul>
      {listing.nextPageToken && (
        <button type="button" disabled={busy} onClick={() => run(() => listing.more())}>
          {t("more")}
        </button>
      )}
    </>
  );
}

export function TableList({ salonId }: { salonId: string }) {
  const [filter, setFilter] = useState<Filter>("allTables");
  const options = (Object.keys(FILTERS) as Filter[]).map((each) => [each, t(each)] as const);
  return (
    <section>
      <header class="section-head">
        <h2>{t("tables")}</h2>
        <Choice label={t("tables")} value={filter} options={options} onChange={setFilter} />
      </header>
      <Tables key={`${salonId}/${filter}`} salonId={salonId} filter={filter} />
    </section>
  );
}
