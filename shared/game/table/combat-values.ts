// A character's combat values at this moment: the weapon in hand, with wounds counted in.
import { keysOf, recordFromKeys } from '../../core/keys'
import { BARE_HANDS, meleeValues, type MeleeValues } from '../melee/weapon'
import type { RangedValues } from '../ranged/weapon'
import { meleeWeapons, rangedWeapons, type Sheet, type WeaponValues } from '../sheet'
import { addUp, type Breakdown, type Terms } from '../terms'

export interface CombatValues extends Record<'ke' | 'te' | 've', Breakdown> {
  ce?: Breakdown
  /** Whose KÉ, TÉ and VÉ these are: one weapon or a pair. A creature with no attack has the base values. */
  held: MeleeValues[]
  /** Whose CÉ it is. */
  aimed?: RangedValues
  /** The ranged weapon, if that is what is in hand. It gives the KÉ, and leaves bare hands to fight with. */
  drawn?: RangedValues
}

const best = <Item>(items: Item[], valueOf: (item: Item) => number): Item | undefined =>
  items.reduce<Item | undefined>(
    (found, item) => (found === undefined || valueOf(item) > valueOf(found) ? item : found),
    undefined,
  )

const marked = <Values extends WeaponValues>(weapons: Values[]): Values | undefined =>
  weapons.find(({ entry }) => entry.hand === 'main') ?? weapons.find(({ entry }) => entry.hand === 'off')

const usableOnFoot = ({ weapon: { traits } }: MeleeValues): boolean =>
  !traits.includes('mounted') && !traits.includes('ambush')

/** The melee weapon that is in hand, or else the one with the highest TÉ. Never bare hands. */
export function readyMeleeWeaponOf({ weapons }: Sheet): MeleeValues | undefined {
  const armed = meleeWeapons(weapons).filter(({ entry }) => entry.id !== BARE_HANDS)
  return marked(armed) ?? best(armed.filter(usableOnFoot), ({ equipped }) => equipped.te.total)
}

const unlistedBareHands = (sheet: Sheet): MeleeValues =>
  meleeValues(sheet, { id: BARE_HANDS, name: '', kind: 'melee', mesterfegyver: 0, quality: 0 })

/** What a shooter fights with. 064_02_10: a two-handed weapon leaves no hand for a shield. */
export function bareHandsBeside(sheet: Sheet, hands: number): MeleeValues {
  const fist = meleeWeapons(sheet.weapons).find(({ entry }) => entry.id === BARE_HANDS) ?? unlistedBareHands(sheet)
  return hands > 1 && sheet.character.shield?.place === 'hand' ? meleeValues(sheet, fist.entry, true) : fist
}

/** What is left to someone who lists nothing to fight with on foot. */
export function bareHandsOf(sheet: Sheet): MeleeValues | undefined {
  if (sheet.character.creature || meleeWeapons(sheet.weapons).some(usableOnFoot)) return undefined
  return unlistedBareHands(sheet)
}

type Figure = 'ke' | 'te' | 've' | 'ce'

function woundTerms({ character: { wounds }, life, rules }: Sheet): Record<Figure, Terms> {
  return {
    ke: [],
    te: [life.penalty.te],
    ve: [wounds.veLoss > 0 && { source: 've-loss', amount: -wounds.veLoss }],
    ce: [rules.options.woundsAffectCe === true && life.penalty.te],
  }
}

/** What one weapon would be played with now. */
export function woundedFigures(sheet: Sheet, { equipped }: WeaponValues): Partial<Record<Figure, Breakdown>> {
  const figures: Partial<Record<Figure, Breakdown>> = equipped
  const now = woundTerms(sheet)
  return recordFromKeys(
    keysOf(now).filter((value) => figures[value]),
    (value) => addUp([...(figures[value]?.terms ?? []), ...now[value]]),
  )
}

/** In hand is what is marked so, else the weapon with the highest TÉ that needs no mount or ambush, else the one with the highest CÉ. */
export function combatValuesOf(sheet: Sheet): CombatValues {
  const { weapons, twoWeapons, base, burden } = sheet
  const melee = meleeWeapons(weapons)
  const ranged = rangedWeapons(weapons)
  const aimed = marked(ranged) ?? best(ranged, (values) => values.equipped.ce.total)
  const hasBlade = melee.some((values) => usableOnFoot(values) && values.entry.id !== BARE_HANDS)
  const drawn = marked(melee) ? undefined : hasBlade ? marked(ranged) : aimed
  const single = drawn
    ? bareHandsBeside(sheet, drawn.weapon.hands)
    : (marked(melee) ?? best(melee.filter(usableOnFoot), ({ equipped }) => equipped.te.total) ?? bareHandsOf(sheet))
  const equipped = { ...(twoWeapons ?? single)?.equipped, ...drawn?.equipped }
  const now = woundTerms(sheet)
  return {
    ...recordFromKeys(['ke', 'te', 've'] as const, (value) =>
      addUp([...(equipped[value]?.terms ?? [...base[value].terms, ...burden.penalties[value]]), ...now[value]]),
    ),
    ce: aimed && woundedFigures(sheet, aimed).ce,
    held: twoWeapons ? [twoWeapons.main, twoWeapons.off] : single ? [single] : [],
    aimed,
    drawn,
  }
}
