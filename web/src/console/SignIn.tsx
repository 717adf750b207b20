import { useEffect, useState } from "preact/hooks";
import { Toggle } from "../ui/Choice";
import { Form, PasswordField } from "../ui/Form";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { attempt } from "../ui/notices";
import { t } from "../words";
import { Pending } from "./parts";
import { resume, signIn, storedSecret } from "./session";
import { w } from "./words";

export function SignIn() {
  const [remember, setRemember] = useState(false);
  const [kept, setKept] = useState(storedSecret);
  useEffect(() => {
    if (kept) attempt(() => resume(kept)).then(() => setKept(undefined));
  }, []);
  return (
    <div class="page console">
      <nav>
        <span class="brand">
          <b>101</b> {w("console")}
        </span>
        <LanguageSwitch />
      </nav>
      <main class="narrow">
        {kept ? (
          <Pending />
        ) : (
          <Form title={t("signIn")} note={w("signInNote")} send={(field) => signIn(field("key"), remember)}>
            <PasswordField name="key" label={w("key")} />
            <Toggle label={w("remember")} value={remember} onChange={setRemember} />
          </Form>
        )}
      </main>
    </div>
  );
}
