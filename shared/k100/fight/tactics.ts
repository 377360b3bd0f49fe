// 065_02, 067_03
import { entryWriter, harcmodorOf, upTo } from '../../game/fight/catalog'
import { ON_FOOT, inSaddle, isMounted } from '../../game/fight/common'
import type { Entry } from '../../game/fight/entry'

const tactic = entryWriter('tactic', '065_02_harci_taktikak')
const charge: Partial<Omit<Entry, 'effect'>> = {
  lasts: 'exchange',
  bars: (bearer) => isMounted(bearer) && ON_FOOT,
  question: ['Van 5–10 méter nekifutás?', 'Is there a run of 5 to 10 metres?'],
}
const mounted: typeof charge = {
  page: '067_03_lovas_harci_taktikak',
  lasts: 'exchange',
  bars: inSaddle,
  question: [
    'Van hely felgyorsulni, és sikerült a Lovaglás-próba?',
    'Is there room to gather speed, and did the Lovaglás check succeed?',
  ],
}

// prettier-ignore
export const TACTICS: Entry[] = [
  tactic('Támadó', ['Fokonként TÉ +1, VÉ -2.', 'TÉ +1 and VÉ -2 a grade.'], (n) => ({ te: n, ve: -2 * n }), { grades: upTo(15), pairs: ['kezdemenyezo', 'kivaro', 'plusz-tamadas'] }),
  tactic('Védő', ['Fokonként VÉ +1, TÉ -2. Meglepetten nem használható.', 'VÉ +1 and TÉ -2 a grade. Not when surprised.'], (n) => ({ ve: n, te: -2 * n }), { grades: upTo(20) }),
  tactic('Kezdeményező', ['Fokonként KÉ +1, de VÉ -2 minden ellenfél első támadása ellen.', "KÉ +1 a grade, but VÉ -2 against each foe's first attack."], (n) => ({ ke: n, firstVe: -2 * n }), { grades: upTo(10), pairs: ['visszafogott', 'erinto'] }),
  tactic('Teljes védekezés', ['Nem támad, a VÉ-je +30, és a kivédett csapások csak a kisebb számjegyet viszik el. Ha nincs hova hátrálni, a KM csökkenti a VÉ-t.', 'No attack, VÉ +30, and parried blows take only the lower digit. With no room to retreat the KM lowers the VÉ.'], { ve: 30, mostAttacks: 0, guarded: true }),
  tactic('Kiváró', ['Átengedi az első csapást egyetlen ellenfelének; ha nem sebesül meg, az első támadása TÉ +5.', 'Lets its one foe strike first; if unhurt by that, its first attack has TÉ +5.'], { firstTe: 5, place: 'last' }, { pairs: ['visszafogott', 'tamadas-erobol', 'erinto'] }),
  tactic('Fárasztó', ['Nem sebez, csak VÉ-t visz: a számjegy +2, találatnál +10. Rövidebb fegyverrel nem megy.', 'Takes VÉ in place of wounding: the digit +2, or +10 on a hit. Not with the shorter weapon.'], { mode: 'tire' }, { aliases: ['Fárasztás'] }),
  tactic('Visszafogott', ['Fokonként TÉ -10; a sebzés kockája k10, k6, majd semmi.', 'TÉ -10 a grade; the damage die is k10, k6, then none.'], (n, { fok }) => ({ te: -10 * Math.max(0, n - fok('harci-anatomia')), damageFaces: [10, 6, 0][n - 1] }), { grades: upTo(3) }),
  tactic('Plusz támadás', ['Eggyel többet támad, de minden támadása a saját VÉ-jéből is elviszi a kisebb számjegyet.', 'One more attack, but each of its attacks takes the lower digit off its own VÉ.'], { attacks: 1, strains: true }, { pairs: ['tamadas-erobol', 'erinto'] }),
  tactic('Roham', ['Az első csapásváltásban TÉ +20, VÉ -40; mindkét csapás SP +5, és dupla VÉ-t visz.', 'For the first exchange TÉ +20 and VÉ -40; both blows have SP +5 and take double VÉ.'], { te: 20, ve: -40, clash: 5 }, charge),
  tactic('Öngyilkos roham', ['Roham TÉ +25, VÉ -50 és SP +7 értékkel, seblevonás nélkül. Harconként egyszer.', 'A Roham with TÉ +25, VÉ -50 and SP +7, and no wound penalty. Once a fight.'], { te: 25, ve: -50, clash: 7, woundEase: 99 }, { ...charge, oncePerFight: true }),
  tactic('Támadás erőből', ['Fokonként SP +1, TÉ -3; a fortély minden foka hármat enged.', 'SP +1 and TÉ -3 a grade; each fok of the fortély allows three.'], (n) => ({ te: -3 * n, sp: n }), { grades: upTo(6), cap: ({ fok }) => 3 * fok('tamadas-erobol'), bars: (bearer) => (bearer.fok('tamadas-erobol') === 0 || harcmodorOf(bearer) === 'kozelharc') && ['a fortély kell hozzá, és Közelharcban nem megy.', 'it needs the fortély, and does not work in Közelharc.'] }),
  tactic('Érintő', ['Csak megérinti a célt: a puszta kéz KÉ- és TÉ-levonása elmarad, sebzés nincs.', "Only touches the target: the bare hand's KÉ and TÉ penalty is gone, and there is no damage."], (_, { profile }) => ({ mode: 'touch', ...(profile.held[0].weapon.id === 'puszta-kez' ? { ke: 10, te: 10 } : {}) })),
  tactic('Lovas roham', ['Egyetlen csapásváltás vágtából: TÉ +30, VÉ -60, SP +10.', 'A single exchange at full tilt: TÉ +30, VÉ -60, SP +10.'], { te: 30, ve: -60, sp: 10, mostAttacks: 1 }, mounted),
  tactic('Lovas támadás galoppból', ['Egyetlen csapásváltás galoppból: TÉ +15, VÉ -30, SP +5.', 'A single exchange at a canter: TÉ +15, VÉ -30, SP +5.'], { te: 15, ve: -30, sp: 5, mostAttacks: 1 }, mounted),
]
