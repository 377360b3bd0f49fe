// 066_05, 066_06, 067_04: the Manőverek that both books have. An edition gives their Nehézség and what differs.
import type { Phrase } from '../../core/phrase'
import type { MeleeWeapon } from '../catalog/schema'
import { skillLevel } from '../character/knowledge'
import { BARE_HANDS } from '../melee/weapon'
import { eroOf, harcmodorOf, manoverWriter } from './catalog'
import { isMounted } from './common'
import { DISARMED } from './condition-ids'
import type { Bearer, Manover, ManoverResult } from './entry'

export const general = manoverWriter('066_05_altalanos_manoverek')
const grappling = manoverWriter('066_06_belharcos_manoverek', { group: 'grappling' })

export const byEro: Manover['harder'] = (actor, foe) => eroOf(foe) - eroOf(actor)
export const atLevel =
  (level: number) =>
  (actor: Bearer): boolean =>
    skillLevel(actor.profile.sheet, harcmodorOf(actor)) >= level
const outreaches = (first: Bearer, second: Bearer): boolean => first.profile.blade - second.profile.blade >= 1
const bladeInSaddle = (bearer: Bearer): number => bearer.profile.blade + (isMounted(bearer) ? 1 : 0)
const weaponOf = ({ profile }: Bearer): MeleeWeapon => profile.striker.weapon
const shieldOf = ({ profile }: Bearer): string | undefined => {
  const { shield } = profile.sheet.character
  return shield?.place === 'hand' ? shield.size : undefined
}
/** A creature's attack without a blade is taken for a part of its body. */
const holdsWeapon = (bearer: Bearer): boolean =>
  weaponOf(bearer).id !== BARE_HANDS && (!bearer.profile.sheet.character.creature || bearer.profile.blade > 0)
export const kozelharcOf = ({ profile }: Bearer): number => skillLevel(profile.sheet, 'kozelharc')
export const crushes = (bearer: Bearer): boolean => weaponOf(bearer).damage[0] === 'Z'
/** Leütés and Rávetődés need an unaware victim. k20's Orvtámadás excludes Hátulról támadás, and stands for both. */
export const sneaks = ({ has }: Bearer): boolean =>
  has('orvtamadas') || (has('eszrevetlen-tamadas') && has('hatulrol-tamadas'))
export const closesIn = (actor: Bearer): boolean => harcmodorOf(actor) === 'kozelharc' && actor.profile.blade === 0

/** What the weapon and a charge add to an aimed blow. */
export const aimedWith =
  (...nimble: string[]) =>
  (actor: Bearer): number =>
    (nimble.includes(weaponOf(actor).id) ? -2 : 0) +
    (crushes(actor) && harcmodorOf(actor) !== 'kozelharc' ? 2 : 0) +
    (actor.has('roham') ? 2 : 0)

const isMaster = ({ profile }: Bearer, fok: number): boolean => profile.held[0].mesterfegyver >= fok

const FLOORS: ManoverResult = { foeGains: ['foldon-fekve'] }
export const HOW_HARD: Phrase = ['Mennyi a Nehézség ebben a helyzetben?', 'What is the Nehézség here?']
const DEFENSIVE = ['vedo', 'teljes-vedekezes']

export interface ManoverTable {
  /** The id of the situation. */
  grapple: string
  ridingPage: string
  names: Record<'sweep' | 'shieldRush' | 'aimed' | 'pike', string>
  pounce: number
  /** The weapons that make an aimed blow easier. */
  nimble: string[]
  own: Partial<Record<string, Partial<Manover>>>
}

// prettier-ignore
export function commonManovers({ grapple, ridingPage, names, pounce, nimble, own }: ManoverTable): Manover[] {
  const aimed = { plain: true, tactics: ['roham'], harder: aimedWith(...nimble), meets: atLevel(6) }
  const riding = manoverWriter(ridingPage, { group: 'riding' })
  return [
    general(names.sweep, 8, 'VE', ['Kirúgja az ellenfél lábát, vagy fellöki.', "Kicks the foe's legs away, or bowls it over."], { id: 'labsopres', result: FLOORS, meets: (actor, foe) => atLevel(5)(actor) && !outreaches(foe, actor) }),
    general('Lábkirántás szálfegyverrel', 6, 'VE', ['A fegyver nyelével földre húzza az ellenfelet.', 'Hooks the foe to the ground with a shaft.'], { result: FLOORS, meets: (actor) => harcmodorOf(actor) === 'landzsavivas' && atLevel(6)(actor) }),
    general(names.shieldRush, 7, 'VE', ['Pajzzsal dönti le az ellenfelet.', 'Knocks the foe down with a shield.'], { id: 'pajzzsal-okleles', result: FLOORS, harder: (actor, foe) => eroOf(foe) - eroOf(actor) + (shieldOf(foe) ? 2 * foe.fok('pajzshasznalat') : 0), meets: (actor) => atLevel(5)(actor) && actor.fok('pajzshasznalat') >= 2 && ['kozepes', 'nagy'].includes(shieldOf(actor) ?? '') }),
    general('Felállás földről', 6, 'ME', ['Talpra áll; az Akrobatika könnyíti.', 'Gets up; Akrobatika makes it easier.'], { result: { loses: ['foldon-fekve'] }, harder: ({ profile }) => -Math.floor(skillLevel(profile.sheet, 'akrobatika') / 3) }),
    general('Mögékerülés', 8, 'E', ['Túlerőben az ellenfél hátába kerül.', 'Gets behind an outnumbered foe.'], { result: { gains: ['hatulrol-tamadas'] }, harder: (_actor, _foe, { odds }) => -2 * Math.min(2, Math.max(0, odds - 2)) }),
    general('Rávetődés hátulról', pounce, 'VE', ['Az ellenfél hátára ugrik, és belharcba kényszeríti.', "Leaps on the foe's back, and forces a grapple."], { result: { gains: [grapple, 'hatulrol-tamadas'] }, pounces: true, meets: sneaks }),
    general('Lánccsapda', 9, 'VE', ['Lánccal megfogja az ellenfél pengéjét, így helyhez köti.', "Catches the foe's blade in a chain, which pins it in place."], { result: { foeGains: ['helyhez-kotve'], holds: true }, meets: (actor, foe) => isMaster(actor, 1) && foe.profile.blade >= 0.5 }),
    general('Lánccsapdából szabadítás', 7, 'E', ['Kirántja a fegyverét a láncból.', 'Pulls its weapon out of the chain.'], { result: { loses: ['helyhez-kotve'] } }),
    general('Kiegészítő támadás', 7, 'VE', ['Váratlan ütés vagy rúgás; 5 pontos sebtől az ellenfél egy támadást veszít.', 'A sudden punch or kick; a wound of 5 costs the foe an attack.'], { result: { damage: 'fist', stalls: 5 }, meets: (actor) => isMaster(actor, 1) && kozelharcOf(actor) >= 4 }),
    general('Forgószél támadás', 7, 'VE', ['Egy csapással több ellenfelet sebez. Célnak a legjobb védőt válaszd.', 'Wounds several foes with one swing. Name the best defender as the target.'], { result: { damage: 'sweep' }, harder: (_actor, _foe, { foes }) => foes, meets: (actor, foe) => !outreaches(foe, actor) }),
    general('Leütés hátulról', 6, 'VE', ['FP-t okoz; az ÉP negyedétől az áldozat elájul, különben elkábul.', 'Deals FP; a quarter of the ÉP knocks the victim out, and less dazes it.'], { result: { damage: 'knockout', loses: ['hatulrol-tamadas'] }, helpedBy: 'harci-anatomia', meets: sneaks }),
    general('Pajzsrongálás', 6, 'VE', ['A sebzés a pajzs VÉ-jét apasztja.', "The damage wears down the shield's VÉ."], { result: { damage: 'shield' }, meets: (actor) => atLevel(6)(actor) && eroOf(actor) >= 1 }),
    general(names.aimed, 8, 'VE', ['Célzott csapás, amely megkerüli a vértet.', 'An aimed blow that gets round the armour.'], { id: 'preciz-tamadas', ...aimed, result: { damage: 'aimed' }, question: ['Nehézség: résre a lefedettség tizede, végtagra 8, pontra 10, szemre 12.', 'Nehézség: a tenth of the cover for a gap, 8 for a limb, 10 for a point, 12 for an eye.'] }),
    general('Csonkolás', 8, 'VE', ['Elég nagy seb levág egy végtagot.', 'A large enough wound severs a limb.'], { ...aimed, result: { damage: 'weapon', severs: true }, question: ['Kéz (8) vagy láb (10)?', 'A hand (8) or a leg (10)?'] }),
    general('Kínokozás', 10, 'VE', ['Pontra célzott, 1 ÉP-s szúrás; aki elrontja a Fájdalomtűrés-próbát, dühbe jön vagy megretten.', 'A prick of 1 ÉP at a chosen point; one who fails the Fájdalomtűrés check is enraged or frightened.'], { ...aimed, page: 'fortelyok.harci/kinokozas', result: { ep: 1, painTarget: ({ fok }) => 6 + 3 * Math.max(1, fok('harci-anatomia')) }, bars: (actor) => (actor.fok('kinokozas') === 0 || weaponOf(actor).hands > 1 || (crushes(actor) && harcmodorOf(actor) !== 'ostorharc')) && ['a fortély és egykezes szúró- vagy vágófegyver kell hozzá.', 'it needs the fortély, and a one-handed weapon that stabs or cuts.'] }),
    general('Távoltartás', 5, 'OE', ['A hosszabb fegyverrel elveszi az ellenfél egy támadását.', 'The longer weapon denies the foe an attack.'], { result: { stalls: 0 }, meets: (actor, foe) => atLevel(5)(actor) && outreaches(actor, foe) }),
    general('Átsiklás', 6, 'E', ['Elsurran az ellenfelek között; ha elrontja, ráüthetnek.', 'Slips between the foes; on a failure they may strike.'], { result: { provokes: true }, question: HOW_HARD }),
    general('Kibontakozás', 5, 'E', ['Kilép a közelharcból; ha elrontja, ráüthetnek.', 'Breaks off the melee; on a failure the foes may strike.'], { result: { provokes: true }, tactics: DEFENSIVE, question: HOW_HARD }),
    general('Lefegyverzés / Fegyvertörés', 10, 'VE', ['Kiüti vagy eltöri az ellenfél fegyverét, aki puszta kézzel marad.', "Knocks the foe's weapon away or breaks it, which leaves it bare-handed."], { id: 'lefegyverzes', result: { foeGains: [DISARMED] }, question: ['Kiüti (10) vagy eltöri (12)? A két fegyvertől függően ettől eltérhetsz.', 'Knocked away (10) or broken (12)? The two weapons may call for another number.'], bars: (_actor, foe) => !holdsWeapon(foe) && ['ököl, karom és szarv ellen nem használható.', 'it does not work on fists, claws or horns.'], meets: atLevel(5), helpedBy: 'lefegyverzes-mestere' }),
    general('Ellenfél elfogása', 10, 'VE', ['Pengét szegez az ellenfélre, aki megadásra kényszerül.', "Has the foe at a blade's point."], { plain: true }),
    general('Mesterjel', 10, 'VE', ['Jelet karcol az ellenfélre; a bonyolult jel 12.', 'Scratches a mark on the foe; an intricate one is 12.'], { meets: (actor) => isMaster(actor, 2) }),
    general('Terelés', 8, 'E', ['Arra szorítja az ellenfelet, amerre akarja.', 'Drives the foe where it likes.'], { meets: atLevel(6) }),
    grappling('Belharcba kerülés', 9, 'ME', ['Testközelbe jut; 4-gyel nyert Ellenpróbával a Megakasztás ellenére is.', 'Closes in; with an Ellenpróba won by 4, even if it is hit.'], { result: { gains: [grapple] }, forcedBy: 4, harder: ({ has }) => (has('hatulrol-tamadas') ? -4 : 0), meets: closesIn }),
    grappling('Belharcból kibontakozás', 5, 'ME', ['Kiszabadul a belharcból.', 'Gets out of the grapple.'], { result: { loses: [grapple, 'leszoritva'], foeLoses: ['leszoritva', 'hatulrol-tamadas'] }, tactics: DEFENSIVE, harder: (_actor, { has }) => (has('hatulrol-tamadas') ? 2 : 0) }),
    grappling('Átdobás', 5, 'VE', ['A vállán át földhöz vágja az ellenfelet.', 'Throws the foe over its shoulder.'], { result: FLOORS }),
    grappling('Gáncsolás', 5, 'VE', ['Elgáncsolja az ellenfelet.', 'Trips the foe.'], { result: FLOORS, meets: (actor) => kozelharcOf(actor) >= 5 }),
    grappling('Feszítés, Leszorítás', 6, 'VE', ['Lefogja az ellenfelet.', 'Pins the foe.'], { id: 'feszites', result: { foeGains: ['leszoritva'], holds: true }, harder: byEro }),
    grappling('Feszítésből kijövetel', 6, 'VE', ['Kibújik a fogásból; a belharc folytatódik.', 'Slips the hold; the grapple goes on.'], { result: { loses: ['leszoritva'] }, harder: byEro }),
    grappling('Kéztörés', 7, 'VE', ['Eltöri az ellenfél karját.', "Breaks the foe's arm."], { result: { ep: 5 }, harder: byEro }),
    grappling('Lábtörés', 8, 'VE', ['Eltöri az ellenfél lábát.', "Breaks the foe's leg."], { result: { ep: 6 }, harder: byEro }),
    grappling('Lefejelés', 5, 'VE', ['Homlokkal üt az ellenfél arcába.', 'Butts the foe in the face.']),
    grappling('Leforgatás/Irányítás', 8, 'VE', ['Fogásban arrébb viszi az ellenfelet; a leszorítottat könnyebben.', 'Steers the foe in its grip, a pinned one more easily.'], { harder: (_actor, foe) => (foe.has('leszoritva') ? -4 : 0) }),
    grappling('Nyaktörés', 10, 'VE', ['Megöli a leszorított ellenfelet.', 'Kills a pinned foe.'], { result: { kills: true }, meets: (_actor, foe) => foe.has('leszoritva') }),
    riding(names.pike, 4, 'OE', ['Szálfegyverrel fogadja a rohamozó lovast, aki sebet kap, és nem támad.', 'Meets a charging rider with a polearm; the rider is wounded, and loses the attack.'], { id: 'lovas-akasztasa', plain: true, result: { damage: 'weapon', stalls: 0 }, meets: (actor, foe) => harcmodorOf(actor) === 'landzsavivas' && actor.profile.blade - bladeInSaddle(foe) >= 1 }),
    riding('Hátas táncoltatása', 0, 'O', ['A forgolódó hátas miatt az ellenfél egy támadást veszít.', 'The wheeling mount costs the foe an attack.'], { plain: true, result: { stalls: 0 }, bars: (actor) => (!isMounted(actor) || Math.max(actor.fok('lovas-harc'), actor.fok('leglovas-harc')) < 2) && ['nyeregből megy, a Lovas harc 2. fokától.', 'it needs a mount, and fok 2 of Lovas harc.'] }),
  ].map((manover) => ({ ...manover, ...own[manover.id] }))
}
