// The books give a mage no ready spells: these are the app's own, written at the strength of their caster.
import { entriesOf } from '../../core/keys'
import { CASTING_LEVEL, type CharacterContext } from '../character/knowledge'
import type { Formula, OwnSpell } from '../character/schema'
import { add, bans, type Target } from '../effects/vocabulary'
import { arkanumTerm, arkanumokOf, castingAttributeOf, isMage } from '../magic/formulas'
import { freeStrength } from '../magic/slots'
import suggestions from './data/spells.json'
import { aimsSpells } from './gear-needs'

interface SuggestedSpell extends Pick<OwnSpell, 'name' | 'aimed' | 'damage'> {
  /** The ids, without k20's prefix. */
  arkanumok: string[]
  /** It takes all that the caster has, and comes later. Any other can be cast round after round. */
  isGreat?: boolean
  heals?: boolean
  /** In what a level of a harcmodor is worth to a beginner: 3 in k20, 10 in k100. */
  changes?: Partial<Record<Target, number>>
  bans?: Target[]
}

const SPELLS = suggestions as SuggestedSpell[]
const GREAT_FROM_LEVEL = 6
/** Difficulties go by threes. */
const STEP = 3
/** The die need show no more than this. */
const ROLL = { common: 2, great: 5 }
/** k20's 076: a Nyíl does at most +7 SP. */
const STRONGEST_ARROW = 13

const inSteps = (value: number): number => Math.max(STEP, value - (value % STEP))

function formulaOf(context: CharacterContext, { isGreat, aimed }: SuggestedSpell, arkanum: string): Formula {
  const { rules, character } = context
  const { casting, slots = [] } = rules.edition.magic(context)
  const level = arkanumTerm(context, arkanum).amount
  const reach = level + character.attributes[castingAttributeOf(character)] + (isGreat ? ROLL.great : ROLL.common)
  if (rules.edition.casting.rollsStrength) {
    // Erősség and Komplexitás share the Varázskeret of one round.
    const each = inSteps(isGreat ? reach : Math.min(reach, Math.floor((casting?.keret?.total ?? 0) / 2)))
    return { arkanum, strength: each, complexity: each }
  }
  const strength = isGreat ? Math.min(level, Math.max(...slots)) : Math.max(1, freeStrength(slots))
  return {
    arkanum,
    strength: Math.min(strength, aimed === 'nyil' ? STRONGEST_ARROW : strength),
    complexity: inSteps(reach),
  }
}

function written(context: CharacterContext, spell: SuggestedSpell, arkanum: string): OwnSpell {
  const { name, aimed, damage, heals } = spell
  const formula = formulaOf(context, spell, arkanum)
  const unit = -context.rules.edition.tables.harcmodor(2, 'te')
  const level = arkanumTerm(context, arkanum).amount
  const changes = [
    ...entriesOf(spell.changes ?? {}).map(([target, units = 0]) => add(target, unit * units)),
    ...bans(...(spell.bans ?? [])),
  ]
  return {
    name,
    formulas: [formula],
    ...(aimed && aimsSpells(context) && { aimed }),
    ...(damage && { damage: { ...damage } }),
    ...(heals && { healing: { ep: Math.ceil(level / 2), fp: 0 } }),
    ...(changes.length > 0 && { effect: { changes, rounds: spell.bans ? 1 : Math.ceil(level / 2) } }),
  }
}

export function writeSpells(context: CharacterContext): void {
  const { character } = context
  if (!isMage(context)) return
  const spells = arkanumokOf(context).flatMap((arkanum) => {
    const { id = '', amount: level } = arkanumTerm(context, arkanum)
    return SPELLS.filter(({ arkanumok }) => arkanumok.includes(id.replace(/^arkanum-/, '')))
      .filter(({ isGreat }) => level >= (isGreat ? GREAT_FROM_LEVEL : CASTING_LEVEL))
      .map((spell) => written(context, spell, arkanum))
  })
  const distinct = spells.filter(({ name }, index) => spells.findIndex((other) => other.name === name) === index)
  if (distinct.length > 0) character.caster = { ...character.caster, spells: distinct }
}
