// KP are spent with the archetype's suit in mind. What is worn is chosen afterwards, by what its wearer has learnt.
import type { CharacterContext } from '../character/knowledge'
import { armourSchema, type Armour } from '../character/schema'
import { alternativesOf, type Archetype } from './archetype'
import { mainWeaponValues, wastedInArmour } from './gear-needs'
import { oneOf, type SeededRandom } from './seeded-random'

/** The share of its wearer's TÉ that a suit may take. */
const BEARABLE_LOSS = 0.15
const VETERAN = { fromLevel: 8, workmanship: 'mestermunka', attacks: 2 }

export function wishedArmour(
  { rules: { edition } }: CharacterContext,
  { armour: wish }: Archetype,
  random: SeededRandom,
): Armour | undefined {
  const known = alternativesOf(wish?.structure ?? '').ids.filter((id) => Object.hasOwn(edition.armoury.structures, id))
  const structure = oneOf(random, 'armour', known)
  return wish && structure ? armourSchema(edition).parse({ structure, pieces: wish.pieces }) : undefined
}

/** The wished suit and every lighter one, the best first. A veteran's may be better made. */
function suitsUpTo({ rules, character }: CharacterContext, wished: Armour): Armour[] {
  const structures = Object.keys(rules.edition.armoury.structures)
  const workmanships = [...(character.level >= VETERAN.fromLevel ? [VETERAN.workmanship] : []), wished.workmanship]
  return structures
    .slice(0, structures.indexOf(wished.structure) + 1)
    .reverse()
    .flatMap((structure) =>
      wished.pieces.flatMap((_, leftOff) => {
        const pieces = wished.pieces.slice(0, wished.pieces.length - leftOff)
        return workmanships.map((workmanship) => ({ ...wished, structure, workmanship, pieces }))
      }),
    )
}

/** The best suit that is no hindrance and wastes no fortély; for a veteran, one that leaves him his second attack. */
export function fittingArmour(context: CharacterContext, wished: Armour): Armour | undefined {
  const { rules, character } = context
  const wearing = (armour?: Armour): CharacterContext => ({ rules, character: { ...character, armour } })
  const unarmoured = mainWeaponValues(wearing())
  const leastTe = unarmoured.equipped.te.total - BEARABLE_LOSS * Math.abs(unarmoured.equipped.te.total)
  const attacks = character.level >= VETERAN.fromLevel ? Math.min(VETERAN.attacks, unarmoured.attacks.total) : 1
  const isBearable = (armour: Armour, leastAttacks: number): boolean => {
    const { eroNeeded = -Infinity } = rules.edition.arms.armour(context, armour)
    const values = mainWeaponValues(wearing(armour))
    return (
      character.attributes.ero >= eroNeeded &&
      values.equipped.te.total >= leastTe &&
      values.attacks.total >= leastAttacks
    )
  }
  const wastesNothing = (armour: Armour): boolean => wastedInArmour(wearing(armour)).length === 0
  const suits = suitsUpTo(context, wished)
  return (
    suits.find((armour) => isBearable(armour, attacks) && wastesNothing(armour)) ??
    suits.find((armour) => isBearable(armour, 1) && wastesNothing(armour)) ??
    suits.find((armour) => isBearable(armour, 1))
  )
}
