// The first match counts: Edge also calls itself Chrome, Chrome Safari, and Android Linux.
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = ["Android", "iPhone", "iPad", "Windows", "Mac", "Linux"];

/** What the list of sign-ins calls this browser. */
export function deviceName(agent = navigator.userAgent): string {
  const browser = Object.entries(BROWSERS).find(([, sign]) => sign.test(agent))?.[0];
  return [browser, SYSTEMS.find((system) => agent.includes(system))].filter(Boolean).join(", ");
}
