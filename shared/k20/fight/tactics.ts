// 065_02, 067_03
import { skillLevel } from '../../game/character/knowledge'
import { entryWriter, harcmodorOf, upTo } from '../../game/fight/catalog'
import { ON_FOOT, inSaddle, isMounted } from '../../game/fight/common'
import type { Bearer, Entry } from '../../game/fight/entry'

const tactic = entryWriter('tactic', '065_02_harci_taktikak')

/** 3, and one more from each of these levels of the best melee harcmodor. */
const CAP_LEVELS = [6, 9, 12]

export function tacticCap({ profile: { sheet } }: Bearer): number {
  const best = Math.max(...sheet.rules.harcmodorok.melee.map((id) => skillLevel(sheet, id)))
  return 3 + CAP_LEVELS.filter((level) => level <= best).length
}

const graded = { grades: upTo(6), cap: tacticCap }
const withoutWhip: NonNullable<Entry['bars']> = (bearer) =>
  harcmodorOf(bearer) === 'ostorharc' && ['Ostorharcban nem megy.', 'it does not work in Ostorharc.']
const charge: Partial<Omit<Entry, 'effect'>> = {
  lasts: 'exchange',
  bars: (bearer) => (isMounted(bearer) ? ON_FOOT : withoutWhip(bearer)),
}
const mounted = (target: number): typeof charge => ({
  page: '067_03_lovas_harci_taktikak',
  lasts: 'exchange',
  bars: inSaddle,
  question: [`Sikerült a Lovaglás-próba ${target} ellen?`, `Did the Lovaglás check against ${target} succeed?`],
})

// prettier-ignore
export const TACTICS: Entry[] = [
  tactic('Támadó', ['Fokonként TÉ +1, VÉ -2.', 'TÉ +1 and VÉ -2 a grade.'], (n) => ({ te: n, ve: -2 * n }), { ...graded, pairs: ['kezdemenyezo', 'kivaro', 'erinto', 'plusz-tamadas'] }),
  tactic('Védő', ['Fokonként VÉ +1, TÉ -2. Meglepetten nem használható.', 'VÉ +1 and TÉ -2 a grade. Not when surprised.'], (n) => ({ ve: n, te: -2 * n }), { ...graded, pairs: ['erinto'] }),
  tactic('Kezdeményező', ['Fokonként KÉ +1, de VÉ -1 minden ellenfél első támadása ellen.', "KÉ +1 a grade, but VÉ -1 against each foe's first attack."], (n) => ({ ke: n, firstVe: -n }), { ...graded, pairs: ['erinto', 'visszafogott'] }),
  tactic('Támadás erőből', ['Fokonként SP +1, TÉ -1.', 'SP +1 and TÉ -1 a grade.'], (n) => ({ te: -n, sp: n }), { ...graded, bars: withoutWhip, pairs: ['kivaro', 'plusz-tamadas'] }),
  tactic('1 támadás', ['Csak egyszer támad, így elmarad a több támadás -3-a.', 'Attacks only once, and so avoids the -3 of several attacks.'], { mostAttacks: 1 }, { pairs: ['tamado', 'vedo', 'kezdemenyezo', 'kivaro', 'erinto', 'visszafogott', 'tamadas-erobol'] }),
  tactic('Plusz támadás', ['Eggyel többet támad, körönként 3 VÉ fáradtság árán.', 'One more attack, for 3 VÉ of fatigue a round.'], { attacks: 1, costs: 3 }, { pairs: ['erinto'] }),
  tactic('Fárasztó', ['Egy támadás helyett dobás nélkül 2 VÉ-t visz el, Pengeelőnyben 3-at. Pengehátrányban nem megy.', 'In place of an attack it takes 2 VÉ without a roll, or 3 with the longer blade. Not with the shorter one.'], { mode: 'tire' }, { aliases: ['Fárasztás'] }),
  tactic('Teljes védekezés', ['Nem támad, a VÉ-je +8, és az ellenfél Pengeelőnye elvész. Ha nincs hova hátrálni, a KM +3-ig csökkentheti.', "No attack, VÉ +8, and a foe's longer blade is no gain. With no room to retreat the KM may lower it to +3."], { ve: 8, mostAttacks: 0, guarded: true }),
  tactic('Roham', ['Az első csapásváltásban TÉ +4, VÉ -8; mindkét csapás SP +5, és dupla VÉ-t visz.', 'For the first exchange TÉ +4 and VÉ -8; both blows have SP +5 and take double VÉ.'], { te: 4, ve: -8, clash: 5 }, charge),
  tactic('Öngyilkos roham', ['Roham TÉ +5, VÉ -10 és SP +7 értékkel, seblevonás nélkül. Harconként egyszer.', 'A Roham with TÉ +5, VÉ -10 and SP +7, and no wound penalty. Once a fight.'], { te: 5, ve: -10, clash: 7, woundEase: 99 }, { ...charge, oncePerFight: true }),
  tactic('Kiváró', ['Átengedi az első csapást egyetlen ellenfelének; ha nem sebesül meg, az első támadása TÉ +3.', 'Lets its one foe strike first; if unhurt by that, its first attack has TÉ +3.'], { firstTe: 3, place: 'last' }, { pairs: ['erinto', 'visszafogott', 'tettetes'] }),
  tactic('Érintő', ['Csak megérinti a célt: TÉ +3, sebzés nincs.', 'Only touches the target: TÉ +3, and no damage.'], { te: 3, mode: 'touch' }),
  tactic('Visszafogott', ['Fokonként TÉ -3; a sebzés Hátrány-1, Hátrány-2, majd csak a fegyver SP-je.', "TÉ -3 a grade; the damage has Hátrány-1, Hátrány-2, then only the weapon's SP."], (n, { fok }) => ({ te: -3 * Math.max(0, n - fok('harci-anatomia')), ...(n < 3 ? { damageSteps: -n } : { damageFaces: 0 }) }), { grades: upTo(3), pairs: ['tettetes'] }),
  tactic('Tettetés', ['Gyengébbnek mutatja magát: harcmodor + Ügyesség próba 15 ellen, és a találatáról lemondhat.', 'Pretends to be weaker: a harcmodor + Ügyesség check against 15, and it may waive a hit.']),
  tactic('Lovas roham', ['Egyetlen csapásváltás vágtából: TÉ +6, SP +10.', 'A single exchange at full tilt: TÉ +6, SP +10.'], { te: 6, sp: 10, mostAttacks: 1 }, { ...mounted(12), aliases: ['Léglovas roham'] }),
  tactic('Lovas támadás galoppból', ['Egyetlen csapásváltás galoppból: TÉ +3, SP +5.', 'A single exchange at a canter: TÉ +3, SP +5.'], { te: 3, sp: 5, mostAttacks: 1 }, mounted(9)),
]
