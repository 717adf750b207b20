// Builds the table and the console into the gateway's package. With --check it only says whether they are up to date.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const APPS = [
  {
    target: "web",
    entryPoints: { table: "src/main.tsx" },
    statics: readdirSync("static").map((name) => join("static", name)),
  },
  {
    target: "console",
    entryPoints: { console: "src/console/main.tsx" },
    statics: ["src/console/index.html", "static/icon.svg"],
  },
];

function noticeOf(name) {
  const folder = join("../node_modules", name);
  const { version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  // Some packages ship no licence file, and licences/ has their notices.
  const file = [join(folder, "LICENSE"), join("licences", `${name.split("/")[0].replace("@", "")}.txt`)].find(
    existsSync,
  );
  if (!file) throw new Error(`${name} has no licence file: add its notice to web/licences/`);
  return `${name} ${version}: ${license}\n\n${readFileSync(file, "utf8").trim()}\n`;
}

function notices(inputs) {
  const names = new Set(inputs.flatMap((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []));
  const apache = readFileSync("licences/apache-2.0.txt", "utf8");
  return ["This app includes these works.\n", ...[...names].sort().map(noticeOf), apache].join(`\n${"=".repeat(80)}\n`);
}

async function builtFiles({ entryPoints, statics }, outdir) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: process.cwd(),
    entryPoints,
    outdir,
    assetNames: "[name]",
    loader: { ".woff2": "file" },
    target: ["chrome111", "firefox121", "safari16.4"],
    format: "esm",
    banner: { js: "/* Built from web/ by `make web`. Licences: licences.txt */" },
    legalComments: "none",
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  return new Map([
    ...outputFiles.map((file) => [basename(file.path), Buffer.from(file.contents)]),
    ...statics.map((path) => [basename(path), readFileSync(path)]),
    ["licences.txt", Buffer.from(notices(Object.keys(metafile.inputs)))],
  ]);
}

for (const app of APPS) {
  const folder = `../services/okey101_gateway/${app.target}`;
  const files = await builtFiles(app, folder);
  mkdirSync(folder, { recursive: true });
  const isCurrent = (name) =>
    existsSync(join(folder, name)) && files.get(name)?.equals(readFileSync(join(folder, name)));
  const stale = [...new Set([...files.keys(), ...readdirSync(folder)])].filter((name) => !isCurrent(name));

  if (!process.argv.includes("--check")) {
    for (const name of stale) {
      if (files.has(name)) writeFileSync(join(folder, name), files.get(name));
      else rmSync(join(folder, name));
    }
  } else if (stale.length > 0) {
    console.error(`Stale in ${folder.slice(3)}: ${stale.join(", ")}. Run \`make web\` and commit the result.`);
    process.exit(1);
  }
}
