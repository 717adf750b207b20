/** The pieces that the console's screens are made of. */
import type { Timestamp } from "@bufbuild/protobuf/wkt";
import type { ComponentChildren } from "preact";
import { nameOf } from "../players";
import { More } from "../ui/Action";
import { useAnswer, usePages } from "../ui/hooks";
import { t } from "../words";
import { when } from "./format";
import { explain } from "./reasons";
import { link } from "./routes";
import { version } from "./session";
import { w } from "./words";

/** An answer that is read again after each act. */
export const useCurrent = <T,>(ask: () => Promise<T>, keys: unknown[] = []) => useAnswer(ask, [version.value, ...keys]);

/** When a mute or a ban ends. */
export const endText = (end?: Timestamp): string => (end ? w("until", { time: when(end) }) : w("noEnd"));

export function Pending({ error }: { error?: unknown }) {
  return <p class={error ? "pending failed" : "pending"}>{error ? explain(error) : t("loading")}</p>;
}

export function PlayerLink({ id }: { id?: string }) {
  if (!id) return <span>{t("deletedPlayer")}</span>;
  return (
    <a href={link("player", id)}>
      <bdi>{nameOf(id)}</bdi>
    </a>
  );
}

export function PlayerLinks({ ids }: { ids: string[] }) {
  return (
    <span class="links">
      {ids.map((id) => (
        <PlayerLink key={id} id={id} />
      ))}
    </span>
  );
}

export const GameLink = ({ id }: { id: string }) => <a href={link("game", id)}>{w("game")}</a>;

interface SectionProps {
  title: string;
  /** Filters and buttons, beside the title. */
  tools?: ComponentChildren;
  note?: string;
  children?: ComponentChildren;
}

export function Section({ title, tools, note, children }: SectionProps) {
  return (
    <section class="card" aria-label={title}>
      <header class="section-head">
        <h2>{title}</h2>
        {tools && <div class="buttons">{tools}</div>}
      </header>
      {note && <p class="note">{note}</p>}
      {children}
    </section>
  );
}

/** Labelled values. A pair with no value is left out. */
export function Facts({ facts }: { facts: [label: string, value: ComponentChildren][] }) {
  return (
    <dl class="facts">
      {facts.map(([label, value], at) =>
        value || value === 0 ? (
          <div key={at}>
            <dt>
              <bdi>{label}</bdi>
            </dt>
            <dd>
              <bdi>{value}</bdi>
            </dd>
          </div>
        ) : null,
      )}
    </dl>
  );
}

export type Column<Item> = [heading: string, cell: (item: Item) => ComponentChildren, kind?: "number" | "time"];

export function Rows<Item>({ items, columns }: { items: Item[]; columns: Column<Item>[] }) {
  if (items.length === 0) return <p class="note">{w("none")}</p>;
  return (
    <div class="rows">
      <table>
        <thead>
          <tr>
            {columns.map(([heading, , kind], at) => (
              <th key={at} class={kind}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item, row) => (
            <tr key={row}>
              {columns.map(([, cell, kind], at) => (
                <td key={at} class={kind}>
                  {cell(item)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface PagedProps<Page> {
  ask: (pageToken: string) => Promise<Page>;
  /** The list is read again when one of them changes. */
  keys?: unknown[];
  children: (pages: Page[]) => ComponentChildren;
}

export function Paged<Page extends { nextPageToken: string }>({ ask, keys = [], children }: PagedProps<Page>) {
  const { pages, error, more } = usePages(ask, [version.value, ...keys]);
  if (!pages) return <Pending error={error} />;
  return (
    <>
      {children(pages)}
      <More more={more} />
    </>
  );
}

export function Field({ label, note, children }: { label: string; note?: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: The control is among the children.
    <label class="field">
      <span>{label}</span>
      {children}
      {note && <small>{note}</small>}
    </label>
  );
}

export function Select<T extends string | number>(props: {
  label: string;
  value: T;
  options: (readonly [T, string])[];
  onChange: (value: T) => void;
}) {
  const { label, value, options, onChange } = props;
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.[0] ?? value)}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** Shows something that is given only once, selected so that it can be copied. */
export function Secret({ label, value, note }: { label: string; value: string; note: string }) {
  return (
    <Field label={label} note={note}>
      <input readOnly class="secret" value={value} ref={(input) => input?.select()} />
    </Field>
  );
}
