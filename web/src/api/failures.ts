import { Code, ConnectError } from "@connectrpc/connect";
import type { ErrorReason } from "#v1/errors";
import { ErrorInfoSchema } from "../../gen/google/rpc/error_info_pb";

export type Reason = keyof typeof ErrorReason;

export interface Failure {
  /** Unset if the server gave none, as when the connection broke. */
  reason?: Reason;
  figures: Record<string, string>;
  /** No server answered, and the same request may well succeed in a moment. */
  unanswered: boolean;
}

const ABSENT = [Code.Unavailable, Code.DeadlineExceeded, Code.Canceled];
const CUT_OFF = [Code.Unknown, Code.Internal, Code.InvalidArgument];

export function failureOf(thrown: unknown): Failure {
  const error = ConnectError.from(thrown);
  const [info] = error.findDetails(ErrorInfoSchema);
  return {
    reason: info?.reason as Reason | undefined,
    figures: info?.metadata ?? {},
    unanswered: ABSENT.includes(error.code) || (!info && CUT_OFF.includes(error.code)),
  };
}

/** The error that the server would give for a sign-in that has ended. */
export const tokenInvalid = (): ConnectError =>
  new ConnectError("the sign-in has ended", Code.Unauthenticated, undefined, [
    { desc: ErrorInfoSchema, value: { reason: "TOKEN_INVALID" } },
  ]);

export function failedWith(thrown: unknown, ...reasons: Reason[]): boolean {
  const { reason } = failureOf(thrown);
  return reason !== undefined && reasons.includes(reason);
}
