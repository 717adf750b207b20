import { type Evidence, EvidenceKind, type Suspicion } from "@okey101/client/v1/evidence";
import { nameOf } from "../players";
import { Act } from "./Act";
import { count } from "./format";
import { Paged, Pending, PlayerLink, PlayerLinks, Section, useCurrent } from "./parts";
import { link } from "./routes";
import { studio } from "./session";
import { VoidGames } from "./VoidGames";
import { type ConsoleWord, w } from "./words";

const SENTENCES: Partial<Record<EvidenceKind, ConsoleWord>> = {
  [EvidenceKind.FREQUENT_MEETINGS]: "frequentMeetings",
  [EvidenceKind.ONE_WAY_RESULTS]: "oneWayResults",
  [EvidenceKind.FEEDING]: "feeding",
  [EvidenceKind.NEW_ACCOUNTS_LOSE]: "newAccountsLose",
  [EvidenceKind.JOINT_DROPOUTS]: "jointDropouts",
  [EvidenceKind.SHARED_ADDRESS]: "sharedAddress",
};

function Reason({ evidence, playerId }: { evidence: Evidence; playerId: string }) {
  const { kind, otherPlayerIds: ids, gameIds } = evidence;
  const others = ids.length === 1 ? nameOf(ids[0] ?? "") : w("nAccounts", { n: ids.length });
  const figures = {
    name: nameOf(playerId),
    others,
    count: evidence.count,
    total: evidence.total,
    expected: count(evidence.expected, evidence.expected < 10 ? 1 : 0),
  };
  const sentence = SENTENCES[kind];
  return (
    <li>
      <span class="tag number">{count(evidence.score, 1)}</span>
      <p>
        {sentence ? w(sentence, figures) : evidence.text}{" "}
        {gameIds.length > 0 && (
          <small class="links">
            {w("examples")}{" "}
            {gameIds.map((id, at) => (
              <a key={id} href={link("game", id)}>
                {at + 1}
              </a>
            ))}
          </small>
        )}
      </p>
    </li>
  );
}

function Case({ suspicion }: { suspicion: Suspicion }) {
  const { playerId, evidence, listed, groupPlayerIds } = suspicion;
  return (
    <article class="stack case">
      <header class="section-head">
        <h3>
          <PlayerLink id={playerId} />{" "}
          <span class={listed ? "tag bad" : "tag"}>
            {w(listed ? "scoreListed" : "scoreLow", { n: count(suspicion.score, 1) })}
          </span>
        </h3>
        {listed && (
          <div class="buttons">
            <VoidGames playerId={playerId} from={suspicion.firstGameTime} />
            <Act
              title={w("dismissSuspicion")}
              target={nameOf(playerId)}
              note={w("dismissSuspicionNote")}
              final
              send={({ common }) => studio.dismissSuspicion({ ...common, player: { playerId } })}
            />
          </div>
        )}
      </header>
      <ul class="evidence">
        {evidence.map((each) => (
          <Reason key={each.kind} evidence={each} playerId={playerId} />
        ))}
      </ul>
      {groupPlayerIds.length > 1 && (
        <p>
          <small>{w("helpers")}</small> <PlayerLinks ids={groupPlayerIds.slice(1)} />
        </p>
      )}
    </article>
  );
}

export function EvidenceAbout({ playerId }: { playerId: string }) {
  const { value, error } = useCurrent(() => studio.getSuspicion({ player: { playerId } }));
  const own = value?.suspicion?.evidence.length ? [value.suspicion] : [];
  const cases = value && [...own, ...value.helped];
  return (
    <Section title={w("evidence")} note={cases?.length === 0 ? w("noEvidence") : undefined}>
      {cases ? (
        cases.map((suspicion) => <Case key={suspicion.playerId} suspicion={suspicion} />)
      ) : (
        <Pending error={error} />
      )}
    </Section>
  );
}

export function Suspicions() {
  return (
    <Section title={w("suspicions")} note={w("suspicionsNote")}>
      <Paged ask={(pageToken) => studio.listSuspicions({ pageSize: 10, pageToken })}>
        {(pages) => {
          const found = pages.flatMap((page) => page.suspicions);
          return found.length === 0 ? (
            <p class="nothing">{w("nobodySuspected")}</p>
          ) : (
            found.map((suspicion) => <Case key={suspicion.playerId} suspicion={suspicion} />)
          );
        }}
      </Paged>
    </Section>
  );
}
