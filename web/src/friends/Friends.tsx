import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Player } from "#v1/accounts";
import { Activity, type Friend, Friendship } from "#v1/friends";
import { TableStatus } from "#v1/lobby";
import { nameOf } from "../api/players";
import { accounts, call, lobby } from "../api/transport";
import { quickPlay } from "../lobby/ways";
import { enter, freeMySeat, takeSeat } from "../me/seat";
import { me } from "../me/session";
import { friends, myState, myTable } from "../me/state";
import { isVacant } from "../table/seats";
import { Action } from "../ui/Action";
import { Avatar } from "../ui/Avatar";
import { Toggle } from "../ui/Choice";
import { Form, NameField } from "../ui/Form";
import { IconButton } from "../ui/Icon";
import { attempt, explainAs } from "../ui/notices";
import { Page, Pending } from "../ui/Page";
import { language, t, type Word } from "../words";
import { blockedPlayers, readBlocks } from "./blocks";
import { FriendshipButtons, showPlayer } from "./PlayerMenu";

/** In the order in which friends are listed. */
const ACTIVITIES: [Activity, Word][] = [
  [Activity.ONLINE, "isOnline"],
  [Activity.WAITING, "isWaiting"],
  [Activity.PLAYING, "isPlaying"],
  [Activity.OFFLINE, "isOffline"],
];
const rankOf = ({ activity }: Friend) => ACTIVITIES.findIndex(([each]) => each === activity);

export function friendsWho(friendship: Friendship): Friend[] {
  const byName = (a: Friend, b: Friend) => (a.player?.name ?? "").localeCompare(b.player?.name ?? "", language());
  const found = [...friends.value.values()].filter((friend) => friend.friendship === friendship);
  return found.sort((a, b) => rankOf(a) - rankOf(b) || byName(a, b));
}

interface RowProps {
  player?: Pick<Player, "id" | "name">;
  activity?: Activity;
  children?: ComponentChildren;
}

export function PlayerRow({ player, activity, children }: RowProps) {
  if (!player) return null;
  const name = player.name || nameOf(player.id); // A blocked player whose account is closed has no name.
  const doing = ACTIVITIES.find(([each]) => each === activity)?.[1];
  return (
    <li>
      <Avatar seat={name.length % 4} name={name} />
      <span class="grows">
        <bdi class="name">{name}</bdi>
        {doing && <small class={activity === Activity.OFFLINE ? undefined : "online"}>{t(doing)}</small>}
      </span>
      <IconButton icon="dots" label={t("aboutPlayer", { name })} onClick={() => showPlayer({ id: player.id, name })} />
      <span class="buttons">{children}</span>
    </li>
  );
}

export function inviteFriend(tableId: string, playerId: string, asPartner = false) {
  // Here that reason is about the friend, and not the caller.
  return call(lobby.inviteFriend, { tableId, playerId, asPartner }).catch(
    explainAs({ REMOVED_FROM_TABLE: "friendWasRemoved" }),
  );
}

/** To the table at which the player waits, or else to a new private one. */
async function invite(playerId: string): Promise<void> {
  const own = myTable.peek();
  if (own?.seats.some(({ player }) => player?.id === playerId)) return enter(own, false);
  const isHosted = own?.status === TableStatus.WAITING && !own.matchmade && !own.reserved;
  const hasRoom = isHosted && own.seats.some(isVacant);
  if (!hasRoom) await freeMySeat();
  const table = hasRoom ? own : await takeSeat(() => call(lobby.createTable, { private: true }));
  try {
    await inviteFriend(table.id, playerId);
  } finally {
    enter(table);
  }
}

function Search() {
  const [found, setFound] = useState<Player[]>();
  const find = async (field: (name: string) => string) => {
    const { players } = await call(accounts.findPlayers, { name: field("name").trim() });
    setFound(players.filter(({ id }) => id !== me.value?.id));
  };
  return (
    <Form
      title={t("findPlayer")}
      note={t("findPlayerNote", { name: me.value?.name ?? "" })}
      action={t("find")}
      send={find}
    >
      <NameField own={false} />
      {found?.length === 0 && <p role="status">{t("nobodyFound")}</p>}
      <ul class="rows">
        {found?.map((player) => (
          <PlayerRow key={player.id} player={player}>
            <FriendshipButtons player={player} />
          </PlayerRow>
        ))}
      </ul>
    </Form>
  );
}

function Blocked() {
  useEffect(() => void readBlocks(), []);
  const players = blockedPlayers.value;
  if (players.length === 0) return null;
  return (
    <section class="card" aria-label={t("blockedPlayers")}>
      <h2>{t("blockedPlayers")}</h2>
      <ul class="rows">
        {players.map((player) => (
          <PlayerRow key={player.id} player={player}>
            <FriendshipButtons player={player} />
          </PlayerRow>
        ))}
      </ul>
    </section>
  );
}

export function Friends() {
  const state = myState.value;
  const requests = [...friendsWho(Friendship.REQUEST_RECEIVED), ...friendsWho(Friendship.REQUEST_SENT)];
  const known = friendsWho(Friendship.FRIENDS);
  return (
    <Page>
      <header class="section-head">
        <h1>{t("friends")}</h1>
        <Toggle
          label={t("invisible")}
          value={state?.invisible ?? false}
          onChange={(invisible) => attempt(() => call(lobby.setInvisible, { invisible }))}
        />
      </header>
      <div class="cards wide">
        {requests.length > 0 && (
          <section class="card" aria-label={t("friendRequests")}>
            <h2>{t("friendRequests")}</h2>
            <ul class="rows">
              {requests.map(({ player }) => (
                <PlayerRow key={player?.id} player={player}>
                  {player && <FriendshipButtons player={player} />}
                </PlayerRow>
              ))}
            </ul>
          </section>
        )}
        <section class="card" aria-label={t("myFriends")}>
          <h2>{t("myFriends")}</h2>
          {!state && <Pending />}
          {state && known.length === 0 && <p class="note">{t("noFriends")}</p>}
          <ul class="rows">
            {known.map(({ player, activity }) => (
              <PlayerRow key={player?.id} player={player} activity={activity}>
                <Action run={() => invite(player?.id ?? "")}>{t("inviteToTable")}</Action>
                <Action run={() => quickPlay({ partnerPlayerId: player?.id })}>{t("queueAsPartners")}</Action>
              </PlayerRow>
            ))}
          </ul>
        </section>
        <Search />
        <Blocked />
      </div>
    </Page>
  );
}
