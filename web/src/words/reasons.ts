import { type Reason, RefusedError, TransportError } from "@okey101/client";
import { onDeviceClock } from "../client";
import { duration, moment, say, type Wording } from ".";
import { tileName } from "./names";

const BAD_REQUEST: Wording = [
  "İstek anlaşılamadı. Sayfayı yenileyip tekrar dene.",
  "That request made no sense to the server. Reload the page and try again.",
];
const SIGNED_OUT: Wording = [
  "Oturumun sona erdiği için bu yapılmadı.",
  "That was not done, because your sign-in has ended.",
];
const NO_ANSWER: Wording = [
  "Sunucuya ulaşılamıyor. Birazdan tekrar dene.",
  "The server cannot be reached. Try again in a moment.",
];
const UNTIL: Wording = ["Bitiş: {until}.", "That ends at {until}."];
const UNKNOWN: Wording = ["Bu şu anda yapılamıyor.", "That cannot be done just now."];

const REASONS: Partial<Record<Reason, Wording>> = {
  INVALID_FIELD: ["Girdiğin bilgilerden biri geçerli değil.", "Something that you entered is not valid."],
  MALFORMED_REQUEST: BAD_REQUEST,
  TOO_MANY_MOVES: ["Bir seferde en çok {limit} hamle yapılabilir.", "At most {limit} moves can be made at once."],
  MOVE_MUST_BE_LAST: BAD_REQUEST,
  GAME_NOT_FOUND: ["Böyle bir oyun yok.", "There is no such game."],
  TABLE_NOT_FOUND: [
    "Masa bulunamadı. Kapanmış olabilir, ya da davet bağlantısı gerekiyor.",
    "The table was not found. It may have closed, or it takes an invitation link.",
  ],
  PLAYER_NOT_FOUND: ["Böyle bir oyuncu yok.", "There is no such player."],
  SALON_NOT_FOUND: ["Böyle bir salon yok.", "There is no such salon."],
  CHAT_LINE_NOT_FOUND: ["Bu mesaj artık yok.", "That message is gone."],
  PLAYER_BANNED: ["Hesabın yasaklandı.", "Your account is banned."],
  PLAYER_MUTED: [
    "Susturulduğun için sohbete yazamaz, adını değiştiremezsin.",
    "You are muted, so you cannot chat or change your name.",
  ],
  SIGN_IN_DISABLED: [
    "Bu sunucuda bu şekilde giriş kapalı. Oyunun kendi uygulamasından gir.",
    "This way of signing in is off on this server. Use the game's own app.",
  ],
  STUDIO_ONLY: [
    "Buraya kendin oturamazsın; yerleri düzenleyici dağıtıyor.",
    "You cannot seat yourself here: the organiser gives out the seats.",
  ],
  NAME_TAKEN: [
    "Bu ad ya da çok benzeri kullanılıyor veya yakın zamanda kullanılmış. Başka bir ad dene.",
    "That name, or one like it, is taken or was in use recently. Try another.",
  ],
  NOT_SEATED: ["Bu masada oturmuyorsun.", "You have no seat at this table."],
  NOT_HOST: ["Bunu yalnızca masa sahibi yapabilir.", "Only the table's host can do that."],
  SPECTATORS_FORBIDDEN: ["Bu masa izleyiciye kapalı.", "This table allows no spectators."],
  REMOVED_FROM_TABLE: ["Masa sahibi seni bu masadan çıkardı.", "The host removed you from this table."],
  CHAT_RESTRICTED: ["Bu masada sohbet kısıtlı.", "Chat is restricted at this table."],
  REQUEST_TOO_LARGE: ["Gönderdiğin şey çok uzun.", "What you sent is too long."],
  RATE_LIMITED: ["Çok sık denedin. {wait} sonra tekrar dene.", "Too many tries. Try again in {wait}."],
  TOO_MANY_STREAMS: [
    "Oyun çok fazla sekmede açık. Birkaçını kapatıp sayfayı yenile.",
    "The game is open in too many tabs. Close some, then reload.",
  ],
  ENGINE_FULL: ["Sunucu şu an dolu. Birazdan tekrar dene.", "The server is full just now. Try again in a moment."],
  TOO_MANY_SPECTATORS: ["Bu oyunda izleyicilere yer kalmadı.", "This game has no room for more spectators."],
  BOT_SEATED: [
    "Masaya bot oturdu; oyun puansız olacak. Oynamak için tekrar Başlat'a bas.",
    "A bot was seated, so the game will be unrated. Press Start again to play it.",
  ],
  RECORD_DAMAGED: ["Bu oyunun hamle kaydı bozulmuş.", "The record of this game's moves is damaged."],
  NOT_YOUR_TURN: ["Sıra sende değil.", "It is not your turn."],
  GAME_OVER: ["Oyun bitti.", "The game is over."],
  PLAYER_AWAY: ["Yerine bot oynuyor. Önce “Geri döndüm”e bas.", "A bot is playing for you. Press “I'm back” first."],
  GAME_RUNNING: ["Oyun henüz bitmedi.", "The game has not ended yet."],
  RECORD_EXPIRED: ["Bu oyunun hamleleri artık saklanmıyor.", "This game's moves are no longer kept."],
  ROUND_OVER: ["Bu el bitti.", "This round is over."],
  MUST_GET_TILE: [
    "Önce ortadan taş çek ya da soldakini al.",
    "First draw from the stock, or take the tile on your left.",
  ],
  ALREADY_GOT_TILE: [
    "Bu turun taşı zaten sende. Şimdi bir taş at.",
    "You already have this turn's tile. Now discard one.",
  ],
  MUST_DRAW: [
    "Taşı geri bıraktın; şimdi ortadan çekmelisin.",
    "You gave the tile back, so you must draw from the stock.",
  ],
  NOTHING_OWED: ["Geri bırakılacak bir taş almadın.", "You have taken no tile to give back."],
  TILE_OWED: [
    "Yandan aldığın taşı ({tile}) masada kullan ya da geri bırak.",
    "Play the {tile} that you took, or give it back.",
  ],
  MELDS_STAGED: [
    "Açılışın yarım kaldı. Tamamla ya da Geri Topla'ya bas.",
    "Your opening is not complete. Complete it, or collect your tiles.",
  ],
  NOTHING_STAGED: ["Geri toplanacak taş yok.", "There is nothing to collect."],
  MUST_DISCARD: ["Şimdi yalnızca son taşını atabilirsin.", "All that is left is to discard your last tile."],
  TILE_NOT_IN_HAND: ["Bu taş ({tile}) elinde yok.", "You do not hold the {tile}."],
  MUST_KEEP_TILE: ["Atmak için elinde bir taş kalmalı.", "You must keep one tile to discard."],
  MELD_SIZE: ["{have} taşla böyle bir per olmaz.", "A meld of that kind cannot have {have} {have|tile|tiles}."],
  MIXED_OPENING: ["Seri ile çift birlikte açılmaz.", "You cannot open with both melds and pairs."],
  INVALID_MELD: ["Bu taşlar geçerli bir per değil.", "Those tiles make no valid meld."],
  NOT_OPENED: ["Taş işlemek için önce elini açmalısın.", "You must open before you can lay tiles off."],
  PAIRS_ONLY: ["Çift açtığın için yalnızca çift indirebilirsin.", "You opened with pairs, so you can lay only pairs."],
  NO_PAIRS_OPENER: [
    "Biri çift açmadan çift işleyemezsin.",
    "You can lay pairs only once someone has opened with pairs.",
  ],
  NO_SUCH_MELD: ["Masada böyle bir per yok.", "There is no such meld on the board."],
  TILE_DOES_NOT_FIT: ["Bu taş ({tile}) o pere uymuyor.", "The {tile} does not fit that meld."],
  NO_OKEY_TO_SWAP: ["Bu taşla ({tile}) oradaki okey alınmaz.", "The {tile} frees no okey there."],
  LAY_OFF_LIMIT: [
    "Serinin o ucuna bu turda {limit} taş işledin; sınır bu kadar.",
    "That end of the run has had its {limit} tiles for this turn.",
  ],
  GROUP_NOT_FULL: [
    "Bu masada okey, per dört taş olunca alınır.",
    "Here an okey leaves a group only once it has four tiles.",
  ],
  NOT_ASSISTED: ["Bu masada yardım kapalı.", "This table allows no assistance."],
  NOTHING_TO_LAY: [
    "Istakanda hazır per yok. Her peri, iki yanında boşluk bırakarak diz.",
    "Your rack has no melds ready. Leave a gap on each side of each meld.",
  ],
  OPENING_TOO_SMALL: [
    "Açmak için {needed} puan gerekiyor; ıstakanda {have} var.",
    "You need {needed} points to open, and your rack has {have}.",
  ],
  OWED_TILE_UNUSED: [
    "Yandan aldığın taş ({tile}) açtığın perlerde olmalı.",
    "The {tile} that you took must be part of your opening.",
  ],
  ALREADY_SEATED: [
    "Zaten başka bir masada oturuyorsun. Önce oradan kalk.",
    "You already have a seat at another table. Leave it first.",
  ],
  TABLE_FULL: ["Masada boş yer kalmadı.", "The table is full."],
  SEAT_TAKEN: ["O koltuk dolu ya da ayrılmış.", "That seat is taken or held."],
  TABLE_NOT_WAITING: [
    "Bu masada oyun başladı ya da masa kapandı.",
    "This table's game has begun, or the table has closed.",
  ],
  GAME_JUST_BEGAN: [
    "Sen kalkarken oyun başladı; bu yüzden hâlâ masadasın.",
    "The game began just as you asked to leave, so you keep your seat.",
  ],
  COMMITMENT_CHANGED: [
    "Taşlar yeniden karıldı. Tekrar Başlat'a bas.",
    "The tiles were shuffled anew. Press Start again.",
  ],
  ALREADY_PLAYED: [
    "Bu oyunda daha önce oturdun; yeniden katılamazsın.",
    "You have sat in this game before, and cannot join it again.",
  ],
  LEAVER_BANNED: [
    "Puanlı bir oyunu terk ettiğin için bir süre masaya oturamazsın.",
    "You left a rated game, so you can take no seat for a while.",
  ],
  RATING_OUT_OF_BAND: [
    "Puanın ({have}) bu salona uygun değil.",
    "Your rating of {have} is outside this salon's range.",
  ],
  RATING_TOO_HIGH: [
    "Botun yerine en çok {limit} puanlı oyuncular geçebilir; senin puanın {have}.",
    "Only players rated up to {limit} can take a bot's seat, and you have {have}.",
  ],
  TABLE_NOT_PLAYING: ["Bu masada şu an oyun yok.", "No game is running at this table."],
  SEASON_NOT_FOUND: ["Böyle bir sezon yok.", "There is no such season."],
  FRIEND_REQUEST_NOT_FOUND: ["Bu arkadaşlık isteği artık yok.", "That friend request is gone."],
  QUICK_PLAY_ONLY: ["Bu masada yerleri Hemen Oyna dağıtıyor.", "Quick play gives out the seats at this table."],
  NOT_FRIENDS: ["Yalnızca arkadaşlarını davet edebilirsin.", "You can invite only your friends."],
  TOO_MANY_FRIENDS: [
    "Gönderdiğin isteklerle birlikte en çok {limit} arkadaşın olabilir.",
    "You can have {limit} friends, counting the requests that you have sent.",
  ],
  TOO_MANY_BLOCKS: ["En çok {limit} oyuncuyu engelleyebilirsin.", "You can block {limit} players at most."],
  NO_PASSWORD: ["Hesabının şifresi yok.", "Your account has no password."],
  START_IS_FINAL: ["Bu masada Başlat geri alınamaz.", "Start cannot be taken back at this table."],
  REVEAL_NOT_DUE: ["Masa şu an rastgele katkı almıyor.", "The table takes no random bytes just now."],
  PLAYER_BLOCKED: ["Bu oyuncuyu engelledin. Önce engeli kaldır.", "You have blocked that player. Unblock them first."],
  NAME_NOT_ALLOWED: ["Bu adı kullanamazsın. Başka bir ad seç.", "You are not allowed to use that name. Pick another."],
  ADMISSION_REQUIRED: ["Bu salonda oynamak için önce giriş almalısın.", "You must buy in first to play in this salon."],
  RULE_LOCKED: ["Bu salonda o kural değiştirilemez.", "That rule cannot be changed in this salon."],
  NOT_ALLOWED_IN_SALON: ["Bu salonda buna izin verilmiyor.", "This salon does not allow that."],
  NEW_GAMES_PAUSED: [
    "Bakım nedeniyle şu an yeni oyun başlamıyor. Daha sonra tekrar dene.",
    "No new games begin just now, for maintenance. Try again later.",
  ],
  CLIENT_TOO_OLD: ["Bu sürüm eski. Sayfayı yenile.", "This version is out of date. Reload the page."],
  ALREADY_REGISTERED: ["Zaten kayıtlısın.", "You are already registered."],
  STALE_SEQUENCE: [
    "Sen oynarken masa değişti. Bakıp tekrar dene.",
    "The table changed meanwhile. Have a look and try again.",
  ],
  INTERNAL: ["Sunucuda bir hata oldu. Tekrar dene.", "Something went wrong on the server. Try again."],
  UNAVAILABLE: NO_ANSWER,
  READER_TOO_SLOW: NO_ANSWER,
  TOKEN_MISSING: SIGNED_OUT,
  TOKEN_INVALID: SIGNED_OUT,
  TOKEN_EXPIRED: SIGNED_OUT,
  WRONG_CREDENTIALS: ["Ad ya da şifre yanlış.", "The name or the password is wrong."],
};

/** Closer wordings, by a reason and its `field`, `style` or `what`. */
const VARIANTS: Record<string, Wording> = {
  "INVALID_FIELD name": [
    "Bu ad olmuyor: çok kısa, çok uzun ya da geçersiz karakter içeriyor.",
    "That name is too short, too long, or has characters that are not allowed.",
  ],
  "INVALID_FIELD password": ["Şifre çok kısa ya da çok uzun.", "That password is too short or too long."],
  "INVALID_FIELD new_password": ["Yeni şifre çok kısa ya da çok uzun.", "The new password is too short or too long."],
  "INVALID_FIELD rules.turn_seconds": [
    "Hamle süresi yalnızca puansız özel masada 2 dakikadan uzun olabilir.",
    "Only an unrated private table may have turns of more than 2 minutes.",
  ],
  "NOT_ALLOWED_IN_SALON bots": ["Bu salonda bot oturtulamaz.", "This salon allows no bots."],
  "NOT_ALLOWED_IN_SALON substitutes": ["Bu salonda botun yerine geçilemez.", "This salon lets nobody replace a bot."],
  "NOT_ALLOWED_IN_SALON private_tables": ["Bu salonda özel masa kurulamaz.", "This salon allows no private tables."],
  "INVALID_FIELD text": [
    "Mesaj boş, çok uzun ya da geçersiz karakter içeriyor.",
    "That message is empty, too long, or has characters that are not allowed.",
  ],
  "NOTHING_TO_LAY pairs": [
    "Istakanda hazır çift yok. Aynı taşları yan yana koyup aralarına boşluk bırak.",
    "Your rack has no pairs ready. Put twins side by side, with gaps between the pairs.",
  ],
  "OPENING_TOO_SMALL pairs": [
    "Açmak için {needed} çift gerekiyor; ıstakanda {have} var.",
    "You need {needed} pairs to open, and your rack has {have}.",
  ],
};

export function reasonText(reason: Reason, figures: Record<string, string> = {}): string {
  const wording = VARIANTS[`${reason} ${figures.field ?? figures.style ?? figures.what}`] ?? REASONS[reason] ?? UNKNOWN;
  const wait = duration(Number(figures.retry_after_ms ?? 1000) / 1000);
  const text = say(wording, { ...figures, tile: tileName(figures.tile), wait });
  if (!figures.until) return text;
  // The player compares this with the device's clock, which may be wrong, so the time is converted to that clock.
  const onDeviceMs = onDeviceClock(Date.parse(figures.until));
  // Rounded up, so that a player who comes back at that minute is let in.
  const until = new Date(Math.ceil(onDeviceMs / 60_000) * 60_000);
  return `${text} ${say(UNTIL, { until: moment(until) })}`;
}

export function explain(error: unknown): string {
  if (error instanceof RefusedError && error.reason) return reasonText(error.reason, error.figures);
  return say(error instanceof TransportError ? NO_ANSWER : UNKNOWN);
}
