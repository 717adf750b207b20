import { useState } from "preact/hooks";
import { plain, t } from "../words";
import { when } from "./format";
import { Paged, Pending, PlayerLink, Rows, Section, Select, useCurrent } from "./parts";
import { link } from "./routes";
import { studio } from "./session";
import { w } from "./words";

export function Seasons() {
  const [seasonId, setSeasonId] = useState(0);
  const { value, error } = useCurrent(() => studio.listStudioSeasons({ pageSize: 100 }));
  if (error) return <Pending error={error} />;
  const options = (value?.seasons ?? []).map(
    ({ id, startTime, endTime }, at) => [at && id, `${when(startTime)} – ${when(endTime)}`] as const,
  );
  return (
    <Section
      title={w("seasons")}
      note={w("seasonsNote")}
      tools={<Select label={t("season")} value={seasonId} options={options} onChange={setSeasonId} />}
    >
      <Paged ask={(pageToken) => studio.listSeasonStandings({ seasonId, pageToken })} keys={[seasonId]}>
        {(pages) => (
          <Rows
            items={pages.flatMap((page) =>
              page.standings.flatMap(({ standing, suspected }) => (standing ? { ...standing, suspected } : [])),
            )}
            columns={[
              [t("rank"), ({ rank }) => <span class={`place place-${rank}`}>{rank}</span>],
              [
                t("player"),
                ({ playerId, suspected }) => (
                  <>
                    <PlayerLink id={playerId} />{" "}
                    {suspected && (
                      <a class="tag bad" href={link("player", playerId)}>
                        {w("suspected")}
                      </a>
                    )}
                  </>
                ),
              ],
              [w("seasonPoints"), ({ points }) => plain(points), "number"],
              [w("games"), ({ games }) => games, "number"],
              [t("wins"), ({ wins }) => wins, "number"],
            ]}
          />
        )}
      </Paged>
    </Section>
  );
}
