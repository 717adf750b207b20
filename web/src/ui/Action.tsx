import type { ComponentChildren } from "preact";
import { t } from "../words";
import { useAttempt } from "./hooks";

interface Props {
  run: () => Promise<unknown>;
  class?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A button that is disabled while its work is under way, and says why if that fails. */
export function Action({ run, disabled, ...button }: Props) {
  const [busy, attempt] = useAttempt();
  return <button type="button" disabled={busy || disabled} onClick={() => attempt(run)} {...button} />;
}

export function More({ more }: { more?: () => Promise<void> }) {
  return more ? (
    <Action class="more" run={more}>
      {t("more")}
    </Action>
  ) : null;
}
