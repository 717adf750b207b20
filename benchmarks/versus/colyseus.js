// Starts the peer and its PostgreSQL, and seats players who each have a WebSocket.
const { fork, spawn } = require("node:child_process");
const { once } = require("node:events");
const { join } = require("node:path");
const { Client } = require("colyseus.js");

const SEATS = 4;
const FULL_HAND = 22;

/** Resolves with the first value of an event. Rejects if the child process exits first. */
async function firstFrom(child, emitter, event) {
  const exited = once(child, "exit").then(() => Promise.reject(new Error(`${child.spawnargs.at(-1)} has exited`)));
  return (await Promise.race([once(emitter, event), exited]))[0];
}

exports.start = async () => {
  const python = join(__dirname, "../../.venv/bin/python");
  const database = spawn(python, [join(__dirname, "database.py")], { stdio: ["pipe", "pipe", "inherit"] });
  const { url, pid } = JSON.parse(await firstFrom(database, database.stdout, "data"));
  const env = { PATH: process.env.PATH, NODE_ENV: "production", DATABASE_URL: url };
  const server = fork(join(__dirname, "colyseus-room.js"), { env, stdio: ["ignore", "ignore", "inherit", "ipc"] });
  const client = new Client(`ws://127.0.0.1:${await firstFrom(server, server, "message")}`);

  async function seatTable(onMoveShown) {
    const rooms = [];
    for (let seat = 0; seat < SEATS; seat++) {
      const room = await (seat === 0 ? client.create("game") : client.joinById(rooms[0].roomId));
      await new Promise((resolve) => room.onStateChange.once(resolve));
      let movesShown = 0;
      room.onStateChange(({ sequence }) => {
        for (; movesShown < sequence; movesShown++) onMoveShown();
      });
      rooms.push(room);
    }
    return () => {
      const seat = rooms[0].state.seatInTurn;
      const { hand } = rooms[seat].state.players[seat];
      if (hand.length < FULL_HAND) rooms[seat].send("draw");
      else rooms[seat].send("discard", hand[0]);
      return true;
    };
  }

  async function stop() {
    server.kill();
    await once(server, "exit");
    database.stdin.end();
    await once(database, "exit");
  }
  return { serverId: server.pid, databaseId: pid, seatTable, stop };
};
