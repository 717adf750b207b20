import { ReportKind } from "@okey101/client/v1/lobby";
import { type ChatReport, ReportStatus, Resolution } from "@okey101/client/v1/studio";
import { signal } from "@preact/signals";
import { Choice } from "../ui/Choice";
import { t } from "../words";
import { textOf } from "../words/chat";
import { count, when } from "./format";
import { type Column, Paged, PlayerLink, Rows, Section, Select } from "./parts";
import { link } from "./routes";
import { studio } from "./session";
import { type ConsoleWord, w } from "./words";

export const KINDS = new Map<ReportKind, ConsoleWord>([
  [ReportKind.CHAT, "chatReport"],
  [ReportKind.NAME, "nameReport"],
  [ReportKind.CHEATING, "cheatingReport"],
]);
export const RESOLUTIONS = new Map<Resolution, ConsoleWord>([
  [Resolution.UPHELD, "upheld"],
  [Resolution.DISMISSED, "dismissed"],
  [Resolution.DUPLICATE, "duplicate"],
]);

// They outlive the screen, so that an agent comes back from a report to the same queue.
const status = signal(ReportStatus.OPEN);
const kind = signal(ReportKind.UNSPECIFIED);

export function Status({ report: { status, resolution, owner } }: { report: ChatReport }) {
  const word = RESOLUTIONS.get(resolution) ?? (status === ReportStatus.CLAIMED ? "claimed" : "open");
  return (
    <span>
      <span class={word === "open" ? "tag bad" : word === "claimed" ? "tag team-0" : "tag"}>{w(word)}</span>{" "}
      <bdi>{owner}</bdi>
    </span>
  );
}

function columns(withPlayer: boolean): Column<ChatReport>[] {
  const player: Column<ChatReport> = [t("player"), (report) => <PlayerLink id={report.player?.playerId} />];
  return [
    [
      w("report"),
      (report) => <a href={link("report", report.id)}>{`#${report.id} ${w(KINDS.get(report.kind) ?? "report")}`}</a>,
      "time",
    ],
    [w("time"), (report) => when(report.createTime), "time"],
    ...(withPlayer ? [player] : []),
    [w("complaint"), ({ line, name, comment }) => <bdi class="excerpt">{line ? textOf(line) : name || comment}</bdi>],
    [w("status"), (report) => <Status report={report} />],
  ];
}

export function ReportsAbout({ playerId }: { playerId: string }) {
  return (
    <Section title={w("reportsAbout")}>
      <Paged ask={(pageToken) => studio.listReports({ player: { playerId }, pageSize: 5, pageToken })}>
        {(pages) => <Rows items={pages.flatMap((page) => page.reports)} columns={columns(false)} />}
      </Paged>
    </Section>
  );
}

export function Reports() {
  const filter = { status: status.value, kind: kind.value, oldestFirst: status.value !== ReportStatus.RESOLVED };
  const tools = (
    <>
      <Choice
        label={w("status")}
        value={status.value}
        onChange={(chosen) => (status.value = chosen)}
        options={[
          [ReportStatus.OPEN, w("open")],
          [ReportStatus.CLAIMED, w("claimed")],
          [ReportStatus.RESOLVED, w("resolved")],
        ]}
      />
      <Select
        label={w("kind")}
        value={kind.value}
        onChange={(chosen) => (kind.value = chosen)}
        options={[
          [ReportKind.UNSPECIFIED, w("allKinds")],
          ...[...KINDS].map(([value, word]) => [value, w(word)] as const),
        ]}
      />
    </>
  );
  return (
    <Section title={w("reports")} tools={tools}>
      <Paged ask={(pageToken) => studio.listReports({ ...filter, pageToken })} keys={[filter.status, filter.kind]}>
        {(pages) => (
          <>
            <p class="note">{w("openCount", { n: count(pages[0]?.openCount ?? 0) })}</p>
            <Rows items={pages.flatMap((page) => page.reports)} columns={columns(true)} />
          </>
        )}
      </Paged>
    </Section>
  );
}
