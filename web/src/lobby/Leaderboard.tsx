import { useState } from "preact/hooks";
import { knownName } from "../api/players";
import { me } from "../api/session";
import { call, ratings } from "../api/transport";
import { links } from "../routes";
import { Choice } from "../ui/Choice";
import { useAnswer } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { Page, Pending } from "../ui/Page";
import { percent, t } from "../words";

export function Leaderboard() {
  const [request, setRequest] = useState({ aroundMe: false, pageToken: "" });
  const { value: page, error } = useAnswer(() => call(ratings.listLeaderboard, request), [request]);
  const turnTo = (pageToken = "") => setRequest({ ...request, pageToken });
  return (
    <Page>
      <header class="section-head">
        <h1>{t("leaderboard")}</h1>
        <div class="buttons">
          <Choice
            label={t("leaderboard")}
            value={request.aroundMe}
            options={[
              [false, t("top")],
              [true, t("aroundMe")],
            ]}
            onChange={(aroundMe) => setRequest({ aroundMe, pageToken: "" })}
          />
          <IconButton
            icon="back"
            label={t("previousPage")}
            disabled={!page?.previousPageToken}
            onClick={() => turnTo(page?.previousPageToken)}
          />
          <IconButton
            icon="next"
            label={t("nextPage")}
            disabled={!page?.nextPageToken}
            onClick={() => turnTo(page?.nextPageToken)}
          />
        </div>
      </header>
      {!page && <Pending error={error} />}
      {page?.profiles.length === 0 && <p class="nothing">{t("noRatedGames")}</p>}
      {page && page.profiles.length > 0 && (
        <section class="card">
          <table class="leaderboard">
            <thead>
              <tr>
                <th>{t("rank")}</th>
                <th>{t("player")}</th>
                {(["rating", "games", "winRate"] as const).map((word) => (
                  <th key={word} class="number">
                    {t(word)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {page.profiles.map(({ playerId, name, rank, rating, games, winRate }) => (
                <tr key={playerId} class={playerId === me.value?.id ? "own" : undefined}>
                  <td>
                    <span class={`place place-${rank}`}>{rank}</span>
                  </td>
                  <th>
                    <a href={links.profile(playerId)}>
                      <bdi>{knownName({ playerId, name })}</bdi>
                    </a>
                  </th>
                  <td class="number score">{rating}</td>
                  <td class="number">{games}</td>
                  <td class="number">{percent(winRate)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </Page>
  );
}
