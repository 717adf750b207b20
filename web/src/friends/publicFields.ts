import { client } from "../client";
import { useAnswer } from "../ui/hooks";

/** The player's public fields as they are now, once the server has answered. */
export const usePublicFields = (playerId: string): Record<string, string> | undefined =>
  useAnswer(() => client.players([playerId]), [playerId]).value?.get(playerId)?.publicFields;
