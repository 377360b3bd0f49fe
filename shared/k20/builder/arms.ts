// The builder's weapons, armour and shield, and what its play state says is in the hands.
import { customId } from '../../game/catalog/custom'
import type { WeaponKind } from '../../game/catalog/vocabulary'
import { sameWeapon } from '../../game/character/knowledge'
import type { Character, WeaponEntry } from '../../game/character/schema'
import { BOOK } from '../catalog/book'
import { keep } from './kept'
import { isMastery } from './knowledge'
import {
  FITS,
  LIMBS,
  METALS,
  SHIELD_SIZES,
  STRUCTURES,
  USUAL_METAL,
  WORKMANSHIPS,
  type BuilderCharacter,
} from './schema'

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
    oneHanded: /\b1K\)?$/i.test(alap) || undefined,
    extra: keep({ ...extra, név: név || undefined, anyag: anyag === USUAL_METAL ? undefined : anyag }),
  }))
}

/** One index in both hands means two such weapons. */
function withHands(melee: WeaponEntry[], { session }: BuilderCharacter): WeaponEntry[] {
  const { fegyverfogás, kétkezes_harc, aktív_fegyver_index: mainAt, aktív_fegyver_bal_index: offAt } = session
  const isPair = fegyverfogás === 'fegyver_hárító' || (fegyverfogás === 'kétkezes' && kétkezes_harc)
  const [main, off] = [melee[mainAt], melee[offAt]]
  if (!isPair || !main || !off) return melee
  const held = melee.with(mainAt, { ...main, hand: 'main' })
  return held.toSpliced(main === off ? offAt + 1 : offAt, main === off ? 0 : 1, { ...off, hand: 'off' })
}

/** A weapon that is mastered but not carried is added. Of a Tőr or Ramiera the melee one is preferred. */
function withMasteries(carried: WeaponEntry[], { fortélyok }: BuilderCharacter): WeaponEntry[] {
  return fortélyok.filter(isMastery).reduce((weapons, { spec_elem: name, fok }) => {
    const [melee, ranged] = [weaponNamed('melee', name), weaponNamed('ranged', name)]
    const held = [melee, ranged].map((wanted) => weapons.find((each) => sameWeapon(each, wanted))).find(Boolean)
    if (held) return weapons.with(weapons.indexOf(held), { ...held, mesterfegyver: Math.max(fok, held.mesterfegyver) })
    const isRanged = BOOK.ranged.get(ranged.id) && !BOOK.melee.get(melee.id)
    return [...weapons, { ...(isRanged ? ranged : melee), mesterfegyver: fok }]
  }, carried)
}

export function weaponsOf(file: BuilderCharacter): WeaponEntry[] {
  const ranged = file.távfegyverek.map(({ alap, extra }) => ({ ...weaponNamed('ranged', alap), extra: keep(extra) }))
  return withMasteries([...withHands(carriedMelee(file), file), ...ranged], file)
}

export function armourOf({ páncél, session }: BuilderCharacter): Character['armour'] {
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

export function shieldOf({ pajzs, session }: BuilderCharacter): Character['shield'] {
  const isInHand = session.fegyverfogás === 'fegyver_pajzs' && session.aktív_pajzs
  return pajzs.méret && { size: SHIELD_SIZES[pajzs.méret], place: isInHand ? 'hand' : 'back' }
}
