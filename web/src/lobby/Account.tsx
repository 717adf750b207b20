import { useState } from "preact/hooks";
import { deleteAccount, me, register, signIn, signInAsGuest, signOut } from "../api/session";
import { go, links } from "../routes";
import { Dialog } from "../ui/Dialog";
import { useAttempt } from "../ui/hooks";
import { Page } from "../ui/Page";
import { t, type Word } from "../words";

interface FormProps {
  title: Word;
  note: Word;
  password?: "new-password" | "current-password";
  send: (name: string, password: string) => Promise<void>;
}

function Form({ title, note, password, send }: FormProps) {
  const [busy, run] = useAttempt();
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    if (await run(() => send(String(data.get("name")).trim(), String(data.get("password"))))) go(links.home);
  };
  return (
    <form class="card" aria-label={t(title)} onSubmit={submit}>
      <h2>{t(title)}</h2>
      <p>{t(note)}</p>
      <input
        name="name"
        required
        autocomplete="username"
        autocapitalize="off"
        placeholder={t("name")}
        aria-label={t("name")}
      />
      {password && (
        <input
          name="password"
          type="password"
          required
          autocomplete={password}
          placeholder={t("password")}
          aria-label={t("password")}
        />
      )}
      <button type="submit" class="primary" disabled={busy}>
        {t(title)}
      </button>
    </form>
  );
}

function Deletion({ onClose }: { onClose: () => void }) {
  const [busy, run] = useAttempt();
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const password = String(new FormData(event.target as HTMLFormElement).get("password") ?? "");
    run(() => deleteAccount(password));
  };
  const footer = (
    <>
      <button type="button" onClick={onClose}>
        {t("cancel")}
      </button>
      <button type="submit" form="deletion" class="danger" disabled={busy}>
        {t("deleteAccount")}
      </button>
    </>
  );
  // It is not required, because a studio's user has none.
  return (
    <Dialog title={t("deleteAccount")} onClose={onClose} footer={footer}>
      <p>{t("deleteNote")}</p>
      <form id="deletion" onSubmit={submit}>
        <input
          name="password"
          type="password"
          autocomplete="current-password"
          placeholder={t("password")}
          aria-label={t("password")}
        />
      </form>
    </Dialog>
  );
}

function Member({ name }: { name: string }) {
  const [deleting, setDeleting] = useState(false);
  const [busy, run] = useAttempt();
  return (
    <section class="card">
      <h2>{t("account")}</h2>
      <p>{t("signedInAs", { name })}</p>
      <div class="buttons">
        <button type="button" disabled={busy} onClick={() => run(signOut)}>
          {t("signOut")}
        </button>
        <button type="button" class="danger" onClick={() => setDeleting(true)}>
          {t("deleteAccount")}
        </button>
      </div>
      {deleting && <Deletion onClose={() => setDeleting(false)} />}
    </section>
  );
}

export function Account() {
  const player = me.value;
  return (
    <Page>
      <div class="account">
        {player && !player.guest ? (
          <Member name={player.name} />
        ) : (
          <>
            <Form title="register" note="registerNote" password="new-password" send={register} />
            <Form title="signIn" note="signInNote" password="current-password" send={signIn} />
            <Form title="beGuest" note="beGuestNote" send={signInAsGuest} />
          </>
        )}
      </div>
    </Page>
  );
}
