import { type Reason, RefusedError, TransportError } from "@okey101/client";
import { say, type Wording } from "../words";

const REASONS: Partial<Record<Reason, Wording>> = {
  TOKEN_INVALID: ["Bu anahtar geçersiz ya da iptal edilmiş.", "That key is wrong, or was revoked."],
  ROLE_TOO_LOW: ["Anahtarınızın rolü buna izin vermiyor.", "Your key's role does not allow that."],
  PLAYER_NOT_FOUND: ["Böyle bir oyuncu yok, ya da silinmiş.", "There is no such player, or they were deleted."],
  GAME_NOT_FOUND: ["Böyle bir oyun yok, ya da artık saklanmıyor.", "There is no such game, or it is no longer kept."],
  REPORT_NOT_FOUND: [
    "Böyle bir şikâyet yok, ya da artık saklanmıyor.",
    "There is no such report, or it is no longer kept.",
  ],
  REPORT_CLAIMED: [
    "Bu şikâyeti {owner} üstlenmiş. Önce devralın.",
    "{owner} has claimed this report. Take it over first.",
  ],
  REPORT_RESOLVED: ["Bu şikâyeti {owner} zaten sonuçlandırmış.", "{owner} has already resolved this report."],
  KEY_NAME_TAKEN: ["Bu ad ya da benzeri başka bir anahtarda var.", "Another key has that name, or one like it."],
  NAME_TAKEN: ["Bu ad ya da benzeri başka bir oyuncuda var.", "Another player has that name, or one like it."],
  NAME_NOT_ALLOWED: ["Bu adda yasaklı bir sözcük var.", "That name has a blocked word."],
  GAME_RUNNING: [
    "Oyun henüz bitmedi. Taşlar ancak oyun bitince görülür.",
    "The game has not ended. Its tiles are shown only after the end.",
  ],
  GAME_OVER: ["Bu oyun zaten bitmiş.", "That game has already ended."],
  RECORD_EXPIRED: ["Bu oyunun hamleleri artık saklanmıyor.", "This game's moves are no longer kept."],
  RECORD_DAMAGED: ["Bu oyunun hamle kaydı bozulmuş.", "The record of this game's moves is damaged."],
  ADMISSION_USED: ["Bu bahis bir oyunda kullanılmış.", "A game has already used that stake."],
  TABLE_NOT_WAITING: ["Oyuncunun oyunu başlamış.", "The player's game has begun."],
  TOO_MANY_GAMES: [
    "Bu dönemde {limit} oyundan fazlası var. Daha kısa bir dönem seçin.",
    "That period has more than {limit} games. Choose a shorter one.",
  ],
  TOO_MANY_SALONS: ["En çok {limit} salon açılabilir.", "There can be at most {limit} salons."],
  SALON_FROM_SETTINGS: [
    "Bu kimlik, sunucu ayarlarındaki bir salona ait.",
    "A salon in the server's settings has that id.",
  ],
  SIGN_IN_DISABLED: ["Bu sunucuda şifreyle giriş kapalı.", "Passwords are turned off on this server."],
  INVALID_FIELD: ["“{field}” alanı geçerli değil. Sunucunun yanıtı: {message}", "A value is not valid: {message}"],
};
const NO_ANSWER: Wording = [
  "Sunucu yanıt vermedi. Tekrar deneyin; aynı işlem iki kez yapılmaz.",
  "The server did not answer. Try again: nothing is done twice.",
];
const OTHER: Wording = ["Bu yapılamadı. Sunucunun yanıtı: {message}", "That failed: {message}"];

/** An error whose message is already in the page's language. */
export class Problem extends Error {}

export function explain(error: unknown): string {
  if (error instanceof Problem) return error.message;
  if (error instanceof TransportError) return say(NO_ANSWER);
  const refusal = error instanceof RefusedError ? error : undefined;
  const message = error instanceof Error ? error.message : String(error);
  return say((refusal?.reason && REASONS[refusal.reason]) || OTHER, { ...refusal?.figures, message });
}
