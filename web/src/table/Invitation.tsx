import { useRef, useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { tell } from "../ui/notices";
import { t } from "../words";

export function Invitation({ link, label, small }: { link: string; label: string; small?: boolean }) {
  const [open, setOpen] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const address = new URL(link, location.href).href;
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(address);
      tell(t("copied"));
    } catch {
      // A page on plain HTTP has no clipboard API.
      if (document.execCommand("copy")) tell(t("copied"));
    }
  };
  return (
    <>
      <button type="button" class={small ? "small" : undefined} onClick={() => setOpen(true)}>
        <Icon name="link" /> {label}
      </button>
      {open && (
        <Dialog
          title={t("invitationLink")}
          onClose={() => setOpen(false)}
          footer={
            <button type="button" class="primary" onClick={copy}>
              {t("copy")}
            </button>
          }
        >
          <p>{t("invitationNote")}</p>
          <input
            ref={field}
            readOnly
            value={address}
            aria-label={t("invitationLink")}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
