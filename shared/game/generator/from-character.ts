// The archetype that a character is an example of.
import { total } from '../../core/breakdown'
import { ATTRIBUTES } from '../attributes'
import { cmBudget, hmBudget } from '../character/budgets'
import type { CatalogChoice, CharacterContext } from '../character/knowledge'
import type { Budget } from '../character/kp'
import type { Character } from '../character/schema'
import { fortelyOf } from '../rulebook'
import { SCALES } from '../scales'
import { alternativesOf, type Archetype } from './archetype'
import { realWeaponsOf } from './unspent'

const shareOf = (part: number, whole: number): number =>
  whole > 0 ? Math.min(1, Number((part / whole).toFixed(2))) : 0
const usedShare = (budget: Budget): number => shareOf(budget.spent.total, budget.total.total)
const wishFor = ({ id, subject }: CatalogChoice): string => (subject ? `${id}:${subject}` : id)

export function archetypeFrom(context: CharacterContext, identity: Pick<Archetype, 'id' | 'name'>): Archetype {
  const { rules, character } = context
  const { attributes, armour, shield, level, money } = character
  const weapons = realWeaponsOf(character).toSorted((first, second) => second.mesterfegyver - first.mesterfegyver)
  const idsOf = (kind: string): string[] => weapons.filter((weapon) => weapon.kind === kind).map(({ id }) => id)
  const topOf = (primer: boolean): number => Math.min(SCALES.skill.max, primer ? level : level + 3)
  return {
    ...identity,
    description: '',
    attributes: ATTRIBUTES.toSorted((first, second) => attributes[second] - attributes[first]),
    hm: usedShare(hmBudget(context)),
    cm: usedShare(cmBudget(context)),
    skills: character.skills
      .filter((entry) => entry.level > 0)
      .map((entry) => ({
        wish: wishFor(entry),
        pace: shareOf(entry.level, topOf(rules.skills.get(entry.id)?.primer ?? false)),
      })),
    // Gifts, handicaps, senses and a homeland are the person's, not the trade's.
    fortelyok: character.fortelyok
      .filter((entry) => !entry.gift && !['hatrany', 'kiemelt', 'erzek'].includes(fortelyOf(rules, entry).group))
      .toSorted((first, second) => second.fok - first.fok)
      .map(wishFor),
    melee: idsOf('melee'),
    ranged: idsOf('ranged'),
    ...(armour && { armour: { structure: armour.structure, pieces: [...armour.pieces] } }),
    ...(shield && { shield: shield.size }),
    hatterek: character.hatterek.filter(({ category }) => category === 'leiro').map(({ id }) => id),
    equipment: character.equipment.map(({ name, size }) => ({ name, size })),
    silver: Math.min(SCALES.count.max, Math.round(money.silver / level)),
  }
}

/** The one whose skills and weapons the character has most of; the first, if it has none. */
export function closestArchetype({ skills, weapons }: Character, archetypes: Archetype[]): Archetype | undefined {
  const wants = (wish: string, id: string): boolean => alternativesOf(wish).ids.includes(id)
  const likeness = (archetype: Archetype): number =>
    total(skills.map(({ id, level }) => level * (archetype.skills.find(({ wish }) => wants(wish, id))?.pace ?? 0))) +
    weapons.filter(({ id, kind }) => archetype[kind].some((wish) => wants(wish, id))).length
  return archetypes.toSorted((first, second) => likeness(second) - likeness(first))[0]
}
