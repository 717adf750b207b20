/**
 * Where the refresh token is kept. A new token is put in local storage. The next refresh makes the gateway copy it to an
 * HttpOnly cookie, and the stored copy is deleted once the cookie has proved to work.
 */
import type { CallOptions } from "@connectrpc/connect";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { tokenInvalid } from "../api/failures";
import { call, GATEWAY_URL } from "../api/transport";
import { load, save } from "../storage";

/** Empty if the token is in the cookie, or there is none. */
export const storedToken = (): string => load<string>("refreshToken") ?? "";

export function storeToken(token: string): void {
  save("refreshToken", token);
  save("signIn", latestSignIn());
}

/** Something else stored the token: an older release of this page, or the studio's own page. */
export const isTokenFromElsewhere = (): boolean => storedToken() !== "" && load("signIn") !== latestSignIn();

/** Identifies the browser's latest sign-in, made in any tab. It is no secret, and is empty in a wiped storage. */
export function latestSignIn(): string {
  const token = storedToken();
  return token ? bytesToHex(sha256(utf8ToBytes(token))).slice(0, 16) : (load<string>("signIn") ?? "");
}

/** Goes back to the sign-in that the browser had before that token was stored. */
export const rejectStoredToken = (): void => save("refreshToken", undefined);

/** The sign-in keeps its identity, so other tabs see no change. */
export function deleteStoredToken(): void {
  save("signIn", latestSignIn());
  save("refreshToken", undefined);
}

/**
 * Makes a call in which the gateway reads and updates the cookie. All tabs share the cookie, so the call fails with
 * TOKEN_INVALID once another sign-in has replaced `signIn`. Otherwise it could sign out or delete the wrong player.
 */
export function callWithCookie<Request, Response>(
  signIn: string,
  method: (request: Request, options?: CallOptions) => Promise<Response>,
  request: NoInfer<Request>,
  signed = false,
): Promise<Response> {
  const send = async (identified: Request, options?: CallOptions) => {
    if (signIn !== latestSignIn()) throw tokenInvalid();
    const headers = new Headers(options?.headers);
    headers.set("okey101-cookie", GATEWAY_URL);
    return method(identified, { ...options, headers });
  };
  return call(send, request, { signed });
}
