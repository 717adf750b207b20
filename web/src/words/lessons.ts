import type { Wording } from ".";

/** The lessons of the guided round, each with its title and its text. */
export const LESSON_WORDS = {
  goal: [
    ["Amaç", "The goal"],
    [
      "Istakandaki taşları masaya indirerek azalt. Elinde kalanlar sana ceza puanı yazılır; en az puanı olan kazanır. Acele etme, süren bol.",
      "Get the tiles on your rack onto the board. Those that you still hold count against you, and the lowest score wins. Take your time.",
    ],
  ],
  melds: [
    ["Perler", "Melds"],
    [
      "Taşlar per olarak iner: aynı renkten sıralı en az üç taş, ya da aynı sayının üç veya dört farklı rengi. 13'ten sonra 1 gelmez.",
      "Tiles go down in melds: a run of three or more in one colour, or one number in three or four colours. A 1 cannot follow a 13.",
    ],
  ],
  okey: [
    ["Okey", "The okey"],
    [
      "Okey, göstergeyle aynı renkte ve bir büyük olan taştır (13 ise 1). Yıldızlıdır, her taşın yerine geçer. Yoncalı sahte okey yalnızca üstünde yazan taş olarak oynanır.",
      "The okey has the indicator's colour and the next number (1 after 13). It has a star, and stands for any tile. A false okey has a clover, and plays only as the tile that it shows.",
    ],
  ],
  opening: [
    ["El açmak", "Opening"],
    [
      "İlk indirdiğin perlerin sayıları toplam en az 101 etmeli. 5 çiftle de açabilirsin (çift: aynı iki taş). Hiç açamazsan 202 puan yazılır.",
      "The numbers of your first melds must add up to 101 or more. Five pairs of equal tiles will also do. If you never open, you score 202.",
    ],
  ],
  sort: [
    ["Istakanı diz", "Sort your rack"],
    [
      "“Seri Diz”e bas: en iyi perlerin, aralarında boşlukla dizilir. Toplamları ıstakanın üstünde yazar. Her yeni taştan sonra tekrar basabilirsin.",
      "Press “Sort melds” to put your best melds together, with gaps between them. Their total shows above the rack. Press it again after each new tile.",
    ],
  ],
  draw: [
    ["Taş çek", "Draw a tile"],
    [
      "Her tur bir taş alarak başlar: desteye dokun. Solundakinin attığı taşı ise ancak hemen masaya indirebileceksen alabilirsin.",
      "Each turn begins with a new tile: tap the stock. You may take the discard on your left instead, but only if you put it on the board at once.",
    ],
  ],
  take: [
    ["Bu taş işine yarar", "This discard is of use"],
    [
      "Solundaki taşı bu turda masaya indirebilirsin. Almak için ona dokun. Vazgeçersen “Geri Bırak”a bas.",
      "The tile on your left can reach the board in this turn. Tap it to take it. If you change your mind, press “Give back”.",
    ],
  ],
  sortToOpen: [
    ["Açmaya yetiyor", "You have enough to open"],
    [
      "Taşların artık açmaya yetiyor. Perleri bir araya getirmek için “Seri Diz”e bas.",
      "Your tiles are now enough to open. Press “Sort melds” to put the melds together.",
    ],
  ],
  sortPairsToOpen: [
    ["Çiftlerin yetiyor", "You have enough pairs"],
    [
      "Çiftlerin açmaya yetiyor. Onları bir araya getirmek için “Çift Diz”e bas.",
      "Your pairs are enough to open. Press “Sort pairs” to put them together.",
    ],
  ],
  open: [
    ["Açabilirsin!", "You can open!"],
    [
      "Istakan açmaya yetiyor. Yanan düğmeye bas: perler için “Seri Aç”, çiftler için “Çift Aç”. Çiftle açarsan elinde kalanlar iki kat sayılır.",
      "Your rack is enough to open. Press the lit button: “Lay melds”, or “Lay pairs”. After opening with pairs, the tiles that you keep count double.",
    ],
  ],
  layOff: [
    ["Taş işlemek", "Laying off"],
    [
      "Açtıktan sonra yeni per (çift açtıysan çift) indirebilir, masadaki herkesin perine tek taş ekleyebilirsin. Bir okeyin yerini tuttuğu taş sendeyse onu verip okeyi alırsın.",
      "Once you have opened, you can lay more melds (or pairs, if you opened with pairs), and add single tiles to anyone's meld. If you hold the tile that an okey stands for, you can swap them.",
    ],
  ],
  layOffNow: [
    ["İşleyebilirsin", "You can lay off"],
    [
      "İşaretli taşların masadaki perlere uyuyor. Birini perin üstüne sürükle ya da “Taşları İşle”ye bas.",
      "The marked tiles fit melds on the board. Drag one onto its meld, or press “Lay off all”.",
    ],
  ],
  fines: [
    ["Cezalar", "Fines"],
    [
      "Masadaki bir pere uyan taşı atmanın cezası 101'dir; açmamış olsan bile. Böyle taşlar ıstakanda işaretlenir. Okeyi atmak ya da açtıktan sonra elinde bırakmak da 101'dir.",
      "Discarding a tile that fits a meld on the board is fined 101, even before you have opened. Your rack marks such tiles. An okey costs 101 too, if you discard it or are left with it after opening.",
    ],
  ],
  finish: [
    ["Bitir!", "Finish!"],
    [
      "Tek taşın kaldı. Onu at: eli bitirir, −101 ya da daha iyi bir puan alırsın.",
      "One tile is left. Discard it to finish the round, and score −101 or better.",
    ],
  ],
  discard: [
    ["Taş at", "Discard a tile"],
    [
      "Her tur bir taş atarak biter. Hiçbir perinde olmayan bir taşı sağdaki “Buraya at” yerine sürükle, ya da önce taşa sonra oraya dokun.",
      "Each turn ends with a discard. Drag a tile that is in no meld to “Discard” on your right, or tap the tile and then that place.",
    ],
  ],
  score: [
    ["El bitti", "The round is over"],
    [
      "El, biri son taşını atınca ya da deste bitince sona erer. Bitiren −101, açamayan 202, diğerleri ellerinde kalan kadar alır. “İncele” neyi daha iyi oynayabileceğini gösterir.",
      "A round ends when someone discards their last tile, or the stock runs out. The finisher scores −101, and others what they hold, or 202 if they did not open. “Review” shows what you could have done better.",
    ],
  ],
} satisfies Record<string, [title: Wording, text: Wording]>;

export type LessonName = keyof typeof LESSON_WORDS;
