import { failedWith } from "@okey101/client";
import { render } from "preact";
import { Account } from "./account/Account";
import { Deletion } from "./account/Deletion";
import { ResetPassword, SignIn } from "./account/SignIn";
import { setApp } from "./app";
import { client, connected } from "./client";
import { followBlocks } from "./friends/blocks";
import { Friends } from "./friends/Friends";
import { PlayerMenu, PlayerName } from "./friends/PlayerMenu";
import { Replay } from "./game/Replay";
import { Home } from "./lobby/Home";
import { MyGames } from "./lobby/MyGames";
import { tellNews } from "./me/news";
import { me, resumeSession, sessionError } from "./me/session";
import { startIfMatched } from "./me/start";
import { followMe } from "./me/state";
import { Leaderboard } from "./ratings/Leaderboard";
import { Profile } from "./ratings/Profile";
import { route } from "./routes";
import { TableScreen } from "./table/TableScreen";
import { Notices } from "./ui/notices";
import { Page, Pending } from "./ui/Page";
import { Questions } from "./ui/questions";
import { TestModeBanner } from "./ui/TestModeBanner";
import { explain } from "./words/reasons";
import "./styles/index.css";

function Screen() {
  const [name, id = "", code = "", , playerId, seatCode = ""] = route.value;
  if (name === "table")
    return <TableScreen tableId={id} code={code} partner={playerId ? { playerId, seatCode } : undefined} />;
  if (name === "replay" || name === "review") {
    const [round = 0, step = 0, seat] = route.value.slice(2).map((part) => (/^\d+$/.test(part) ? Number(part) : 0));
    const start = round ? { round, step } : undefined;
    return <Replay gameId={id} reviewed={name === "review"} start={start} seat={seat && seat % 4} />;
  }
  if (name === "profile") return <Profile playerId={id} />;
  if (name === "leaderboard") return <Leaderboard />;
  if (name === "account") return <Account />;
  if (name === "friends") return <Friends />;
  if (name === "games") return <MyGames />;
  return <Home />;
}

function App() {
  return (
    <>
      {route.value[0] === "sign-in" ? (
        <SignIn />
      ) : route.value[0] === "reset-password" ? (
        <ResetPassword />
      ) : me.value ? (
        <Screen key={`${me.value.id}/${route.value.join("/")}`} />
      ) : (
        <Page>
          <Pending error={sessionError.value} />
          {failedWith(sessionError.value, "PLAYER_BANNED") && (
            <p class="centred">
              <Deletion />
            </p>
          )}
        </Page>
      )}
      <PlayerMenu />
      <Questions />
      <TestModeBanner />
      <Notices offline={!connected.value} />
    </>
  );
}

setApp({ players: (ids) => client.players(ids), own: () => me.value, PlayerName, explain });
resumeSession();
followMe((news) => {
  startIfMatched(news);
  tellNews(news);
});
followBlocks();
render(<App />, document.body);
