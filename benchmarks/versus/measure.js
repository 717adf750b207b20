// One measurement of one server: node measure.js KIND TABLES RATE SECONDS. It prints a line of JSON. Linux only.
const { readdirSync, readFileSync } = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");

const SEATS = 4;
const SEATING_AT_ONCE = 8;
const WARM_UP_MS = 3000;
const LONGEST_SEATING_MS = 600_000;
const MICROSECONDS_A_TICK = 10_000;

/** Each process's parent and CPU time, by id. */
function processes() {
  const found = new Map();
  for (const id of readdirSync("/proc").filter(Number)) {
    try {
      const [, rest] = /.*\) (.*)/.exec(readFileSync(`/proc/${id}/stat`, "utf8"));
      const fields = rest.split(" ").map(Number);
      found.set(Number(id), { parent: fields[1], microseconds: (fields[11] + fields[12]) * MICROSECONDS_A_TICK });
    } catch {
      // It has just ended.
    }
  }
  return found;
}

/** The CPU time that a process and all below it used between two readings. */
function usedBelow(rootId, before, after) {
  const isBelow = (id) => id === rootId || (after.has(id) && isBelow(after.get(id).parent));
  const members = [...after].filter(([id]) => isBelow(id));
  return members.reduce((sum, [id, { microseconds }]) => sum + microseconds - (before.get(id)?.microseconds ?? 0), 0);
}

/** Times a table's moves, from when each was due until its last seat was shown it. One is under way at a time. */
class TimedTable {
  dueTimes = [];
  sightings = 0;

  constructor(latencies) {
    this.latencies = latencies;
  }

  moveAt(due) {
    if (this.dueTimes.push(due) === 1) this.moveNext();
  }

  noteSighting() {
    if (++this.sightings < SEATS) return;
    this.sightings = 0;
    this.latencies.push(performance.now() - this.dueTimes.shift());
    this.moveNext();
  }

  moveNext() {
    // Between two rounds nobody can move, and the moves that fall due then are left out.
    if (this.dueTimes.length > 0 && !this.move()) this.dueTimes = [];
  }
}

async function main(kind, tableCount, rate, seconds) {
  setTimeout(() => process.exit(1), LONGEST_SEATING_MS + 1000 * seconds);
  const server = await require(kind === "colyseus" ? "./colyseus" : "./okey101").start(kind);
  const latencies = [];
  const tables = Array.from({ length: tableCount }, () => new TimedTable(latencies));
  const unseated = tables.values();
  const seatSome = async () => {
    for (const table of unseated) table.move = await server.seatTable(() => table.noteSighting());
  };
  await Promise.all(Array.from({ length: SEATING_AT_ONCE }, seatSome));

  const began = performance.now();
  let moves = 0;
  setInterval(() => {
    for (; began + (1000 * moves) / rate <= performance.now(); moves++) {
      tables[moves % tableCount].moveAt(began + (1000 * moves) / rate);
    }
  }, 1);
  await sleep(WARM_UP_MS);
  const before = processes();
  latencies.length = 0;
  await sleep(1000 * seconds);
  const sorted = latencies.toSorted((a, b) => a - b);
  const after = processes();
  const perMove = (id) => Math.round(usedBelow(id, before, after) / sorted.length);
  const percentile = (share) => Number(sorted[Math.floor(share * sorted.length)].toFixed(1));
  const figures = {
    kind,
    movesPerSecond: Math.round(sorted.length / seconds),
    cpuMicroseconds: perMove(server.serverId),
    databaseMicroseconds: perMove(server.databaseId),
    p50: percentile(0.5),
    p99: percentile(0.99),
  };
  console.log(JSON.stringify(figures));
  process.removeAllListeners("uncaughtException").on("uncaughtException", () => {}); // Connections break from here on.
  await server.stop();
  process.exit(0);
}

const [kind, ...numbers] = process.argv.slice(2);
main(kind, ...numbers.map(Number));
