import { NotFoundError } from "@okey101/client";
import type { Sanction } from "@okey101/client/v1/studio";
import { useState } from "preact/hooks";
import { causeOf } from "../ratings/causes";
import { RatingChart } from "../ratings/RatingChart";
import { signed, t } from "../words";
import { ActsAbout } from "./AuditLog";
import { count, when } from "./format";
import { GameRows } from "./Games";
import { PlayerActs } from "./PlayerActs";
import { endText, Facts, GameLink, Paged, Pending, Rows, Section, useCurrent } from "./parts";
import { ReportsAbout } from "./Reports";
import { link } from "./routes";
import { StakeRows } from "./Stakes";
import { EvidenceAbout } from "./Suspicions";
import { studio } from "./session";
import { VoidGames } from "./VoidGames";
import { w } from "./words";

const HISTORY_ROWS = 5;

const sanctionText = (sanction?: Sanction) =>
  sanction && (
    <>
      <span class="tag bad">{endText(sanction.endTime)}</span> <bdi>{sanction.reason}</bdi>
    </>
  );

/** Who a player is, their sanctions, and what support can do. */
export function Account({ id }: { id: string }) {
  const { value, error } = useCurrent(() => studio.getPlayer({ player: { playerId: id } }));
  const found = value?.player;
  if (!found?.player)
    return (
      <Section title={t("account")} tools={error instanceof NotFoundError && <VoidGames playerId={id} />}>
        <Pending error={error} />
      </Section>
    );
  const { player, profile } = found;
  const formerNames = found.formerNames.map(({ name, endTime, takenAway }) => (
    <p key={name}>
      <bdi>{name}</bdi> <small>{w(takenAway ? "takenAwayOn" : "hadUntil", { time: when(endTime) })}</small>
    </p>
  ));
  return (
    <section class="card" aria-label={t("account")}>
      <header class="section-head">
        <h1>
          <a href={link("player", id)}>
            <bdi>{player.name}</bdi>
          </a>
        </h1>
        <span class="tag">{w(found.externalId ? "studioUser" : player.guest ? "guest" : "registered")}</span>
      </header>
      <Facts
        facts={[
          [w("banned"), sanctionText(found.ban)],
          [w("muted"), sanctionText(found.mute)],
          [w("leaverBan"), found.leaverBanEndTime && w("until", { time: when(found.leaverBanEndTime) })],
          [w("closedAccount"), found.eraseTime && w("erasedOn", { time: when(found.eraseTime) })],
          [w("playerId"), <code>{id}</code>],
          [w("externalId"), found.externalId && <code>{found.externalId}</code>],
          [w("created"), when(found.createTime)],
          [
            t("rating"),
            profile &&
              w("ratingLine", {
                rating: profile.rating,
                games: count(profile.games),
                wins: count(profile.wins),
                left: count(profile.abandoned),
              }),
          ],
          [w("now"), found.gameId ? <GameLink id={found.gameId} /> : found.tableId && w("atTable")],
          [w("formerNames"), formerNames.length > 0 && formerNames],
          ...Object.entries(player.publicFields),
          ...Object.entries(found.metadata),
        ]}
      />
      <PlayerActs found={found} />
    </section>
  );
}

function RatingHistory({ playerId }: { playerId: string }) {
  const [showsAll, showAll] = useState(false);
  return (
    <Section title={t("ratingHistory")}>
      <Paged
        ask={(pageToken) => {
          showAll(Boolean(pageToken) || showsAll);
          return studio.listPlayerHistory({ player: { playerId }, pageSize: 50, pageToken });
        }}
      >
        {(pages) => {
          const lines = pages.flatMap((page) =>
            page.lines.flatMap(({ change, act }) => (change ? { ...change, act } : [])),
          );
          return (
            <>
              <RatingChart changes={lines} />
              <Rows
                items={showsAll ? lines : lines.slice(0, HISTORY_ROWS)}
                columns={[
                  [w("time"), (line) => when(line.createTime), "time"],
                  [
                    w("what"),
                    (line) => (
                      <>
                        {t(causeOf(line))}{" "}
                        {line.gameId && (
                          <>
                            · <GameLink id={line.gameId} />
                          </>
                        )}{" "}
                        <small>
                          <bdi>{line.act?.reason}</bdi>
                        </small>
                      </>
                    ),
                  ],
                  [w("points"), (line) => signed(line.points), "number"],
                  [t("rating"), (line) => line.ratingAfter, "number"],
                ]}
              />
              {!showsAll && lines.length > HISTORY_ROWS && !pages[0]?.nextPageToken && (
                <button type="button" onClick={() => showAll(true)}>
                  {t("more")}
                </button>
              )}
            </>
          );
        }}
      </Paged>
    </Section>
  );
}

/** A deleted player has no account, but their games, stakes and acts stay, under their id. */
export function Player({ id: playerId }: { id: string }) {
  const paged = (pageToken: string) => ({ player: { playerId }, pageSize: 10, pageToken });
  return (
    <div class="columns">
      <div class="stack">
        <Account id={playerId} />
        <EvidenceAbout playerId={playerId} />
        <ReportsAbout playerId={playerId} />
        <ActsAbout playerId={playerId} />
      </div>
      <div class="stack">
        <Section title={w("stakes")}>
          <Paged ask={(pageToken) => studio.listAdmissions({ ...paged(pageToken), pageSize: 5, includeEnded: true })}>
            {(pages) => <StakeRows admissions={pages.flatMap((page) => page.admissions)} />}
          </Paged>
        </Section>
        <RatingHistory playerId={playerId} />
        <Section title={w("games")}>
          <Paged ask={(pageToken) => studio.listGames(paged(pageToken))}>
            {(pages) => <GameRows games={pages.flatMap((page) => page.games)} playerId={playerId} />}
          </Paged>
        </Section>
      </div>
    </div>
  );
}
