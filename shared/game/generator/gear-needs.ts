// Whether a fortély or a harcmodor is of any use with what its owner wields and wears.
import type { Fortely, MeleeWeapon, Skill } from '../catalog/schema'
import { baseValues } from '../character/base-values'
import { skillLevel, type CharacterContext } from '../character/knowledge'
import { COMBAT_GROUPS } from '../character/kp'
import { fortelyNeeds, unmetNeeds } from '../character/prerequisites'
import type { FortelyEntry } from '../character/schema'
import { isMage } from '../magic/formulas'
import { needsBothHands } from '../melee/hands'
import { BARE_HANDS, meleeValues, type MeleeValues } from '../melee/weapon'
import { fortelyOf, meleeOf, rangedOf, weaponOf } from '../rulebook'

/** The values of the first melee weapon, or else of the bare hands. */
export function mainWeaponValues(context: CharacterContext): MeleeValues {
  const { rules, character } = context
  const entry = character.weapons.find(({ kind, id }) => kind === 'melee' && id !== BARE_HANDS)
  const fighter = { rules, character, base: baseValues(context), burden: rules.edition.arms.burden(context) }
  return meleeValues(fighter, entry ?? { id: BARE_HANDS, name: '', kind: 'melee', mesterfegyver: 0, quality: 0 })
}

/** The harcmodor of the edition's aimed spells, if it has such. */
const spellHarcmodor = ({ rules }: CharacterContext): string | undefined =>
  rules.ranged.all.find(({ type }) => type === 'spell')?.harcmodor

export function aimsSpells(context: CharacterContext): boolean {
  const harcmodor = spellHarcmodor(context)
  return harcmodor !== undefined && skillLevel(context, harcmodor) > 0 && isMage(context)
}

const wields = ({ rules, character }: CharacterContext, harcmodor: string): boolean =>
  character.weapons.some((weapon) => weaponOf(rules, weapon).harcmodor === harcmodor)

/** Any melee harcmodor raises the HM limit; a ranged one does nothing without its weapon. */
export const isUsableSkill = (context: CharacterContext, { id, harcmodor }: Skill): boolean =>
  harcmodor !== 'ranged' || wields(context, id) || (id === spellHarcmodor(context) && isMage(context))

type GearNeed = (context: CharacterContext, fortely: Fortely, fok: number) => boolean

/** The harcmodor that a fortély asks for must be that of a weapon which is carried. */
const hasItsWeapon: GearNeed = (context, fortely, fok) => {
  const { rules, character } = context
  const skills = character.skills.filter(({ id }) => !rules.skills.get(id)?.harcmodor || wields(context, id))
  return unmetNeeds({ rules, character: { ...character, skills } }, fortelyNeeds(fortely, fok)).length === 0
}

/** The sheet itself says whether this fok is better than the one below. */
const raisesTeOrVe: GearNeed = ({ rules, character }, { id, name }, fok) => {
  const others = character.fortelyok.filter((entry) => entry.id !== id)
  const valueAt = (held: number): number => {
    const fortelyok = [...others, { id, name, fok: held }]
    const { te, ve } = mainWeaponValues({ rules, character: { ...character, fortelyok } }).equipped
    return te.total + ve.total
  }
  return valueAt(fok) > valueAt(fok - 1)
}

const meleeWeaponsOf = ({ rules, character }: CharacterContext): MeleeWeapon[] =>
  character.weapons.flatMap((entry) => (entry.kind === 'melee' && entry.id !== BARE_HANDS ? meleeOf(rules, entry) : []))

const mainWeaponIs =
  (suits: (weapon: MeleeWeapon) => boolean): GearNeed =>
  (context, fortely, fok) =>
    meleeWeaponsOf(context).slice(0, 1).every(suits) && hasItsWeapon(context, fortely, fok)

const carries =
  (wanted: (weapons: MeleeWeapon[]) => boolean): GearNeed =>
  (context) =>
    wanted(meleeWeaponsOf(context))

const hasCrossbow: GearNeed = ({ rules, character }) =>
  character.weapons.some((entry) => entry.kind === 'ranged' && rangedOf(rules, entry).type === 'crossbow')

/** What a fortély's page asks of the gear beyond a harcmodor. */
const GEAR_NEEDS: Record<string, GearNeed> = {
  vertviselet: raisesTeOrVe,
  merevvertviselet: raisesTeOrVe,
  pajzshasznalat: raisesTeOrVe,
  'harci-akrobatika': raisesTeOrVe,
  fegyverrantas: mainWeaponIs((weapon) => !needsBothHands(weapon)),
  'harci-anatomia': mainWeaponIs((weapon) => weapon.hands === 1 && weapon.harcmodor !== 'rombolas'),
  kinokozas: mainWeaponIs(({ hands }) => hands === 1),
  'ketkezes-harc': carries((weapons) => weapons.some((weapon) => !needsBothHands(weapon))),
  'haritofegyver-hasznalat': carries((weapons) => weapons.some(({ traits }) => traits.includes('parrying'))),
  mesterlovesz: hasCrossbow,
  'gyors-ujratoltes': hasCrossbow,
  'nyilpuska-ujratoltes-fejlesztese': hasCrossbow,
  'magiatav-noveles': aimsSpells,
  'magikus-lovedek-gyorsitasa': aimsSpells,
  'mozgo-cel-konnyitese-magia': aimsSpells,
  // These throw what is no throwing weapon.
  'alkalmatlan-fegyver-hajitasa': () => true,
  'alkalmatlan-targyak-hajitasa': () => true,
}

export function worksWithGear(context: CharacterContext, fortely: Fortely, fok: number): boolean {
  const need = GEAR_NEEDS[fortely.id] ?? (COMBAT_GROUPS.includes(fortely.group) ? hasItsWeapon : undefined)
  return need?.(context, fortely, fok) ?? true
}

/** The fortélyok whose last fok depends on the armour, and does nothing in the one that is worn. */
export const wastedInArmour = (context: CharacterContext): FortelyEntry[] =>
  context.character.fortelyok.filter(
    (entry) =>
      GEAR_NEEDS[entry.id] === raisesTeOrVe && !raisesTeOrVe(context, fortelyOf(context.rules, entry), entry.fok),
  )
