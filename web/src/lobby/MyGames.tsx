import { timestampDate } from "@bufbuild/protobuf/wkt";
import type { Player } from "@okey101/client";
import { GameStatus } from "@okey101/client/v1/game";
import type { MyGame } from "@okey101/client/v1/history";
import { lobby } from "../client";
import { PlayerName } from "../friends/PlayerMenu";
import { me } from "../me/session";
import { myTable } from "../me/state";
import { links } from "../routes";
import { More } from "../ui/Action";
import { usePages } from "../ui/hooks";
import { Page, Pending } from "../ui/Page";
import { moment, plain, t } from "../words";
import { markedBotName } from "../words/names";
import { RuleTags } from "./RuleTags";

function outcome({ status, seat, seats, voided }: MyGame): string {
  if (seat === undefined) return t("youLeft");
  if (status === GameStatus.PLAYING) return t("playing");
  if (status === GameStatus.ABORTED) return t("noResult");
  return voided ? t("voided") : t("yourPlace", { n: seats[seat]?.place ?? 0 });
}

interface NameProps {
  player: Player;
  gameId: string;
}

function Name(props: NameProps) {
  return props.player.name ? <PlayerName {...props} /> : <span class="name">{t("deletedPlayer")}</span>;
}

function Leaver(props: NameProps) {
  return (
    <span class="leaver">
      <Name {...props} /> <span class="tag bad">{t("leftTag")}</span>
    </span>
  );
}

function GameCard({ game }: { game: MyGame }) {
  const { gameId, status, startTime, rules, rated } = game;
  const [table, ended] = [myTable.value, status !== GameStatus.PLAYING];
  const ranked = game.seats.map((each, seat) => ({ ...each, seat })).sort((a, b) => a.place - b.place);
  const leftAsSubstitute = game.seat === undefined && !game.seats.some((it) => it.startingPlayer?.id === me.value?.id);
  return (
    <li class="card game-card">
      <header class="section-head">
        <h2>{outcome(game)}</h2>
        <small>{startTime && moment(timestampDate(startTime))}</small>
      </header>
      <ol>
        {ranked.map(({ player, startingPlayer, place, penalty, seat }) => {
          const leaver = startingPlayer?.id === player?.id ? undefined : startingPlayer;
          const isOwn = seat === game.seat || (leaver && leaver.id === me.value?.id);
          return (
            <li key={seat} class={isOwn ? "own" : undefined}>
              <span class={`place place-${place}`}>{place || "–"}</span>
              <span class="holders">
                {leaver && <Leaver player={leaver} gameId={gameId} />}
                {player ? <Name player={player} gameId={gameId} /> : <span class="name">{markedBotName(seat)}</span>}
              </span>
              <span class="number">{ended && plain(penalty)}</span>
            </li>
          );
        })}
        {leftAsSubstitute && me.value && (
          <li class="own">
            <span class="place">–</span>
            <Leaver player={me.value} gameId={gameId} />
          </li>
        )}
      </ol>
      <RuleTags table={{ rules, rated }} />
      {ended && (
        <span class="buttons even">
          <a class="button" href={links.replay(gameId)}>
            {t("replay")}
          </a>
          <a class="button" href={links.review(gameId)}>
            {t("review")}
          </a>
        </span>
      )}
      {!ended && table?.gameId === gameId && (
        <a class="button primary" href={links.table(table)}>
          {t("backToTable")}
        </a>
      )}
    </li>
  );
}

export function MyGames() {
  const { pages, error, more } = usePages((pageToken) => lobby.listMyGames({ pageToken }), [myTable.value?.gameId]);
  const games = pages?.flatMap((page) => page.games);
  return (
    <Page>
      <h1>{t("myGames")}</h1>
      {!games && <Pending error={error} />}
      {games?.length === 0 && <p class="nothing">{t("noGames")}</p>}
      <ul class="table-list">
        {games?.map((game) => (
          <GameCard key={game.gameId} game={game} />
        ))}
      </ul>
      <More more={more} />
    </Page>
  );
}
