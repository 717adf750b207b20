// Plays one round against three bots through the gateway, over gRPC-Web. It knows no rules: the server's hints decide.
//
//   npm ci && npm run generate && npm run play -- http://127.0.0.1:50102

import type { MessageInitShape } from "@bufbuild/protobuf";
import { createClient } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { AccountService } from "./gen/okey101/v1/accounts_pb";
import { EngineService } from "./gen/okey101/v1/engine_pb";
import type { GameView } from "./gen/okey101/v1/game_pb";
import { LobbyService } from "./gen/okey101/v1/lobby_pb";
import { MoveKind, type MoveSchema } from "./gen/okey101/v1/tiles_pb";

const transport = createGrpcWebTransport({ baseUrl: process.argv[2] ?? "http://127.0.0.1:50102" });
const lobby = createClient(LobbyService, transport);
const engine = createClient(EngineService, transport);

const { accessToken } = await createClient(AccountService, transport).signInAsGuest({});
const auth = { headers: { authorization: `Bearer ${accessToken}` } };

const { table } = await lobby.createTable({ rules: { rounds: 1, assisted: true }, seat: 0 }, auth);
if (!table) throw new Error("no table");
for (let bots = 0; bots < 3; bots++) await lobby.addBot({ tableId: table.id }, auth);
const entropy = crypto.getRandomValues(new Uint8Array(32));
await lobby.startGame({ tableId: table.id, commitment: table.commitment, entropy }, auth);

async function choose(view: GameView): Promise<MessageInitShape<typeof MoveSchema>[]> {
  const { hints } = await engine.getHints({ gameId: view.gameId }, auth);
  if (!hints?.byMelds || !view.round) throw new Error("no hints");
  if (hints.finish.length) return hints.finish;
  if (view.allowedMoves.includes(MoveKind.DRAW)) return [{ kind: { case: "draw", value: {} } }];
  const { melds, size, rest } = hints.byMelds;
  const opened = view.allowedMoves.includes(MoveKind.ADD);
  if (melds.length && (opened || size >= view.round.meldsThreshold)) return [{ kind: { case: "lay", value: { melds } } }];
  if (hints.layOff.length) return hints.layOff;
  return [{ kind: { case: "discard", value: { tile: rest[0] } } }];
}

// A real client also resumes this stream and retries calls, as docs/clients.md explains.
let played = 0n;
for await (const { kind } of engine.watchGame({ gameId: table.gameId }, auth)) {
  if (kind.case !== "update" || !kind.value.view) continue;
  const { sequence, view } = kind.value;
  if (view.allowedMoves.length && sequence >= played) {
    const request = { gameId: view.gameId, requestId: crypto.randomUUID(), seenSequence: sequence };
    played = (await engine.play({ ...request, moves: await choose(view) }, auth)).sequence;
  }
  if (view.result) console.log("Scores:", view.result.scores.map((score) => score.total).join(" "));
}
