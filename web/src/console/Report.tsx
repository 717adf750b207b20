import { ReportKind } from "@okey101/client/v1/lobby";
import { type ChatReport, KeyRole, ReportStatus } from "@okey101/client/v1/studio";
import { Action } from "../ui/Action";
import { classes } from "../ui/classes";
import { t } from "../words";
import { textOf } from "../words/chat";
import { Act } from "./Act";
import { ActsAbout } from "./AuditLog";
import { when } from "./format";
import { GameSeats } from "./Game";
import { Account } from "./Player";
import { Facts, Field, Pending, PlayerLink, Section, useCurrent } from "./parts";
import { KINDS, RESOLUTIONS, ReportsAbout, Status } from "./Reports";
import { link } from "./routes";
import { EvidenceAbout } from "./Suspicions";
import { may, ownKey, studio, version } from "./session";
import { w } from "./words";

function Handling({ report }: { report: ChatReport }) {
  if (!may(KeyRole.SUPPORT) || report.status === ReportStatus.RESOLVED) return null;
  const [reportId, isOwn] = [report.id, report.owner === ownKey.value?.name];
  const claim = () => studio.claimReport({ reportId, release: isOwn }).finally(() => version.value++);
  if (report.owner && !isOwn)
    return (
      <Act title={w("takeOver")} send={({ common }) => studio.claimReport({ ...common, reportId, takeOver: true })} />
    );
  const resolution = (
    <Field label={w("resolution")} note={w("resolutionNote")}>
      <select name="resolution">
        {[...RESOLUTIONS].map(([value, word]) => (
          <option key={value} value={value}>
            {w(word)}
          </option>
        ))}
      </select>
    </Field>
  );
  return (
    <>
      <Action run={claim}>{w(isOwn ? "release" : "claim")}</Action>
      <Act
        class="primary"
        title={w("resolve")}
        fields={resolution}
        send={({ common, field }) =>
          studio.resolveReport({ ...common, reportId, resolution: Number(field("resolution")) })
        }
      />
    </>
  );
}

function ReportedGame({ gameId }: { gameId: string }) {
  const { value, error } = useCurrent(() => studio.getGameSummary({ gameId }));
  return (
    <Section
      title={w("reportedGame")}
      tools={
        <a class="button" href={link("game", gameId)}>
          {w("openGame")}
        </a>
      }
    >
      {value?.game ? <GameSeats game={value.game} /> : <Pending error={error} />}
    </Section>
  );
}

/** The complaint, the player's history and the actions, on one screen. */
export function Report({ id }: { id: string }) {
  const { value, error } = useCurrent(() => studio.getReport({ reportId: /^\d{1,18}$/.test(id) ? BigInt(id) : 0n }));
  const report = value?.report;
  if (!report) return <Pending error={error} />;
  const playerId = report.player?.playerId ?? "";
  return (
    <div class="columns">
      <div class="stack">
        <Section title={`#${report.id} ${w(KINDS.get(report.kind) ?? "report")}`} tools={<Handling report={report} />}>
          <Facts
            facts={[
              [w("status"), <Status report={report} />],
              [w("reason"), report.resolvingAct?.reason],
              [w("time"), when(report.createTime)],
              [t("player"), <PlayerLink id={playerId} />],
              [w("reporter"), <PlayerLink id={report.reporter?.playerId} />],
              [w("reportedName"), report.name],
              [w("comment"), report.comment],
            ]}
          />
          {report.context.length > 0 && (
            <ol class="context" aria-label={t("chat")}>
              {report.context.map((line) => (
                <li key={line.id} class={classes("", { reported: line.id === report.line?.id })}>
                  <b>
                    <bdi>{line.player?.name}</bdi>
                  </b>{" "}
                  <bdi>{textOf(line)}</bdi>
                </li>
              ))}
            </ol>
          )}
        </Section>
        {report.gameId && <ReportedGame gameId={report.gameId} />}
        {report.kind === ReportKind.CHEATING && <EvidenceAbout playerId={playerId} />}
      </div>
      <div class="stack">
        <Account id={playerId} />
        <ReportsAbout playerId={playerId} />
        <ActsAbout playerId={playerId} />
      </div>
    </div>
  );
}
