// 062_01, 062_02, 071: the combat values before harcmodor and weapon, and what those two add.
import type { AimingAttribute, AttributeId } from '../attributes'
import type { Rulebook } from '../rulebook'
import { addUp, type Breakdown, type Term, type Terms } from '../terms'
import {
  MESTERFEGYVER,
  attributeTerm,
  bonusTerms,
  fortelyTermAt,
  levelTerm,
  skillTerm,
  type CharacterContext,
} from './knowledge'
import type { Build, WeaponEntry } from './schema'

export type CombatValue = 'ke' | 'te' | 've' | 'ce'
export type BaseValues = Record<CombatValue, Breakdown>

export const constant = (amount: number): Term | false => amount !== 0 && { source: 'constant', amount }

/** How quick a character is: the body of KÉ, and what a spell is aimed with. */
export const quicknessTerms = (build: Build): Terms => [
  attributeTerm(build, 'gyorsasag'),
  attributeTerm(build, 'intelligencia'),
  levelTerm(build),
]

/** Without an attribute it is a spell's. */
export function baseCe({ rules, character }: CharacterContext<Build>, attribute?: AimingAttribute): Terms {
  const { constants, attributeWeight } = rules.edition.tables
  return [
    constant(constants.ce),
    { source: 'cm', amount: character.cm },
    ...(attribute ? [attributeTerm(character, attribute, attributeWeight)] : quicknessTerms(character)),
  ]
}

export function baseValues(context: CharacterContext<Build>): BaseValues {
  const { rules, character } = context
  const { constants, attributeWeight } = rules.edition.tables
  const weighted = (...ids: AttributeId[]): Terms => ids.map((id) => attributeTerm(character, id, attributeWeight))
  const hm = (value: 'te' | 've'): Term => ({ source: 'hm', amount: character.hm[value] })
  return {
    ke: addUp([constant(constants.ke), ...quicknessTerms(character), ...bonusTerms(context, 'ke')]),
    te: addUp([constant(constants.te), ...weighted('ero', 'ugyesseg', 'gyorsasag'), hm('te')]),
    ve: addUp([constant(constants.ve), ...weighted('ugyesseg', 'gyorsasag'), hm('ve')]),
    ce: addUp(baseCe(context, 'onuralom')),
  }
}

export const harcmodorTerm = (context: CharacterContext<Build>, id: string, value: CombatValue): Term => ({
  ...skillTerm(context, id, (level) => context.rules.edition.tables.harcmodor(level, value)),
  source: 'harcmodor',
})

export const mesterfegyverTerm = (rules: Rulebook, fok: number, value: CombatValue | 'sp'): Term | false =>
  fok > 0 && fortelyTermAt(rules, MESTERFEGYVER, fok, fok * (rules.edition.tables.mesterfegyver[value] ?? 0))

export const weaponTerm = ({ id, name }: { id: string; name: string }, amount = 0): Term => ({
  source: 'weapon',
  id,
  name,
  amount,
})

export function qualityTerm(rules: Rulebook, { quality }: WeaponEntry, value: CombatValue | 'sp'): Term | false {
  const amount = rules.edition.tables.quality(quality, value)
  return amount !== 0 && { source: 'quality', amount }
}

/** Erő in a weapon's SP, up to the weapon's Erőbónusz limit. */
export function eroTerms(build: Build, limit = Infinity): Terms {
  const ero = attributeTerm(build, 'ero')
  return [ero, ero.amount > limit && { source: 'ero-limit', value: limit, amount: limit - ero.amount }]
}
