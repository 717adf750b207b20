// The peer: boardgame.io, in memory, with a game of 106 tiles that only knows drawing and discarding.
const { fork } = require("node:child_process");
const { once } = require("node:events");
const { Client, LobbyClient } = require("boardgame.io/client");
const { INVALID_MOVE } = require("boardgame.io/core");
const { SocketIO } = require("boardgame.io/multiplayer");

const SEAT_IDS = ["0", "1", "2", "3"];
const FULL_HAND = 22;

function draw({ G, playerID }) {
  const hand = G.hands[playerID];
  if (hand.length === FULL_HAND) return INVALID_MOVE;
  // There are no rounds, so once the stock is empty the last discard is taken.
  hand.push((G.stock.length > 0 ? G.stock : G.discards).pop());
}

function discard({ G, playerID, events }, tile) {
  const hand = G.hands[playerID];
  if (hand.length < FULL_HAND || !hand.includes(tile)) return INVALID_MOVE;
  hand.splice(hand.indexOf(tile), 1);
  G.discards.push(tile);
  events.endTurn();
}

const game = {
  name: "draw-and-discard",
  disableUndo: true,
  setup({ random }) {
    const [indicator, ...stock] = random.Shuffle([...Array(106).keys()]);
    const hands = SEAT_IDS.map((id) => stock.splice(0, id === "0" ? FULL_HAND : FULL_HAND - 1));
    return { indicator, hands, stock, discards: [] };
  },
  playerView: ({ G: { indicator, hands, stock, discards }, playerID }) => ({
    indicator,
    discards,
    hand: hands[playerID] ?? [],
    handSizes: hands.map((hand) => hand.length),
    stockSize: stock.length,
  }),
  moves: { draw: { move: draw, client: false }, discard: { move: discard, client: false } },
};

async function join(server, lobby, matchID, playerID, onMoveShown) {
  const { playerCredentials } = await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID });
  const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
  const client = Client({ game, multiplayer, matchID, playerID, credentials: playerCredentials, debug: false });
  let movesShown = 0;
  return new Promise((resolve) => {
    client.subscribe((state) => {
      if (!state) return;
      for (; movesShown < state._stateID; movesShown++) onMoveShown();
      resolve(client);
    });
    client.start();
  });
}

exports.start = async () => {
  const child = fork(__filename, { env: { PATH: process.env.PATH, NODE_ENV: "production" }, stdio: "ignore" });
  const [port] = await once(child, "message");
  const server = `http://127.0.0.1:${port}`;
  const lobby = new LobbyClient({ server });

  async function seatTable(onMoveShown) {
    const { matchID } = await lobby.createMatch(game.name, { numPlayers: SEAT_IDS.length });
    const clients = [];
    for (const id of SEAT_IDS) clients.push(await join(server, lobby, matchID, id, onMoveShown));
    return () => {
      const mover = clients[clients[0].getState().ctx.currentPlayer];
      const { hand } = mover.getState().G;
      if (hand.length < FULL_HAND) mover.moves.draw();
      else mover.moves.discard(hand[0]);
      return true;
    };
  }
  return { process: child, seatTable };
};

if (require.main === module) {
  process.on("disconnect", () => process.exit());
  require("boardgame.io/server")
    .Server({ games: [game], origins: false })
    .run({ port: { host: "127.0.0.1", port: 0 } })
    .then(({ appServer }) => process.send(appServer.address().port));
}
