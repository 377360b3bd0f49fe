// A stat block in the shape of anyone's sheet. What is typed is final: no attribute, skill or load adds to it.
import { keysOf, recordFromKeys } from '../../core/keys'
import { customId, customMelee } from '../catalog/custom'
import { budget } from '../character/kp'
import type { WeaponEntry } from '../character/schema'
import { effectTerms, withEffectTerms } from '../effects/on-sheet'
import { meleeFigures, type WeaponBaseValues, type MeleeValues } from '../melee/weapon'
import type { DerivedValues } from '../sheet'
import { addUp, type Breakdown, type Term } from '../terms'
import type { CreatureAttack, StatBlock } from './schema'

const typed = (amount: number): Breakdown => addUp([{ source: 'stat-block', amount }])

function attackValues(fighter: WeaponBaseValues, attack: CreatureAttack, index: number): MeleeValues {
  const { rules, base } = fighter
  const { uid, sp, damage, blade, count, atutes } = attack
  const name = attack.name || `${index + 1}.`
  const entry: WeaponEntry = {
    uid,
    id: customId(`${name} ${index + 1}`),
    name,
    kind: 'melee',
    mesterfegyver: 0,
    quality: 0,
    // 065_01: animals fight by Közelharc.
    stats: { harcmodor: 'kozelharc', ke: 0, te: 0, ve: 0, sp, damage, blade, atutes, speed: 0 },
  }
  const figures = meleeFigures(rules, (value) => base[value].terms)
  return {
    kind: 'melee',
    entry,
    weapon: customMelee(rules.edition, entry),
    label: name,
    mesterfegyver: 0,
    bare: figures,
    equipped: figures,
    harckeret: addUp([]),
    attacks: typed(count),
    sp: addUp([...typed(sp).terms, ...effectTerms(fighter, 'sp')]),
    otherSp: [],
    atutes,
  }
}

/** One that has no attack still fights with what is typed, once a round. */
export function withoutAttack(creature: WeaponBaseValues, fist: MeleeValues): MeleeValues {
  const figures = meleeFigures(creature.rules, (value) => creature.base[value].terms)
  return { ...fist, bare: figures, equipped: figures, harckeret: addUp([]), attacks: typed(1) }
}

/** The typed TÉ is that of its first blow, so it already holds what several attacks cost. */
export function typedTeTerms({ rules, character }: WeaponBaseValues, attacks: number): Term[] {
  const cost = character.creature ? rules.edition.fights.attackTe(1, attacks) : 0
  return cost === 0 ? [] : [{ source: 'stat-block-attacks', value: attacks, amount: -cost }]
}

/** `derived` is what its attributes and skills would make of a person. */
export function creatureValues(derived: DerivedValues, block: StatBlock): DerivedValues {
  const none = addUp([])
  const noBudget = budget(none, none)
  const fighter: WeaponBaseValues = {
    rules: derived.rules,
    character: derived.character,
    base: withEffectTerms(derived, { ke: typed(block.ke), te: typed(block.te), ve: typed(block.ve), ce: none }),
    burden: {
      load: noBudget,
      combatMgt: none,
      movementMgt: none,
      penalties: { ke: [], te: [], ve: [], harckeret: [] },
    },
  }
  return {
    ...derived,
    ...fighter,
    budgets: recordFromKeys(keysOf(derived.budgets), () => noBudget),
    weapons: block.attacks.map((attack, index) => attackValues(fighter, attack, index)),
    twoWeapons: undefined,
    armour: undefined,
    sfe: block.sfe > 0 ? recordFromKeys(derived.rules.edition.armoury.sfeTypes, () => typed(block.sfe)) : undefined,
  }
}
