import { client } from "../client";
import { me } from "../me/session";
import { Dialog } from "../ui/Dialog";
import { Form, NameField, PasswordField } from "../ui/Form";
import { tell } from "../ui/notices";
import { t } from "../words";

export function RegisterForm({ onDone }: { onDone?: () => void }) {
  const send = async (field: (name: string) => string) => {
    await client.upgradeGuest(field("password"), { name: field("name").trim() });
    tell(t("registered"));
    onDone?.();
  };
  return (
    <Form title={t("register")} note={t("registerNote")} send={send}>
      <NameField value={me.value?.name} />
      <PasswordField isNew />
    </Form>
  );
}

/** Lets a guest register without leaving the table. It stays open afterwards, to show how to move to another device. */
export function RegisterDialog({ onClose }: { onClose: () => void }) {
  const isGuest = me.value?.guest;
  return (
    <Dialog title={t("registerOrMove")} onClose={onClose}>
      <p>{t(isGuest ? "moveNote" : "moveNow", { address: location.host + location.pathname.replace(/\/$/, "") })}</p>
      {isGuest && <RegisterForm />}
    </Dialog>
  );
}
