// 066_05, 066_06, 067_04: the Manőverek that both books have. An edition gives their Nehézség and what differs.
import type { MeleeWeapon } from '../../catalog/schema'
import { skillLevel } from '../../character/knowledge'
import { BARE_HANDS } from '../../melee/weapon'
import { defineManovers, eroOf, harcmodorOf, manoverWriter } from './define'
import { isMounted } from './common'
import { DISARMED } from './condition-ids'
import type { EffectOwner, Manover, ManoverResult } from './entry'
import texts from './data/manovers.json'

export const generalManover = manoverWriter('066_05_altalanos_manoverek')
const grapplingManover = manoverWriter('066_06_belharcos_manoverek', 'grappling')

export const eroDifference: Manover['harder'] = (actor, foe) => eroOf(foe) - eroOf(actor)
export const hasHarcmodorLevel =
  (level: number) =>
  (actor: EffectOwner): boolean =>
    skillLevel(actor.profile.sheet, harcmodorOf(actor)) >= level
const outreaches = (first: EffectOwner, second: EffectOwner): boolean => first.profile.blade - second.profile.blade >= 1
const bladeWithMount = (owner: EffectOwner): number => owner.profile.blade + (isMounted(owner) ? 1 : 0)
const weaponOf = ({ profile }: EffectOwner): MeleeWeapon => profile.striker.weapon
const heldShieldSize = ({ profile }: EffectOwner): string | undefined => {
  const { shield } = profile.sheet.character
  return shield?.place === 'hand' ? shield.size : undefined
}
/** A creature's attack without a blade is taken for a part of its body. */
const holdsWeapon = (owner: EffectOwner): boolean =>
  weaponOf(owner).id !== BARE_HANDS && (!owner.profile.sheet.character.creature || owner.profile.blade > 0)
export const kozelharcLevel = ({ profile }: EffectOwner): number => skillLevel(profile.sheet, 'kozelharc')
export const hasCrushingWeapon = (owner: EffectOwner): boolean => weaponOf(owner).damage[0] === 'Z'
/** Leütés and Rávetődés need an unaware victim. k20's Orvtámadás excludes Hátulról támadás, and stands for both. */
export const isUnnoticed = ({ has }: EffectOwner): boolean =>
  has('orvtamadas') || (has('eszrevetlen-tamadas') && has('hatulrol-tamadas'))
export const canGrapple = (actor: EffectOwner): boolean =>
  harcmodorOf(actor) === 'kozelharc' && actor.profile.blade === 0

/** What the weapon and a charge add to an aimed blow. */
export const aimedBlowModifier =
  (...nimble: string[]) =>
  (actor: EffectOwner): number =>
    (nimble.includes(weaponOf(actor).id) ? -2 : 0) +
    (hasCrushingWeapon(actor) && harcmodorOf(actor) !== 'kozelharc' ? 2 : 0) +
    (actor.has('roham') ? 2 : 0)

const hasMesterfegyver = ({ profile }: EffectOwner, fok: number): boolean => profile.held[0].mesterfegyver >= fok

const KNOCKS_DOWN: ManoverResult = { foeGains: ['foldon-fekve'] }
const DEFENSIVE_TACTICS = ['vedo', 'teljes-vedekezes']

export interface EditionManovers {
  /** The id of the situation. */
  grapple: string
  ridingPage: string
  /** The Nehézség of Rávetődés hátulról. */
  pounce: number
  /** The weapons that make an aimed blow easier. */
  nimble: string[]
  /** By id: what the edition has differently, a name included. */
  own: Partial<Record<string, Partial<Manover>>>
}

export function commonManovers({ grapple, ridingPage, pounce, nimble, own }: EditionManovers): Manover[] {
  const aimed = { plain: true, tactics: ['roham'], harder: aimedBlowModifier(...nimble), meets: hasHarcmodorLevel(6) }
  const ridingManover = manoverWriter(ridingPage, 'riding')
  return defineManovers(texts, {
    labsopres: generalManover({
      difficulty: 8,
      phases: 'VE',
      result: KNOCKS_DOWN,
      meets: (actor, foe) => hasHarcmodorLevel(5)(actor) && !outreaches(foe, actor),
    }),
    'labkirantas-szalfegyverrel': generalManover({
      difficulty: 6,
      phases: 'VE',
      result: KNOCKS_DOWN,
      meets: (actor) => harcmodorOf(actor) === 'landzsavivas' && hasHarcmodorLevel(6)(actor),
    }),
    'pajzzsal-okleles': generalManover({
      difficulty: 7,
      phases: 'VE',
      result: KNOCKS_DOWN,
      harder: (actor, foe) => eroOf(foe) - eroOf(actor) + (heldShieldSize(foe) ? 2 * foe.fok('pajzshasznalat') : 0),
      meets: (actor) =>
        hasHarcmodorLevel(5)(actor) &&
        actor.fok('pajzshasznalat') >= 2 &&
        ['kozepes', 'nagy'].includes(heldShieldSize(actor) ?? ''),
    }),
    'felallas-foldrol': generalManover({
      difficulty: 6,
      phases: 'ME',
      result: { loses: ['foldon-fekve'] },
      harder: ({ profile }) => -Math.floor(skillLevel(profile.sheet, 'akrobatika') / 3),
    }),
    mogekerules: generalManover({
      difficulty: 8,
      phases: 'E',
      result: { gains: ['hatulrol-tamadas'] },
      harder: (_actor, _foe, { odds }) => -2 * Math.min(2, Math.max(0, odds - 2)),
    }),
    'ravetodes-hatulrol': generalManover({
      difficulty: pounce,
      phases: 'VE',
      result: { gains: [grapple, 'hatulrol-tamadas'] },
      pounces: true,
      meets: isUnnoticed,
    }),
    lanccsapda: generalManover({
      difficulty: 9,
      phases: 'VE',
      result: { foeGains: ['helyhez-kotve'], holds: true },
      meets: (actor, foe) => hasMesterfegyver(actor, 1) && foe.profile.blade >= 0.5,
    }),
    'lanccsapdabol-szabaditas': generalManover({ difficulty: 7, phases: 'E', result: { loses: ['helyhez-kotve'] } }),
    'kiegeszito-tamadas': generalManover({
      difficulty: 7,
      phases: 'VE',
      result: { damage: 'fist', stalls: 5 },
      meets: (actor) => hasMesterfegyver(actor, 1) && kozelharcLevel(actor) >= 4,
    }),
    'forgoszel-tamadas': generalManover({
      difficulty: 7,
      phases: 'VE',
      result: { damage: 'sweep' },
      harder: (_actor, _foe, { foes }) => foes,
      meets: (actor, foe) => !outreaches(foe, actor),
    }),
    'leutes-hatulrol': generalManover({
      difficulty: 6,
      phases: 'VE',
      result: { damage: 'knockout', loses: ['hatulrol-tamadas'] },
      helpedBy: 'harci-anatomia',
      meets: isUnnoticed,
    }),
    pajzsrongalas: generalManover({
      difficulty: 6,
      phases: 'VE',
      result: { damage: 'shield' },
      meets: (actor) => hasHarcmodorLevel(6)(actor) && eroOf(actor) >= 1,
    }),
    'preciz-tamadas': generalManover({ difficulty: 8, phases: 'VE', ...aimed, result: { damage: 'aimed' } }),
    csonkolas: generalManover({ difficulty: 8, phases: 'VE', ...aimed, result: { damage: 'weapon', severs: true } }),
    kinokozas: generalManover({
      difficulty: 10,
      phases: 'VE',
      ...aimed,
      page: 'fortelyok.harci/kinokozas',
      result: { ep: 1, painTarget: ({ fok }) => 6 + 3 * Math.max(1, fok('harci-anatomia')) },
      bars: (actor) =>
        (actor.fok('kinokozas') === 0 ||
          weaponOf(actor).hands > 1 ||
          (hasCrushingWeapon(actor) && harcmodorOf(actor) !== 'ostorharc')) && [
          'a fortély és egykezes szúró- vagy vágófegyver kell hozzá.',
          'it needs the fortély, and a one-handed weapon that stabs or cuts.',
        ],
    }),
    tavoltartas: generalManover({
      difficulty: 5,
      phases: 'OE',
      result: { stalls: 0 },
      meets: (actor, foe) => hasHarcmodorLevel(5)(actor) && outreaches(actor, foe),
    }),
    atsiklas: generalManover({ difficulty: 6, phases: 'E', result: { provokes: true } }),
    kibontakozas: generalManover({
      difficulty: 5,
      phases: 'E',
      result: { provokes: true },
      tactics: DEFENSIVE_TACTICS,
    }),
    lefegyverzes: generalManover({
      difficulty: 10,
      phases: 'VE',
      result: { foeGains: [DISARMED] },
      bars: (_actor, foe) =>
        !holdsWeapon(foe) && [
          'ököl, karom és szarv ellen nem használható.',
          'it does not work on fists, claws or horns.',
        ],
      meets: hasHarcmodorLevel(5),
      helpedBy: 'lefegyverzes-mestere',
    }),
    'ellenfel-elfogasa': generalManover({ difficulty: 10, phases: 'VE', plain: true }),
    mesterjel: generalManover({ difficulty: 10, phases: 'VE', meets: (actor) => hasMesterfegyver(actor, 2) }),
    tereles: generalManover({ difficulty: 8, phases: 'E', meets: hasHarcmodorLevel(6) }),
    'belharcba-kerules': grapplingManover({
      difficulty: 9,
      phases: 'ME',
      result: { gains: [grapple] },
      forcedBy: 4,
      harder: ({ has }) => (has('hatulrol-tamadas') ? -4 : 0),
      meets: canGrapple,
    }),
    'belharcbol-kibontakozas': grapplingManover({
      difficulty: 5,
      phases: 'ME',
      result: { loses: [grapple, 'leszoritva'], foeLoses: ['leszoritva', 'hatulrol-tamadas'] },
      tactics: DEFENSIVE_TACTICS,
      harder: (_actor, { has }) => (has('hatulrol-tamadas') ? 2 : 0),
    }),
    atdobas: grapplingManover({ difficulty: 5, phases: 'VE', result: KNOCKS_DOWN }),
    gancsolas: grapplingManover({
      difficulty: 5,
      phases: 'VE',
      result: KNOCKS_DOWN,
      meets: (actor) => kozelharcLevel(actor) >= 5,
    }),
    feszites: grapplingManover({
      difficulty: 6,
      phases: 'VE',
      result: { foeGains: ['leszoritva'], holds: true },
      harder: eroDifference,
    }),
    'feszitesbol-kijovetel': grapplingManover({
      difficulty: 6,
      phases: 'VE',
      result: { loses: ['leszoritva'] },
      harder: eroDifference,
    }),
    keztores: grapplingManover({ difficulty: 7, phases: 'VE', result: { ep: 5 }, harder: eroDifference }),
    labtores: grapplingManover({ difficulty: 8, phases: 'VE', result: { ep: 6 }, harder: eroDifference }),
    lefejeles: grapplingManover({ difficulty: 5, phases: 'VE' }),
    'leforgatas-iranyitas': grapplingManover({
      difficulty: 8,
      phases: 'VE',
      harder: (_actor, foe) => (foe.has('leszoritva') ? -4 : 0),
    }),
    nyaktores: grapplingManover({
      difficulty: 10,
      phases: 'VE',
      result: { kills: true },
      meets: (_actor, foe) => foe.has('leszoritva'),
    }),
    'lovas-akasztasa': ridingManover({
      difficulty: 4,
      phases: 'OE',
      plain: true,
      result: { damage: 'weapon', stalls: 0 },
      meets: (actor, foe) => harcmodorOf(actor) === 'landzsavivas' && actor.profile.blade - bladeWithMount(foe) >= 1,
    }),
    'hatas-tancoltatasa': ridingManover({
      difficulty: 0,
      phases: 'O',
      plain: true,
      result: { stalls: 0 },
      bars: (actor) =>
        (!isMounted(actor) || Math.max(actor.fok('lovas-harc'), actor.fok('leglovas-harc')) < 2) && [
          'nyeregből megy, a Lovas harc 2. fokától.',
          'it needs a mount, and fok 2 of Lovas harc.',
        ],
    }),
  }).map((manover) => ({ ...manover, ...own[manover.id] }))
}
