import { useState } from "preact/hooks";
import { freeingMySeat } from "../me/seat";
import { deleteAccount, me } from "../me/session";
import { Dialog } from "../ui/Dialog";
import { Form, PasswordField } from "../ui/Form";
import { explainAs } from "../ui/notices";
import { t } from "../words";

/** Also for a banned player, of whom the page does not know whether they have a password. */
export function Deletion() {
  const [open, setOpen] = useState(false);
  // The lobby checks the password before the seat, so a wrong password never costs the seat.
  const send = (field: (name: string) => string) =>
    freeingMySeat(() => deleteAccount(field("password"))).catch(
      explainAs({ WRONG_CREDENTIALS: "wrongPassword", INVALID_FIELD: "wrongPassword" }),
    );
  const player = me.value;
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {t("deleteAccount")}
      </button>
      {open && (
        <Dialog title={t("deleteAccount")} onClose={() => setOpen(false)}>
          <Form title={t("deleteAccount")} note={t("deleteNote")} danger send={send}>
            {/* A studio's user has no password. */}
            {!player?.guest && <PasswordField optional />}
            {!player && <p class="note">{t("guestHasNoPassword")}</p>}
          </Form>
        </Dialog>
      )}
    </>
  );
}
