// okey101 beside Colyseus, under the same loads. `make versus` runs it; docs/performance.md has the method.
const { execFileSync } = require("node:child_process");
const { parseArgs } = require("node:util");

const PEER = "colyseus";
// A move costs less at a higher rate, so the peer is measured under each load.
const LOADS = [
  { tables: "500", rate: "333", kinds: ["socket", "session"] },
  { tables: "200", rate: "67", kinds: ["assisted", "pushed"] },
];
const KINDS = LOADS.flatMap((load) => load.kinds);

const { values } = parseArgs({
  options: {
    tables: { type: "string" },
    rate: { type: "string" },
    seconds: { type: "string", default: "15" },
    runs: { type: "string", default: "3" },
    kinds: { type: "string", default: KINDS.join() },
  },
});
const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
const totalCpu = (figures) => figures.cpuMicroseconds + figures.databaseMicroseconds;

function compare(kinds, tables, rate) {
  // Each measurement has a process of its own, and the kinds take turns, so that a slow spell of the machine hits all.
  const runs = Array.from({ length: Number(values.runs) }, () =>
    kinds.map((kind) => {
      const command = [`${__dirname}/measure.js`, kind, tables, rate, values.seconds];
      const line = execFileSync(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] }).toString();
      process.stderr.write(line);
      return JSON.parse(line);
    }),
  );
  const rows = kinds.map((kind, at) => {
    const of = (key) => median(runs.map((run) => run[at][key]));
    const ratio = median(runs.map((run) => totalCpu(run[at]) / totalCpu(run[0])));
    return {
      kind,
      "moves a second": of("movesPerSecond"),
      "server (µs a move)": of("cpuMicroseconds"),
      "PostgreSQL (µs a move)": of("databaseMicroseconds"),
      "both, times the peer's": Number(ratio.toFixed(2)),
      "p50 (ms)": of("p50"),
      "p99 (ms)": of("p99"),
    };
  });
  console.log(`${tables} tables, ${rate} moves a second`);
  console.table(rows);
}

const wanted = values.kinds.split(",");
if (!wanted.every((kind) => KINDS.includes(kind))) throw new Error(`--kinds takes any of ${KINDS.join()}`);
for (const load of LOADS) {
  const kinds = load.kinds.filter((kind) => wanted.includes(kind));
  if (kinds.length > 0) compare([PEER, ...kinds], values.tables ?? load.tables, values.rate ?? load.rate);
}
