/** The one way in which the console changes anything: a dialog that asks for a reason. */
import { KeyRole } from "@okey101/client/v1/studio";
import { effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { forgetNames } from "../players";
import { Dialog } from "../ui/Dialog";
import { tell } from "../ui/notices";
import { t } from "../words";
import { Field } from "./parts";
import { explain } from "./reasons";
import { may, ownKey, version } from "./session";
import { w } from "./words";

export interface Sent {
  /** To be spread into the request. */
  common: { requestId: string; reason: string };
  field: (name: string) => string;
  /** When this request was first tried. A repeat must have the same fields, so times are worked out from this. */
  now: number;
}

export interface ActForm {
  title: string;
  /** The name of the player or thing that it changes. */
  target?: string;
  /** What it does. */
  note?: string;
  fields?: ComponentChildren;
  /** It cannot be undone, so it must be confirmed. */
  final?: boolean;
  /** The form is not complete yet. */
  disabled?: boolean;
  kind?: string;
  /** What it returns is shown in place of the form. */
  send: (sent: Sent) => Promise<{ result: ComponentChildren } | object>;
}

const opened = signal<ComponentChildren>(null);
const close = () => (opened.value = null);
addEventListener("hashchange", close);
effect(() => void (ownKey.value || close()));

/** The dialog is drawn apart from its button, which may go away once the act is done. */
export const OpenDialog = () => <>{opened.value}</>;

const newRequestId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function ActDialog({ title, target, note, fields, final, disabled, kind, send }: ActForm) {
  const [state, setState] = useState<{ busy?: boolean; error?: unknown; result?: ComponentChildren }>({});
  const [formId, tried] = [useId(), useRef({ values: "", requestId: "", now: 0 })];
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  // A request that is on its way cannot be taken back, so the dialog stays to show its outcome.
  const cancel = () => state.busy || close();
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    const [field, values] = [(name: string) => String(data.get(name) ?? ""), JSON.stringify([...data])];
    // After a lost answer, pressing the button again must not do it twice.
    if (values !== tried.current.values) tried.current = { values, requestId: newRequestId(), now: Date.now() };
    const { requestId, now } = tried.current;
    setState({ busy: true });
    try {
      const outcome = await send({ common: { requestId, reason: field("reason") }, field, now });
      if ("result" in outcome && isOpen.current) return setState(outcome);
      if (isOpen.current) close();
      tell(w("done", { what: title }));
    } catch (error) {
      if (isOpen.current) setState({ error });
      else tell(`${title}: ${explain(error)}`, true);
    } finally {
      forgetNames();
      version.value++;
    }
  };
  if (state.result) {
    const done = (
      <button type="button" class="primary" onClick={close}>
        {w("finished")}
      </button>
    );
    return (
      <Dialog title={title} kind={kind} onClose={close} footer={done}>
        {state.result}
      </Dialog>
    );
  }
  const footer = (
    <>
      {Boolean(state.error) && (
        <p class="refusal" role="alert">
          {explain(state.error)}
        </p>
      )}
      <button type="button" disabled={state.busy} onClick={close}>
        {t("cancel")}
      </button>
      <button type="submit" form={formId} class={final ? "danger" : "primary"} disabled={state.busy || disabled}>
        {title}
      </button>
    </>
  );
  return (
    <Dialog title={title} kind={kind} onClose={cancel} footer={footer}>
      <form id={formId} class="stack" onSubmit={submit}>
        {note && (
          <p>
            {target && (
              <b>
                <bdi>{target}</bdi>:{" "}
              </b>
            )}
            {note}
          </p>
        )}
        {fields}
        <Field label={w("reason")}>
          <input name="reason" required pattern=".*\S.*" maxLength={500} autocomplete="off" autofocus={!fields} />
        </Field>
        {final && (
          <label class="toggle">
            <input type="checkbox" required />
            <span>{w("cannotBeUndone")}</span>
          </label>
        )}
      </form>
    </Dialog>
  );
}

interface ButtonProps {
  label: string;
  needs?: KeyRole;
  class?: string;
  children: ComponentChildren;
}

/** Opens its children, which are a dialog. A key whose role is too low is not shown it. */
export function Opens({ label, needs = KeyRole.SUPPORT, children, ...button }: ButtonProps) {
  return may(needs) ? (
    <button type="button" onClick={() => (opened.value = children)} {...button}>
      {label}
    </button>
  ) : null;
}

export function Act({ needs, class: look, ...form }: ActForm & Pick<ButtonProps, "needs" | "class">) {
  return (
    <Opens label={form.title} needs={needs} class={look}>
      <ActDialog {...form} />
    </Opens>
  );
}
