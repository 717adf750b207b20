import { render } from "preact";
import { me, resumeSession } from "./api/session";
import { Replay } from "./game/Replay";
import { Account } from "./lobby/Account";
import { Home } from "./lobby/Home";
import { Leaderboard } from "./lobby/Leaderboard";
import { Profile } from "./lobby/Profile";
import { route } from "./routes";
import { TableScreen } from "./table/TableScreen";
import { useAnswer } from "./ui/hooks";
import { Notices } from "./ui/notices";
import { Page, Pending } from "./ui/Page";
import { TestModeBanner } from "./ui/TestModeBanner";
import "./styles/index.css";

function Screen() {
  const [name, id = "", invitationCode = ""] = route.value;
  if (name === "table") return <TableScreen tableId={id} invitationCode={invitationCode} />;
  if (name === "replay") return <Replay gameId={id} />;
  if (name === "profile") return <Profile playerId={id} />;
  if (name === "leaderboard") return <Leaderboard />;
  if (name === "account") return <Account />;
  return <Home />;
}

function App() {
  const { error } = useAnswer(resumeSession, []);
  return (
    <>
      {me.value ? (
        <Screen key={`${me.value.id}/${route.value.join("/")}`} />
      ) : (
        <Page>
          <Pending error={error} />
        </Page>
      )}
      <TestModeBanner />
      <Notices />
    </>
  );
}

render(<App />, document.body);
