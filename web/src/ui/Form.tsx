import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../words";
import { useAttempt } from "./hooks";
import { Icon } from "./Icon";

interface Props {
  title: string;
  note?: string;
  /** The button's text, if that is not the title. */
  action?: string;
  danger?: boolean;
  send: (field: (name: string) => string) => Promise<unknown>;
  children: ComponentChildren;
}

/** It is emptied once it has been sent. */
export function Form({ title, note, action = title, danger, send, children }: Props) {
  const [busy, run] = useAttempt();
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const data = new FormData(form);
    if (await run(() => send((name) => String(data.get(name) ?? "")))) form.reset();
  };
  return (
    <form class="card" aria-label={title} onSubmit={submit}>
      <h2>{title}</h2>
      {note && <p class="note">{note}</p>}
      {children}
      <button type="submit" class={danger ? "danger" : "primary"} disabled={busy}>
        {action}
      </button>
    </form>
  );
}

/** Spaces alone do not pass, since the server would read them as no name at all. */
export function NameField({ value, own = true }: { value?: string; own?: boolean }) {
  return (
    <input
      name="name"
      required
      pattern=".*\S.*"
      title={t("nameNotBlank")}
      defaultValue={value}
      autocomplete={own ? "username" : "off"}
      autocapitalize="off"
      placeholder={t("name")}
      aria-label={t("name")}
    />
  );
}

interface PasswordProps {
  name?: string;
  label?: string;
  isNew?: boolean;
  optional?: boolean;
}

export function PasswordField({ name = "password", label = t("password"), isNew, optional }: PasswordProps) {
  const [shown, setShown] = useState(false);
  return (
    <span class="password">
      <input
        name={name}
        type={shown ? "text" : "password"}
        required={!optional}
        autocomplete={isNew ? "new-password" : "current-password"}
        autocapitalize="off"
        spellcheck={false}
        placeholder={label}
        aria-label={label}
      />
      <button type="button" class="small" aria-pressed={shown} onClick={() => setShown(!shown)}>
        <Icon name="eye" /> {t(shown ? "hide" : "show")}
      </button>
    </span>
  );
}
