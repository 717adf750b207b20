import type { DescMethodUnary, DescService, MessageInitShape, MessageShape } from "@bufbuild/protobuf";
import type { CallOptions, Connection } from "./connection.js";

/** A function for each of a service's unary methods, named as in the API reference with a lower-case first letter. */
export type Stub<Service extends DescService> = {
  [Name in keyof Service["method"] as Service["method"][Name]["methodKind"] extends "unary" ? Name : never]: (
    request?: MessageInitShape<Service["method"][Name]["input"]>,
    options?: CallOptions,
  ) => Promise<MessageShape<Service["method"][Name]["output"]>>;
};

/** These can take minutes on a large database. */
const LONG_CALLS = ["ExportPlayer", "RunSweep", "VoidPlayerGames"];
const LONG_CALL_MS = 600_000;

export function stubOf<Service extends DescService>(service: Service, connection: Connection): Stub<Service> {
  const stub: Record<string, unknown> = {};
  for (const method of service.methods) {
    if (method.methodKind !== "unary") continue;
    stub[method.localName] = (request: { waitSeconds?: number } = {}, options?: CallOptions) => {
      const waitMs = LONG_CALLS.includes(method.name) ? LONG_CALL_MS : 1000 * (request.waitSeconds ?? 0);
      const timeoutMs = connection.timeoutMs + waitMs;
      return connection.call(method as DescMethodUnary, request, { timeoutMs, ...options });
    };
  }
  return stub as Stub<Service>;
}
