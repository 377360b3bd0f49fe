import { WEAPON_KINDS } from '../catalog/vocabulary'
import type { CharacterContext } from '../character/knowledge'
import type { SkillEntry } from '../character/schema'
import { weaponOf } from '../rulebook'
import { alternativesOf, type Archetype } from './archetype'
import { realWeaponsOf } from './unspent'

/** What the archetype lives by comes first, though a pastime may have a higher cap and so a higher level. */
export function bestSkills({ rules, character }: CharacterContext, archetype: Archetype): SkillEntry[] {
  const wielded = WEAPON_KINDS.flatMap((kind) => {
    const weapon = realWeaponsOf(character).find((each) => each.kind === kind)
    return weapon
      ? { wish: weaponOf(rules, weapon).harcmodor, pace: kind === 'melee' ? archetype.hm : archetype.cm }
      : []
  })
  const wishes = [...wielded, ...archetype.skills]
  const paceOf = ({ id }: SkillEntry): number =>
    Math.max(0, ...wishes.filter(({ wish }) => alternativesOf(wish).ids.includes(id)).map(({ pace }) => pace))
  return character.skills.toSorted((first, second) => paceOf(second) - paceOf(first) || second.level - first.level)
}
