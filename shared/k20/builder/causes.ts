// Where the builder departs from the book, as told to a player. K# is the ruling.
import type { Phrase } from '../../core/phrase'

export const CAUSES = {
  // K3
  madeUp: [
    'Az egyedi Szabad fortély is belefér az ingyenes keretbe (042. oldal); a karakteralkotó KP-t kér érte.',
    'A custom Szabad fortély fits in the free quota too (page 042); the builder charges for it.',
  ],
  handicaps: [
    'Minden hátrány egyszer ad KP-t (041. oldal); a karakteralkotó a régi jelöléseket kihagyja, vagy kétszer számolja.',
    'Each handicap gives its KP once (page 041); the builder skips its old flags, or counts them twice.',
  ],
  // K9
  mastery: [
    'A Mesterfegyver fegyverenként egyszer, fokonként 6 KP (a Mesterfegyver oldala), akárhányszor és akárhogy szerepel.',
    'Mesterfegyver costs 6 KP a fok, once for each weapon (its own page), however it is listed.',
  ],
  twin: [
    'A Mesterfegyver egy fegyverre szól (a Mesterfegyver oldala), és a közelharcira került; a karakteralkotó dobásnál is számolja.',
    'Mesterfegyver is for one weapon (its own page), and went to the melee one; the builder counts it for throwing too.',
  ],
  // K8
  size: [
    'Az Apró és a Nagy méretű lény ÉP-je más (a fortély oldala); a karakteralkotó ezt kihagyja.',
    "Apró and Nagy méretű lény change ÉP (the fortély's page); the builder leaves that out.",
  ],
  // K10
  quality: [
    'A fegyver Ideája módosítja a TÉ-t, a VÉ-t és az SP-t (068_01_14. oldal); a karakteralkotó nem számol vele.',
    "A weapon's Idea changes TÉ, VÉ and SP (page 068_01_14); the builder ignores it.",
  ],
  // K11
  acrobatics: [
    'A Harci akrobatika fokonként +1, könnyű vértben és legfeljebb 1 pengével (a fortély oldala); a karakteralkotó az Akrobatika szintjéből számol, és a pengét nem nézi.',
    "Harci akrobatika is +1 a fok, in light armour and with 1 blade at most (the fortély's page); the builder goes by the Akrobatika level, and ignores the blade.",
  ],
  // K12
  shield: [
    'A pajzs képzetlenül fél VÉ-t ad, kétkezes fegyver mellett nem számít, a nagy pajzs pedig a hosszú penge TÉ-jét rontja (062_01. és 068_09. oldal); a karakteralkotó ezeket kihagyja.',
    "A shield gives half its VÉ untrained and does not count beside a two-handed weapon, and the large one lowers a long blade's TÉ (pages 062_01 and 068_09); the builder leaves these out.",
  ],
  // K13
  pair: [
    'Két fegyverrel képzetlenül Hátrány jár, nem -3, a Kétkezesség csak 1. foktól számít, az SP-hez pedig csak a sebző fegyver Mesterfegyvere (065_04_04. oldal).',
    "Two weapons untrained give Hátrány and not -3, Kétkezesség counts from fok 1, and only the striking weapon's Mesterfegyver adds to SP (page 065_04_04).",
  ],
  // K15
  unarmoured: [
    'A negatív Erő csak a viselt páncél MGT-jét növeli (069_03. oldal); a karakteralkotó páncél nélkül is ad MGT-t.',
    'Negative Erő raises only the MGT of worn armour (page 069_03); the builder gives MGT without any.',
  ],
  // K16
  metal: [
    'A fémalapanyag csak fémpáncélnál számít, a Lunír +20, az SFÉ pedig nem negatív (069_02. oldal); a karakteralkotó másképp számol.',
    'The metal counts only in a metal armour, Lunír is +20, and SFÉ is never negative (page 069_02); the builder counts otherwise.',
  ],
  // K17
  unworn: [
    'A Merevvértviselet +3 VÉ-je csak viselt vértben jár (a fortély oldala); a karakteralkotó a levett vértre is megadja.',
    'Merevvértviselet gives +3 VÉ only in armour that is worn (its own page); the builder gives it with the armour off too.',
  ],
  // K18
  load: [
    'A túl sok felszerelés a TÉ-t és a Harckeretet csökkenti (010_03_06. oldal); a karakteralkotó nem számol a terheléssel.',
    'Too much load lowers TÉ and Harckeret (page 010_03_06); the builder never counts load.',
  ],
  // K21
  rate: [
    'A Gyors lövés és a Gyors hajítás 1-gyel csökkenti a Sebességet (a fortély oldala); a karakteralkotó nem számol velük.',
    "Gyors lövés and Gyors hajítás take 1 off Sebesség (the fortély's page); the builder ignores them.",
  ],
  // K22
  rangedSp: [
    'Az SP-hez a Mesterfegyver, hajításnál az Erő is hozzáadódik (068_07. oldal és a Mesterfegyver oldala); a karakteralkotó csak a fegyver SP-jét írja ki.',
    "Mesterfegyver adds to SP, and so does Erő in a throw (page 068_07 and Mesterfegyver's own); the builder shows the weapon's SP alone.",
  ],
} as const satisfies Record<string, Phrase>

export type BuilderCause = keyof typeof CAUSES
