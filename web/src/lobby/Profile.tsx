import { timestampDate } from "@bufbuild/protobuf/wkt";
import { useState } from "preact/hooks";
import { type ListHistoryResponse, Outcome, type RatingChange, RatingReason } from "#v1/rating";
import { knownName } from "../api/players";
import { me } from "../api/session";
import { call, ratings } from "../api/transport";
import { links } from "../routes";
import { Avatar } from "../ui/Avatar";
import { useAnswer, useAttempt } from "../ui/hooks";
import { Page, Pending } from "../ui/Page";
import { moment, percent, signed, t, type Word } from "../words";
import { RatingChart } from "./RatingChart";

const PAGE_SIZE = 50;

function cause({ reason, outcome }: RatingChange): Word {
  if (reason === RatingReason.LEFT) return "leftGame";
  if (reason === RatingReason.STRUCK) return "struck";
  if (reason === RatingReason.ADJUSTED) return "adjusted";
  if (reason === RatingReason.VOIDED) return "voided";
  if (reason === RatingReason.WAIVED) return "waived";
  return outcome === Outcome.WIN ? "win" : outcome === Outcome.LOSS ? "loss" : "tied";
}

function History({ playerId, first }: { playerId: string; first: ListHistoryResponse }) {
  const [pages, setPages] = useState([first]);
  const [busy, run] = useAttempt();
  const changes = pages.flatMap((page) => page.changes);
  const pageToken = pages.at(-1)?.nextPageToken;
  const more = async () =>
    setPages([...pages, await call(ratings.listHistory, { playerId, pageSize: PAGE_SIZE, pageToken })]);
  if (changes.length === 0) return <p class="nothing">{t("noRatedGames")}</p>;
  return (
    <section class="card">
      <h2>{t("ratingHistory")}</h2>
      <RatingChart changes={changes} />
      <table>
        <tbody>
          {changes.map((change, at) => (
            <tr key={at}>
              <td>{change.createTime && moment(timestampDate(change.createTime))}</td>
              <th>{t(cause(change))}</th>
              <td class="number">{signed(change.points)}</td>
              <td class="number">{change.ratingAfter}</td>
              <td class="number">{change.gameId && <a href={links.replay(change.gameId)}>{t("replay")}</a>}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {pageToken && (
        <button type="button" disabled={busy} onClick={() => run(more)}>
          {t("more")}
        </button>
      )}
    </section>
  );
}

export function Profile({ playerId }: { playerId: string }) {
  const { value, error } = useAnswer(
    () =>
      Promise.all([
        call(ratings.getProfile, { playerId }),
        call(ratings.listHistory, { playerId, pageSize: PAGE_SIZE }),
      ]),
    [],
  );
  const profile = value?.[0].profile;
  if (!value || !profile) {
    return (
      <Page>
        <Pending error={error} />
      </Page>
    );
  }
  const name = knownName(profile);
  const figures: [Word, string | number][] = [
    ["rating", profile.rating],
    ["rank", profile.rank || "–"],
    ["games", profile.games],
    ["wins", profile.wins],
    ["losses", profile.losses],
    ["abandoned", profile.abandoned],
    ["winRate", percent(profile.winRate)],
  ];
  return (
    <Page>
      <section class="card profile">
        <header>
          <Avatar seat={0} name={name} />
          <h1>
            <bdi class="name">{name}</bdi>
          </h1>
          {me.value?.guest && me.value.id === profile.playerId && (
            <a class="button" href={links.account}>
              {t("register")}
            </a>
          )}
        </header>
        <dl>
          {figures.map(([word, figure]) => (
            <div key={word}>
              <dt>{t(word)}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </section>
      <History playerId={profile.playerId} first={value[1]} />
    </Page>
  );
}
