import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  onClose: () => void;
  kind?: string;
  children: ComponentChildren;
  footer?: ComponentChildren;
}

export function Dialog({ title, onClose, kind, children, footer }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    (element?.querySelector<HTMLElement>("[autofocus]:enabled") ?? element)?.focus();
    return () => element?.close();
  }, []);
  const cancel = (event: Event) => {
    if (event.target !== dialog.current) return;
    event.preventDefault(); // The owner decides whether it closes.
    onClose();
  };
  return (
    <dialog ref={dialog} class={kind} tabIndex={-1} aria-label={title} onCancel={cancel}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </header>
      <div class="content">{children}</div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  action: string;
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

export function Confirm({ title, text, action, busy, onConfirm, onClose }: ConfirmProps) {
  const footer = (
    <>
      <button type="button" onClick={onClose}>
        {t("cancel")}
      </button>
      <button type="button" class="danger" disabled={busy} onClick={onConfirm}>
        {action}
      </button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <p>{text}</p>
    </Dialog>
  );
}
