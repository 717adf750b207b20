import type { Wording } from "../../words";

/** Games, seasons and the evidence of cheating. */
export const CHEATING_WORDS = {
  games: ["Oyunlar", "Games"],
  game: ["Oyun", "Game"],
  gameId: ["Oyun kimliği", "Game id"],
  openGame: ["Oyunu aç", "Open the game"],
  onlyRunning: ["Yalnızca sürenler", "Only running games"],
  running: ["Sürüyor", "Running"],
  began: ["Başlangıç", "Began"],
  ended: ["Bitiş", "Ended"],
  place: ["Sıra", "Place"],
  placed: ["{n}. sıra", "Place {n}"],
  penalty: ["Ceza", "Penalty"],
  leftIt: ["Terk etti", "Left"],
  void: ["İptal edildi", "Void"],
  substitute: ["Yerine oturan", "Substitute"],
  dropped: ["Oyundan düştü: {time}", "Dropped out on {time}"],
  droppedLosing: ["Kaybederken düştü: {time}", "Dropped out while losing, on {time}"],
  discardsTaken: ["Attığı taşları alan", "Their discards taken by"],
  whoTook: ["Kim kimin taşını aldı", "Who took whose discards"],
  whoTookNote: [
    "Alınan taşlar / atılan taşlar. Botlar, atılan on taştan yaklaşık birini alır. Ok, koltuğun el değiştirdiğini gösterir.",
    "Tiles taken / tiles discarded. Bots take about one discard in ten. An arrow means that the seat changed hands.",
  ],
  tookFrom: ["{giver} attı, {taker} aldı", "{taker} took from {giver}"],
  noneTaken: ["Bu elde henüz kimse yandan taş almadı.", "Nobody has taken a discard yet in this round."],
  endGame: ["Oyunu bitir", "End game"],
  endGameNote: [
    "Oyun sonuçsuz biter. Oyunda kalanların bahisleri iade edilir.",
    "The game ends with no result. Those who are still in it get their stakes back.",
  ],
  voidGame: ["Oyunu iptal et", "Void game"],
  voidGameNote: [
    "Oyunun puanlara ve sezona etkisi geri alınır. Bahisler olduğu gibi kalır.",
    "All that the game did to ratings and the season is taken back. Its stakes stay as they were settled.",
  ],
  voidGames: ["Oyunlarını iptal et", "Void games"],
  voidGamesNote: [
    "Başından katıldığı ve bu dönemde biten bütün oyunlar iptal edilir. Herkes kaybettiği puanı geri alır, kazandığını geri verir.",
    "All games that they began and that ended in this period are voided. Everyone gets back the points that they lost in them, and gives back those that they won.",
  ],
  firstDay: ["İlk gün (boşsa tümü)", "First day (all if empty)"],
  lastDay: ["Son gün (boşsa bugün)", "Last day (today if empty)"],
  voidCount: ["{n} oyun iptal edilecek.", "{n} {n|game|games} will be voided."],
  voidStakes: [
    "Bunların {n} tanesi bahisliydi; bahisler olduğu gibi kalır.",
    "{n} of them had stakes, which stay as they were settled.",
  ],
  seasons: ["Sezonlar", "Seasons"],
  seasonPoints: ["Sezon puanı", "Season points"],
  seasonsNote: [
    "İşaretli bir oyuncuya ödül vermeden önce kanıtlarına bakın.",
    "Look at a marked player's evidence before you give them a prize.",
  ],
  suspected: ["Şüpheli", "Under suspicion"],
  suspicions: ["Şüpheliler", "Suspicions"],
  suspicionsNote: [
    "Son 30 günün oyunlarına göre, en şüpheliden başlayarak. Bunlar kesin kanıt değildir ve kimse kendiliğinden cezalandırılmaz. Karar vermeden önce birkaç oyunu izleyin.",
    "From the games of the last 30 days, most suspicious first. This is no proof, and nobody is punished automatically. Watch a few of the games before you decide.",
  ],
  nobodySuspected: ["Şu anda şüpheli kimse yok.", "Nobody is under suspicion."],
  evidence: ["Hile belirtileri", "Evidence of cheating"],
  noEvidence: [
    "Son 30 günün oyunlarında olağan dışı bir şey yok.",
    "Nothing stands out in their games of the last 30 days.",
  ],
  scoreListed: ["Şüpheli: {n}", "Suspicious: {n}"],
  scoreLow: ["Zayıf belirti: {n}", "Weak signs: {n}"],
  helpers: ["Ona yardım ediyor olabilecek hesaplar:", "Accounts that may be helping:"],
  examples: ["Örnek oyunlar:", "Example games:"],
  nAccounts: ["{n} hesap", "{n} accounts"],
  frequentMeetings: [
    "{name}, {total} oyunda {others} ile toplam {count} kez karşılaştı. Rastlantıyla bu sayı yaklaşık {expected} olurdu.",
    "In {total} games, {name} met {others} {count} times in all. By chance it would be about {expected}.",
  ],
  oneWayResults: [
    "Puanlar ya da bahisler tek yöne akıyor: {name}, {others} ile oynadığı {total} oyunun {count} tanesini önde bitirdi. Çok daha iyi bir oyuncu için bu sayı yaklaşık {expected} olurdu.",
    "Points or stakes flow one way: {name} finished ahead of {others} in {count} of {total} games. A far better player would do so in about {expected}.",
  ],
  feeding: [
    "{others} işe yarar taşlar atıyor: attığı {total} taşın {count} tanesini {name} aldı. Olağan sayı yaklaşık {expected}.",
    "{others} keeps discarding usable tiles: {name} took {count} of {total}. About {expected} is usual.",
  ],
  newAccountsLose: [
    "Yeni hesaplar hep aynı kişiye kaybediyor: {name}, başkasıyla pek oynamayan {others} karşısında {total} oyunun {count} tanesini önde bitirdi.",
    "New accounts lose to one winner: {name} finished ahead of {others} in {count} of {total} games. They play with hardly anyone else.",
  ],
  jointDropouts: [
    "{name} ile {others}, {total} ortak oyunun {count} tanesinde kaybederken birlikte oyundan düştü.",
    "{name} and {others} dropped out together while losing, in {count} of their {total} games.",
  ],
  sharedAddress: [
    "{name} ile {others} aynı ağ adresinden oynadı. Bu adresi toplam {total} hesap kullandı.",
    "{name} played from the same network address as {others}. In all, {total} accounts have used it.",
  ],
  dismissSuspicion: ["Şüpheyi kaldır", "Dismiss suspicion"],
  dismissSuspicionNote: [
    "Oyuncu ve grubu listeden çıkar. Bundan sonra yalnızca yeni oyunları değerlendirilir.",
    "The player and their group leave the list. From now on, only their new games count as evidence.",
  ],
} satisfies Record<string, Wording>;
