/** All that one player can do about another. It opens from their name, on any screen. */

import { Friendship } from "@okey101/client/v1/friends";
import { ReportKind } from "@okey101/client/v1/lobby";
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { lobby } from "../client";
import { me } from "../me/session";
import { friends } from "../me/state";
import { isDeleted } from "../players";
import { links } from "../routes";
import { isMuted, toggleMute } from "../table/chatLog";
import { Action } from "../ui/Action";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { tell } from "../ui/notices";
import { PublicFields } from "../ui/PublicFields";
import { confirm } from "../ui/questions";
import { t } from "../words";
import { isBlocked, readBlocks, setBlocked } from "./blocks";
import { usePublicFields } from "./publicFields";

const MOST_COMMENT_CHARACTERS = 500;

interface Someone {
  id: string;
  name: string;
  /** A game in which both have sat. */
  gameId?: string;
}

const shown = signal<Someone | undefined>(undefined);
const close = () => (shown.value = undefined);
addEventListener("hashchange", close);

export function showPlayer({ id, name }: Someone, gameId?: string): void {
  if (id === me.peek()?.id) return;
  shown.value = { id, name, gameId };
  // The player may have been blocked or unblocked on another device.
  readBlocks();
}

async function block({ id, name }: Someone): Promise<void> {
  await confirm({ title: t("blockTitle", { name }), text: t("blockNote"), action: t("block") });
  await setBlocked({ id, name }, true);
  close();
  tell(t("blocked", { name }));
}

export function FriendshipButtons({ player: { id: playerId, name } }: { player: Someone }) {
  if (isBlocked(playerId)) return <Action run={() => setBlocked({ id: playerId, name }, false)}>{t("unblock")}</Action>;
  const friendship = friends.value.get(playerId)?.friendship;
  const remove = () => lobby.removeFriend({ playerId });
  if (friendship === Friendship.REQUEST_SENT) return <Action run={remove}>{t("takeRequestBack")}</Action>;
  if (friendship === Friendship.FRIENDS) {
    const question = { title: t("unfriend"), text: t("unfriendNote", { name }), action: t("unfriend") };
    return <Action run={() => confirm(question).then(remove)}>{t("unfriend")}</Action>;
  }
  if (friendship !== Friendship.REQUEST_RECEIVED) {
    return <Action run={() => lobby.requestFriend({ playerId })}>{t("addFriend")}</Action>;
  }
  return (
    <>
      <Action class="primary" run={() => lobby.acceptFriend({ playerId })}>
        {t("accept")}
      </Action>
      <Action run={remove}>{t("decline")}</Action>
    </>
  );
}

function Report({ player: { id: playerId, gameId } }: { player: Someone }) {
  const [kind, setKind] = useState(gameId ? ReportKind.CHEATING : ReportKind.NAME);
  const kinds = [[ReportKind.NAME, t("reportName")] as const, [ReportKind.CHEATING, t("reportCheating")] as const];
  const send = async (field: (name: string) => string) => {
    const game = kind === ReportKind.CHEATING ? gameId : undefined;
    await lobby.reportPlayer({ playerId, kind, gameId: game, comment: field("comment").trim() });
    close();
    tell(t("reported"));
  };
  return (
    <Form title={t("report")} danger send={send}>
      <Choice label={t("report")} value={kind} options={gameId ? kinds : kinds.slice(0, 1)} onChange={setKind} />
      <input name="comment" maxLength={MOST_COMMENT_CHARACTERS} placeholder={t("comment")} aria-label={t("comment")} />
    </Form>
  );
}

function Menu({ player }: { player: Someone }) {
  const [reporting, setReporting] = useState(false);
  const fields = usePublicFields(player.id);
  return (
    <Dialog title={player.name} onClose={close}>
      {reporting ? (
        <Report player={player} />
      ) : (
        <div class="menu">
          <PublicFields fields={fields} />
          <FriendshipButtons player={player} />
          <a class="button" href={links.profile(player.id)} onClick={close}>
            {t("profile")}
          </a>
          {!isBlocked(player.id) && (
            <>
              <button type="button" onClick={() => toggleMute(player.id)}>
                {t(isMuted(player.id) ? "unmute" : "mute", { name: player.name })}
              </button>
              <Action run={() => block(player)}>{t("block")}</Action>
            </>
          )}
          <button type="button" onClick={() => setReporting(true)}>
            {t("report")}
          </button>
        </div>
      )}
    </Dialog>
  );
}

export function PlayerMenu() {
  return shown.value ? <Menu key={shown.value.id} player={shown.value} /> : null;
}

/** A player's name, which opens their menu. */
export function PlayerName({ player, gameId }: { player: Someone; gameId?: string }) {
  const name = <bdi class="name">{player.name}</bdi>;
  if (player.id === me.value?.id || isDeleted(player.id)) return name;
  return (
    <button type="button" class="player-name" onClick={() => showPlayer(player, gameId)}>
      {name}
    </button>
  );
}
