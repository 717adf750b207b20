import { call, lobby } from "../api/transport";
import { freeMySeat } from "../me/seat";
import { me, signIn } from "../me/session";
import { friends } from "../me/state";
import { go, links } from "../routes";
import { Form, NameField, PasswordField } from "../ui/Form";
import { Page } from "../ui/Page";
import { confirm } from "../ui/questions";
import { t } from "../words";

/** A guest cannot sign in again, so what they have would be lost. */
async function partWithPresentPlayer(): Promise<void> {
  const player = me.peek();
  if (!player) return;
  if (player.guest && (friends.peek().size > 0 || (await call(lobby.listMyGames, { pageSize: 1 })).games.length > 0)) {
    await confirm({
      title: t("loseGuestTitle"),
      text: t("loseGuest", { name: player.name }),
      action: t("signInAnyway"),
    });
  }
  await freeMySeat();
}

export function SignIn() {
  const send = async (field: (name: string) => string) => {
    await signIn(field("name").trim(), field("password"), partWithPresentPlayer);
    go(links.home);
  };
  return (
    <Page>
      <div class="narrow">
        <Form title={t("signIn")} send={send}>
          <NameField />
          <PasswordField />
        </Form>
        {me.value?.guest && (
          <p>
            {t("noAccountYet")} <a href={links.account}>{t("register")}</a>
          </p>
        )}
      </div>
    </Page>
  );
}
