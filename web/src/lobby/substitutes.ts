import { type Table, TableStatus } from "#v1/lobby";
import { call, lobby } from "../api/transport";
import { myState } from "../me/state";
import { useAnswer } from "../ui/hooks";

/** Tells whether the player could take a bot's seat at a table. Nobody can return to a game that they have sat in. */
export function useMayTakeOver(): (table: Table) => boolean {
  const state = myState.value;
  const ask = () => Promise.all([call(lobby.listMyGames, {}), call(lobby.listSalons, {})]);
  const [mine, listed] = useAnswer(ask, [state?.table?.gameId]).value ?? [];
  const isFree = state && !state.banEndTime && state.table?.status !== TableStatus.PLAYING;
  return ({ status, reserved, seats, gameId, salonId }) =>
    Boolean(isFree && mine && status === TableStatus.PLAYING && !reserved) &&
    seats.some(({ botLevel }) => botLevel) &&
    !mine?.games.some((game) => game.gameId === gameId) &&
    listed?.salons.find(({ id }) => id === salonId)?.substitutes !== false;
}
