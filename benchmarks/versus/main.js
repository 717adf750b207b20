// okey101 beside boardgame.io, under the same load. `make versus` runs it; docs/performance.md has the method.
const { execFileSync } = require("node:child_process");
const { parseArgs } = require("node:util");

const { values } = parseArgs({
  options: {
    tables: { type: "string", default: "500" },
    rate: { type: "string", default: "333" },
    seconds: { type: "string", default: "15" },
    runs: { type: "string", default: "3" },
    kinds: { type: "string", default: "boardgame.io,socket,session" },
  },
});
const kinds = values.kinds.split(",");
const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

// Each measurement has a process of its own, and the kinds take turns, so that a slow spell of the machine hits all.
const runs = Array.from({ length: Number(values.runs) }, () =>
  kinds.map((kind) => {
    const command = [`${__dirname}/measure.js`, kind, values.tables, values.rate, values.seconds];
    const line = execFileSync(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] }).toString();
    process.stderr.write(line);
    return JSON.parse(line);
  }),
);

const rows = kinds.map((kind, at) => {
  const of = (key) => median(runs.map((run) => run[at][key]));
  const ratio = median(runs.map((run) => run[at].cpuMicroseconds / run[0].cpuMicroseconds));
  return {
    kind,
    "moves a second": of("movesPerSecond"),
    "CPU a move (µs)": of("cpuMicroseconds"),
    "times the first": Number(ratio.toFixed(2)),
    "PostgreSQL (µs)": of("databaseMicroseconds"),
    "p50 (ms)": of("p50"),
    "p99 (ms)": of("p99"),
  };
});
console.table(rows);
