import { type Timestamp, timestampDate } from "@bufbuild/protobuf/wkt";
import { language } from "../words";

export const when = (time?: Timestamp): string =>
  time ? timestampDate(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" }) : "";

/** `date` is such as 2027-01-31. */
export const day = (date: string): string =>
  new Date(date).toLocaleDateString(language(), { day: "numeric", month: "short", timeZone: "UTC" });

export const count = (value: number, digits = 0): string =>
  value.toLocaleString(language(), { maximumFractionDigits: digits });

/** Saves text as a file. */
export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
