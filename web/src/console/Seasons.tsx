import { useState } from "preact/hooks";
import { useAnswer } from "../ui/hooks";
import { plain, t } from "../words";
import { when } from "./format";
import { Paged, PlayerLink, Rows, Section, Select } from "./parts";
import { link } from "./routes";
import { studio } from "./session";
import { w } from "./words";

export function Seasons() {
  const [seasonId, setSeasonId] = useState(0);
  const seasons = useAnswer(() => studio.listStudioSeasons({ pageSize: 100 }), []).value?.seasons ?? [];
  const options = seasons.map(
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
              [w("points"), ({ points }) => plain(points), "number"],
              [w("games"), ({ games }) => games, "number"],
              [t("wins"), ({ wins }) => wins, "number"],
            ]}
          />
        )}
      </Paged>
    </Section>
  );
}
