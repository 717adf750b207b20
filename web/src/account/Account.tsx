import { useState } from "preact/hooks";
import { client } from "../client";
import { me } from "../me/session";
import { go, linkAfterSignIn, links } from "../routes";
import { Form, NameField, PasswordField } from "../ui/Form";
import { explainAs, tell } from "../ui/notices";
import { Page } from "../ui/Page";
import { t } from "../words";
import { Deletion } from "./Deletion";
import { RegisterForm } from "./Register";
import { SignIns } from "./SignIns";

type Field = (name: string) => string;

export function Account() {
  const [passwordChanges, setPasswordChanges] = useState(0);
  const player = me.value;
  if (!player) return null;
  const rename = (field: Field) =>
    client
      .changeName(field("name").trim())
      .then(() => tell(t("nameChanged")), explainAs({ STUDIO_ONLY: "nameIsStudios" }));
  const changePassword = async (field: Field) => {
    await client.changePassword(field("old"), field("new")).catch(explainAs({ WRONG_CREDENTIALS: "wrongPassword" }));
    tell(t("passwordChanged"));
    setPasswordChanges(passwordChanges + 1);
  };
  return (
    <Page>
      <header class="section-head">
        <h1>{t("account")}</h1>
        <a class="button" href={links.profile(player.id)}>
          {t("myProfile")}
        </a>
      </header>
      <div class="cards">
        {player.guest && <RegisterForm onDone={() => go(linkAfterSignIn())} />}
        <Form title={t("changeName")} note={t(player.guest ? "guestNameNote" : "nameNote")} send={rename}>
          <NameField value={player.name} />
        </Form>
        {!player.guest && (
          <Form title={t("changePassword")} note={t("passwordNote")} send={changePassword}>
            <PasswordField name="old" label={t("oldPassword")} />
            <PasswordField name="new" label={t("newPassword")} isNew />
            <a href={links.resetPassword}>{t("forgotPassword")}</a>
          </Form>
        )}
        {!player.guest && <SignIns version={passwordChanges} />}
      </div>
      <p>
        <Deletion />
      </p>
    </Page>
  );
}
