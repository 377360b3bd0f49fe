// A house rule's entry as a character's own custom entry, which keeps its price and numbers without the rule.
import { RANGED_CATEGORIES } from '../catalog/armoury'
import { customSkill, isCustom } from '../catalog/custom'
import type { MeleeWeapon, RangedWeapon, Skill } from '../catalog/schema'
import type { Character, CustomWeapon, WeaponEntry } from '../character/schema'
import type { Edition } from '../edition'
import type { Rulebook } from '../rulebook'

/** One category holds both group and price; where it cannot, the price wins. */
export function skillCategory(skill: Skill): string {
  if (skill.primer !== customSkill({ id: skill.id, name: skill.name, category: skill.group }).primer) return 'primer'
  return skill.group === 'vilagi' ? 'szekunder' : skill.group
}

export function weaponDescription(
  { armoury }: Edition,
  weapon: MeleeWeapon | RangedWeapon,
  own: CustomWeapon,
): CustomWeapon {
  const { harcmodor, ke, atutes } = weapon
  const common = { harcmodor, ke, atutes, sp: weapon.sp ?? 0, damage: weapon.damage[0], speed: weapon.speed ?? 0 }
  const extra = own.stats?.extra
  if ('blade' in weapon) {
    const { te, ve, blade, hands } = weapon
    return { category: harcmodor, stats: { ...common, te, ve, blade, twoHanded: hands === 2, extra } }
  }
  const { type, ce, oszto, range, rangePerEro, attribute } = weapon
  const ofType = RANGED_CATEGORIES.findLast((id) => armoury.rangedCategories[id].type === type)
  return {
    attribute: own.attribute ?? (attribute === 'onuralom' ? undefined : attribute),
    category: rangePerEro > 0 ? 'hajito-szalfegyver' : ofType,
    stats: { ...common, ce, oszto, range: range ?? undefined, extra },
  }
}

/** The character with its copies of the house entries as the rules have them. */
export function withHouseEntries<Own extends Character>(character: Own, rules: Rulebook): Own {
  function copies<Entry extends { id: string }, Known extends { name: string; page: string }>(
    entries: Entry[],
    find: (entry: Entry) => Known | undefined,
    describe: (known: Known, entry: Entry) => Partial<Entry>,
  ): Entry[] {
    return entries.map((entry) => {
      const known = find(entry)
      return known && isCustom(known) ? { ...entry, name: known.name, ...describe(known, entry) } : entry
    })
  }
  const arms = (entries: WeaponEntry[]): WeaponEntry[] =>
    copies(
      entries,
      ({ id, kind }) => rules[kind].get(id),
      (weapon, entry) => weaponDescription(rules.edition, weapon, entry),
    )
  return {
    ...character,
    skills: copies(
      character.skills,
      ({ id }) => rules.skills.get(id),
      (skill) => ({ category: skillCategory(skill) }),
    ),
    fortelyok: copies(
      character.fortelyok,
      ({ id }) => rules.fortelyok.get(id),
      ({ group }) => ({ category: group }),
    ),
    weapons: arms(character.weapons),
    masteries: character.masteries && arms(character.masteries),
  }
}
