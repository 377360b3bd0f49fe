// Armour is chosen once the KP are spent, as what it costs in a fight depends on what its wearer has learnt.
import { baseValues } from '../character/base-values'
import type { CharacterContext } from '../character/knowledge'
import { armourSchema, type Armour } from '../character/schema'
import { meleeValues } from '../melee/weapon'
import { alternativesOf, type Archetype } from './archetype'
import { realWeaponsOf } from './gear'
import { oneOf, type SeededRandom } from './seeded-random'

/** The share of its wearer's TÉ that a suit may take. */
const BEARABLE_LOSS = 0.15
const MASTERWORK = { id: 'mestermunka', fromLevel: 8 }

function teIn({ rules, character }: CharacterContext, armour?: Armour): number {
  const weapon = [...realWeaponsOf(character), ...character.weapons].find(({ kind }) => kind === 'melee')
  const wearer = { rules, character: { ...character, armour } }
  const fighter = { ...wearer, base: baseValues(wearer), burden: rules.edition.arms.burden(wearer) }
  return weapon ? meleeValues(fighter, weapon).equipped.te.total : 0
}

/** The archetype's suit, or else the heaviest below it that is no hindrance. A veteran's is better made. */
export function giveArmour(context: CharacterContext, { armour: wish }: Archetype, random: SeededRandom): void {
  const { rules, character } = context
  if (!wish || character.armour) return
  const lightestFirst = Object.keys(rules.edition.armoury.structures)
  const known = alternativesOf(wish.structure).ids.filter((id) => lightestFirst.includes(id))
  const wanted = lightestFirst.indexOf(oneOf(random, 'armour', known) ?? '')
  const schema = armourSchema(rules.edition)
  const workmanship = character.level >= MASTERWORK.fromLevel ? MASTERWORK.id : undefined
  const unarmoured = teIn(context)
  for (const structure of lightestFirst.slice(0, wanted + 1).reverse()) {
    for (let count = wish.pieces.length; count > 0; count -= 1) {
      const armour = schema.parse({ structure, workmanship, pieces: wish.pieces.slice(0, count) })
      const { eroNeeded = -Infinity } = rules.edition.arms.armour(context, armour)
      const loss = unarmoured - teIn(context, armour)
      if (character.attributes.ero < eroNeeded || loss > BEARABLE_LOSS * Math.abs(unarmoured)) continue
      character.armour = armour
      return
    }
  }
}
