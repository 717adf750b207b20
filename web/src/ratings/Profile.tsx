import { timestampDate } from "@bufbuild/protobuf/wkt";
import { RatingReason } from "@okey101/client/v1/rating";
import { ratings } from "../client";
import { showPlayer } from "../friends/PlayerMenu";
import { usePublicFields } from "../friends/publicFields";
import { me } from "../me/session";
import { knownName } from "../players";
import { links } from "../routes";
import { More } from "../ui/Action";
import { Avatar } from "../ui/Avatar";
import { useAnswer, usePages } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { Page, Pending } from "../ui/Page";
import { PublicFields } from "../ui/PublicFields";
import { moment, percent, signed, t, type Word } from "../words";
import { causeOf } from "./causes";
import { RatingChart } from "./RatingChart";

const PAGE_SIZE = 50;

function History({ playerId }: { playerId: string }) {
  const ask = (pageToken: string) => ratings.listHistory({ playerId, pageSize: PAGE_SIZE, pageToken });
  const { pages, error, more } = usePages(ask, []);
  const changes = pages?.flatMap((page) => page.changes);
  if (!changes) return <Pending error={error} />;
  if (changes.length === 0) return <p class="nothing">{t("noRatedGames")}</p>;
  return (
    <section class="card history">
      <h2>{t("ratingHistory")}</h2>
      <RatingChart changes={changes} />
      <table>
        <tbody>
          {changes.map((change, at) => (
            <tr key={at}>
              <td>
                <b>{t(causeOf(change))}</b>{" "}
                <small>{change.createTime && moment(timestampDate(change.createTime))}</small>
                {change.reason === RatingReason.WAIVED && <p class="note">{t("waivedWhy")}</p>}
              </td>
              <td class="number">{signed(change.points)}</td>
              <td class="number">{change.ratingAfter}</td>
              <td class="number">{change.gameId && <a href={links.replay(change.gameId)}>{t("replay")}</a>}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <More more={more} />
    </section>
  );
}

export function Profile({ playerId }: { playerId: string }) {
  const { value, error } = useAnswer(() => ratings.getProfile({ playerId }), []);
  const [profile, fields] = [value?.profile, usePublicFields(playerId)];
  if (!profile) {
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
          {me.value?.id !== profile.playerId && (
            <IconButton
              icon="dots"
              label={t("aboutPlayer", { name })}
              onClick={() => showPlayer({ id: profile.playerId, name })}
            />
          )}
        </header>
        <PublicFields fields={fields} />
        <dl>
          {figures.map(([word, figure]) => (
            <div key={word}>
              <dt>{t(word)}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </section>
      <History playerId={profile.playerId} />
    </Page>
  );
}
