import { type Act, ActKind } from "@okey101/client/v1/studio";
import { useState } from "preact/hooks";
import { Toggle } from "../ui/Choice";
import { say, t } from "../words";
import { when } from "./format";
import { type Column, endText, GameLink, Paged, PlayerLink, Rows, Section } from "./parts";
import { link } from "./routes";
import { studio } from "./session";
import { w } from "./words";
import { ACT_WORDS } from "./words/acts";

const ON_REPORTS = [ActKind.CLAIM_REPORT, ActKind.RELEASE_REPORT, ActKind.RESOLVE_REPORT];

const SANCTIONS = [ActKind.MUTE, ActKind.BAN];

function What({ act }: { act: Act }) {
  const details = ON_REPORTS.includes(act.kind) ? (
    <a href={link("report", act.detail)}>#{act.detail}</a>
  ) : (
    <bdi>{act.detail}</bdi>
  );
  return (
    <>
      <b>{say(ACT_WORDS[act.kind] ?? ACT_WORDS[ActKind.UNSPECIFIED])}</b> {act.gameId && <GameLink id={act.gameId} />}{" "}
      {details} {(act.endTime || SANCTIONS.includes(act.kind)) && <small>{endText(act.endTime)}</small>}
    </>
  );
}

function columns(withPlayer: boolean): Column<Act>[] {
  const player: Column<Act> = [t("player"), (act) => act.player && <PlayerLink id={act.player.playerId} />];
  return [
    [w("time"), (act) => when(act.createTime), "time"],
    [
      w("key"),
      ({ keyName, actor }) => (
        <>
          {keyName && (
            <a href={link("audit", keyName)}>
              <bdi>{keyName}</bdi>
            </a>
          )}{" "}
          {actor !== keyName && (
            <small>
              <bdi>{actor}</bdi>
            </small>
          )}
        </>
      ),
    ],
    [w("what"), (act) => <What act={act} />],
    ...(withPlayer ? [player] : []),
    [w("reason"), (act) => <bdi>{act.reason}</bdi>],
  ];
}

export function ActsAbout({ playerId }: { playerId: string }) {
  return (
    <Section title={w("actsAbout")}>
      <Paged
        ask={(pageToken) => studio.listActs({ player: { playerId }, skipAdmissions: true, pageSize: 10, pageToken })}
      >
        {(pages) => <Rows items={pages.flatMap((page) => page.acts)} columns={columns(false)} />}
      </Paged>
    </Section>
  );
}

export function AuditLog({ id: keyName }: { id: string }) {
  const [withStakes, setWithStakes] = useState(false);
  const filter = (event: SubmitEvent) => {
    event.preventDefault();
    location.hash = link("audit", String(new FormData(event.target as HTMLFormElement).get("key")).trim());
  };
  const tools = (
    <>
      {!keyName && <Toggle label={w("withAdmissions")} value={withStakes} onChange={setWithStakes} />}
      <form class="with-button" onSubmit={filter}>
        <input name="key" type="search" defaultValue={keyName} placeholder={w("keyName")} aria-label={w("keyName")} />
        <button type="submit">{w("filter")}</button>
      </form>
    </>
  );
  return (
    <Section title={w("audit")} tools={tools}>
      <Paged
        keys={[withStakes]}
        ask={(pageToken) => studio.listActs({ keyName, skipAdmissions: !withStakes, pageSize: 50, pageToken })}
      >
        {(pages) => <Rows items={pages.flatMap((page) => page.acts)} columns={columns(true)} />}
      </Paged>
    </Section>
  );
}
