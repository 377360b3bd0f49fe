// The builder's weapons, armour and shield, and what its play state says is in the hands.
import { customId } from '../../game/catalog/custom'
import type { WeaponKind } from '../../game/catalog/vocabulary'
import { SHIELDS } from '../../game/catalog/armoury'
import { sameWeapon } from '../../game/character/knowledge'
import type { Character, WeaponEntry } from '../../game/character/schema'
import { BARE_HANDS } from '../../game/melee/weapon'
import type { BuilderFormat } from '../../game/web-builder'
import { BOOK } from '../catalog/book'
import { keep, keptOn } from './kept'
import { isMastery } from './knowledge'
import {
  FIST_INDEX,
  FITS,
  LIMBS,
  METALS,
  SHIELD_INDEX,
  SHIELD_SIZES,
  STRUCTURES,
  USUAL_METAL,
  WORKMANSHIPS,
  type BuilderCharacter,
  type BuilderFortely,
  type BuilderSession,
} from './schema'

export const holdsPair = ({ fegyverfogás, kétkezes_harc }: BuilderSession): boolean =>
  fegyverfogás === 'fegyver_hárító' || (fegyverfogás === 'kétkezes' && kétkezes_harc)

export const holdsShield = ({ fegyverfogás, aktív_pajzs }: BuilderSession): boolean =>
  fegyverfogás === 'fegyver_pajzs' && aktív_pajzs

const fightsWithShield = ({ session, pajzs }: BuilderCharacter): boolean =>
  session.aktív_fegyver_index === SHIELD_INDEX && pajzs.méret !== undefined

const isOneHandedRow = (name: string): true | undefined => /\b1K\)?$/i.test(name) || undefined

const weaponNamed = (kind: WeaponKind, name: string): WeaponEntry => ({
  id: BOOK[kind].find(name)?.id ?? customId(name),
  name,
  kind,
  mesterfegyver: 0,
  quality: 0,
})

function carriedMelee({ fegyverek }: BuilderCharacter): WeaponEntry[] {
  return fegyverek.map(({ alap, név, anyag, idea, extra }) => ({
    ...weaponNamed('melee', alap),
    quality: idea,
    oneHanded: isOneHandedRow(alap),
    extra: keep({ ...extra, név: név || undefined, anyag: anyag === USUAL_METAL ? undefined : anyag }),
  }))
}

const holding = (weapons: WeaponEntry[], at: number): WeaponEntry[] =>
  weapons.map((weapon, index) => (index === at ? { ...weapon, hand: 'main' } : weapon))

/** There bare hands and the shield are held without a row; here they need one. */
function holdingNamed(melee: WeaponEntry[], name: string): WeaponEntry[] {
  const weapon = weaponNamed('melee', name)
  const at = melee.findIndex((each) => sameWeapon(each, weapon))
  return at >= 0 ? holding(melee, at) : [...melee, { ...weapon, hand: 'main', extra: keep({ unlisted: true }) }]
}

function meleeInHands(melee: WeaponEntry[], ranged: WeaponEntry[], file: BuilderCharacter): WeaponEntry[] {
  const { session, pajzs } = file
  const { aktív_fegyver_index: mainAt, aktív_fegyver_bal_index: offAt, aktív_távfegyver_index: rangedAt = -1 } = session
  const [main, off] = [melee[mainAt], melee[offAt]]
  const held = holding(melee, mainAt)
  // One index in both hands means two such weapons.
  if (holdsPair(session) && main && off)
    return held.toSpliced(main === off ? offAt + 1 : offAt, main === off ? 0 : 1, { ...off, hand: 'off' })
  if (pajzs.méret && fightsWithShield(file)) return holdingNamed(melee, SHIELDS[SHIELD_SIZES[pajzs.méret]].name)
  // Empty hands are free for the ranged weapon that is chosen.
  const shoots = ranged[rangedAt] !== undefined && !holdsShield(session)
  const isBareHanded = mainAt === FIST_INDEX && !shoots && melee.length + ranged.length > 0
  return isBareHanded ? holdingNamed(melee, 'Puszta kéz') : held
}

/** The builder has a melee and a ranged weapon chosen at once. Of two that are marked, the sheet holds the melee one. */
function inHands(carried: WeaponEntry[], ranged: WeaponEntry[], file: BuilderCharacter): WeaponEntry[] {
  const melee = meleeInHands(carried, ranged, file)
  const goesWithoutSaying = ranged.length === 1 && melee.some(({ hand }) => hand)
  return [...melee, ...(goesWithoutSaying ? ranged : holding(ranged, file.session.aktív_távfegyver_index ?? -1))]
}

type Arms = Pick<Character, 'weapons' | 'masteries'>

/** Of a Tőr or Ramiera the one that is carried, or else the melee one; named a second time, it is the other. */
function masteredWeapon({ weapons, masteries = [] }: Arms, name: string): WeaponEntry {
  const [melee, ranged] = [weaponNamed('melee', name), weaponNamed('ranged', name)]
  const inBook = [melee, ranged].filter(({ id, kind }) => BOOK[kind].get(id))
  const named = inBook.length > 0 ? inBook : [melee, ranged]
  const mastered = [...weapons, ...masteries].filter(({ mesterfegyver }) => mesterfegyver > 0)
  const isAmong = (all: WeaponEntry[], wanted: WeaponEntry): boolean => all.some((each) => sameWeapon(each, wanted))
  const open = named.filter((wanted) => !isAmong(mastered, wanted))
  const weapon = open.find((wanted) => isAmong(weapons, wanted)) ?? open[0] ?? named[0] ?? melee
  const { id, kind } = weapon
  // A weapon that is not carried has no grip here, so the name of a 1K row is kept.
  return { ...weapon, name: BOOK[kind].get(id)?.name ?? name, extra: keep({ spec_elem: isOneHandedRow(name) && name }) }
}

function withMastery(arms: Arms, { spec_elem, fok, kiérdemelt }: BuilderFortely): Arms {
  const weapon = masteredWeapon(arms, spec_elem)
  const raised = (all: WeaponEntry[], entry?: WeaponEntry): WeaponEntry[] =>
    (entry && !all.some((each) => sameWeapon(each, weapon)) ? [...all, entry] : all).map((each) => {
      if (!sameWeapon(each, weapon)) return each
      const extra = keep({ ...keptOn(each), kiérdemelt: kiérdemelt || undefined })
      return { ...each, mesterfegyver: Math.max(fok, each.mesterfegyver), extra }
    })
  // There everybody has bare hands without a row; here they need one to show their numbers.
  if (weapon.id === BARE_HANDS || arms.weapons.some((each) => sameWeapon(each, weapon)))
    return { ...arms, weapons: raised(arms.weapons, { ...weapon, extra: keep({ unlisted: true }) }) }
  return { ...arms, masteries: raised(arms.masteries ?? [], weapon) }
}

export function weaponsFromBuilder(file: BuilderCharacter, source: BuilderFormat): Arms {
  const ranged = file.távfegyverek.map(({ alap, extra }) => ({ ...weaponNamed('ranged', alap), extra: keep(extra) }))
  const melee = carriedMelee(file)
  // A link has no play state.
  const weapons = source === 'link' ? [...melee, ...ranged] : inHands(melee, ranged, file)
  return file.fortélyok.filter(isMastery).reduce<Arms>(withMastery, { weapons })
}

export function armourFromBuilder({ páncél, session }: BuilderCharacter): Character['armour'] {
  if (!páncél.alap) return undefined
  return {
    name: páncél.név,
    structure: STRUCTURES[páncél.alap],
    metal: METALS[páncél.fémalapanyag ?? USUAL_METAL],
    quality: páncél.idea,
    workmanship: WORKMANSHIPS[páncél.kidolgozottság],
    pieces: ['mellvert', ...(páncél.sisak ? (['sisak'] as const) : []), ...LIMBS.slice(0, páncél.végtagvédettség)],
    worn: session.aktív_páncél,
    fit: FITS[páncél.méret_illeszkedés],
    damage: páncél.rongálódás,
  }
}

export function shieldFromBuilder(file: BuilderCharacter): Character['shield'] {
  const { pajzs, session } = file
  return (
    pajzs.méret && {
      size: SHIELD_SIZES[pajzs.méret],
      place: holdsShield(session) || fightsWithShield(file) ? 'hand' : 'back',
    }
  )
}
