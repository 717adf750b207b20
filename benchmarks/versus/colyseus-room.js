// The peer's server: Colyseus, with a game of 106 tiles that only knows drawing and discarding.
// Each move is committed to PostgreSQL before any player is shown it. colyseus.js runs this file as a child process.
const { randomInt } = require("node:crypto");
const { Room, Server } = require("@colyseus/core");
const { StateView, schema } = require("@colyseus/schema");
const { WebSocketTransport } = require("@colyseus/ws-transport");
const { Pool } = require("pg");

const SEATS = 4;
const TILES = 106;
const FULL_HAND = 22;
const CREATE_LOG = "CREATE TABLE log (room_id text, sequence integer, tile smallint, PRIMARY KEY (room_id, sequence))";
const APPEND = { name: "append", text: "INSERT INTO log (room_id, sequence, tile) VALUES ($1, $2, $3)" };

// Colyseus sends a field with `view` only to the clients whose StateView has the object.
const Player = schema({ handSize: "uint8", hand: { array: "uint8", view: true } });
const Game = schema({
  sequence: "uint32",
  seatInTurn: "uint8",
  indicator: "uint8",
  stockSize: "uint8",
  discards: { array: "uint8" },
  players: { array: Player },
});
const database = new Pool({ connectionString: process.env.DATABASE_URL });

class DrawAndDiscard extends Room {
  maxClients = SEATS;
  stock = [];

  onCreate() {
    for (let tile = 0; tile < TILES; tile++) this.stock.splice(randomInt(tile + 1), 0, tile);
    this.state = new Game({ sequence: 0, seatInTurn: 0, indicator: this.stock.pop() });
    // A move sends its own patch. The default timer would add CPU and up to 50 ms of latency.
    this.patchRate = null;
    this.onMessage("draw", (client) => this.draw(client.userData));
    this.onMessage("discard", (client, tile) => this.discard(client.userData, tile));
  }

  onJoin(client) {
    const player = new Player();
    const isFirst = this.state.players.length === 0;
    player.handSize = player.hand.push(...this.stock.splice(0, isFirst ? FULL_HAND : FULL_HAND - 1));
    this.state.players.push(player);
    client.userData = player;
    client.view = new StateView();
    client.view.add(player);
    this.broadcastPatch();
  }

  async draw(player) {
    if (!this.isInTurn(player) || player.hand.length === FULL_HAND) return;
    // There are no rounds, so once the stock is empty the last discard is taken.
    const pile = this.stock.length > 0 ? this.stock : this.state.discards;
    await this.commitAndShow(player, pile.at(-1), () => player.hand.push(pile.pop()));
  }

  async discard(player, tile) {
    const place = player.hand.indexOf(tile);
    if (!this.isInTurn(player) || player.hand.length < FULL_HAND || place < 0) return;
    await this.commitAndShow(player, tile, () => {
      player.hand.splice(place, 1);
      this.state.discards.push(tile);
      this.state.seatInTurn = (this.state.seatInTurn + 1) % SEATS;
    });
  }

  isInTurn(player) {
    return this.state.players[this.state.seatInTurn] === player;
  }

  async commitAndShow(player, tile, applyMove) {
    await database.query({ ...APPEND, values: [this.roomId, this.state.sequence, tile] });
    applyMove();
    player.handSize = player.hand.length;
    this.state.stockSize = this.stock.length;
    this.state.sequence++;
    this.broadcastPatch();
  }
}

async function main() {
  process.on("disconnect", () => process.exit());
  await database.query(CREATE_LOG);
  const transport = new WebSocketTransport();
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  server.define("game", DrawAndDiscard);
  await server.listen(0, "127.0.0.1");
  process.send(transport.server.address().port);
}

main();
