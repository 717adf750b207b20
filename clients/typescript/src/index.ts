/** The SDK of okey101. All messages and enums are under `@okey101/client/v1/`, in a module for each proto file. */
export { timestampDate, timestampFromDate } from "@bufbuild/protobuf/wkt";
export type { SignInOptions } from "./accounts.js";
export { Client, type QuickPlayRequest, type TableFilter, type TablePage } from "./client.js";
export type { ServerClock } from "./clock.js";
export type { CallOptions } from "./connection.js";
export type { Api, ClientOptions } from "./context.js";
export type { DealChecker, Verdict } from "./deals/checker.js";
export type { StartCheck } from "./deals/sealedStart.js";
export {
  AbortedError,
  AuthenticationError,
  ClosedError,
  ConflictError,
  DealMismatchError,
  ForbiddenError,
  failedWith,
  IllegalMoveError,
  InvalidRequestError,
  LimitError,
  NotationError,
  NotFoundError,
  Okey101Error,
  type Reason,
  RefusedError,
  ServerError,
  StartUndoneError,
  TableClosedError,
  TransportError,
} from "./errors.js";
export type { ClientEvents } from "./events.js";
export type { Friends } from "./friends.js";
export type { Game } from "./game.js";
export type { Player } from "./gen/okey101/v1/accounts_pb.js";
export type { Hints } from "./gen/okey101/v1/assistance_pb.js";
export { GameStatus, type GameView } from "./gen/okey101/v1/game_pb.js";
export { Phrase, StartUndone, type Table as TableState, TableStatus } from "./gen/okey101/v1/lobby_pb.js";
export { FactKind, type Review, type TurnReview } from "./gen/okey101/v1/review_pb.js";
export { OpeningStyle } from "./gen/okey101/v1/round_pb.js";
export { BotLevel, ChatMode, Escalation } from "./gen/okey101/v1/rules_pb.js";
export { Settlement } from "./gen/okey101/v1/studio_pb.js";
export { MoveKind, type Tile } from "./gen/okey101/v1/tiles_pb.js";
export type { MyUpdate } from "./me.js";
export {
  COLOURS,
  FALSE_OKEY,
  type Face,
  faceOf,
  facesOf,
  type MoveLike,
  parseMove,
  type RackLike,
  sameFaces,
  tileOf,
} from "./notation.js";
export { pages } from "./pages.js";
export type { Ratings } from "./ratings.js";
export type { Settlements } from "./settlements.js";
export { type AsyncKeyValueStorage, type KeyValueStorage, preloadStorage, Store } from "./storage.js";
export { Studio, type StudioOptions } from "./studio.js";
export type { SeatedGame, Table, TableUpdate } from "./table.js";
export { isOver, type Update } from "./update.js";
