// What a click on the play view sets up in the table's own stores.
import type { AttributeId } from '@shared/game/attributes'
import type { CatalogChoice } from '@shared/game/character/knowledge'
import { skillOf, type Rulebook } from '@shared/game/rulebook'
import { BLANK_CHECK } from '@shared/game/table/setup'
import { sideWithSkill, useCheck } from '../../table/check'
import { useShot } from '../../table/shot/shot'

export type RollKind = 'check' | 'shot' | 'blow'

/** The difficulty stays from one check to the next of its kind; a group or an opponent does not. */
export function setUpSkill(rules: Rulebook, rollerId: string, choice: CatalogChoice): void {
  const check = useCheck()
  const { target } = check.kind === 'skill' ? check.setup : BLANK_CHECK
  check.start({ ...sideWithSkill(BLANK_CHECK, { ...skillOf(rules, choice), subject: choice.subject }), target })
  check.chooseTeam(rollerId)
}

export function setUpAttribute(rollerId: string, attribute: AttributeId): void {
  const check = useCheck()
  if (check.kind !== 'attribute') check.chooseKind('attribute')
  check.start({ attributes: [attribute], called: [], target: check.setup.target })
  check.chooseTeam(rollerId)
}

export const setUpShot = (shooterId: string, weaponUid?: string): unknown => useShot().choose(shooterId, weaponUid)
