import { traitsOfAttributeCheck } from '@shared/game/checks/attribute-check'
import { traitsOfSkillCheck } from '@shared/game/checks/skill-check'
import type { CheckTraits } from '@shared/game/effects/on-checks'
import type { Rulebook } from '@shared/game/rulebook'
import type { Side } from '@shared/game/table/schema'

export function traitsOfSide(rules: Rulebook, side: Side): CheckTraits {
  const { skill } = side
  const check = { ...side, target: 0 }
  return skill ? traitsOfSkillCheck(rules, { ...check, skill }) : traitsOfAttributeCheck(check)
}
