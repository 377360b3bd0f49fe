// The skills that the overview shows for everybody.
import { fullName } from '@shared/core/names'
import type { CatalogChoice } from '@shared/game/character/knowledge'
import { skillOf } from '@shared/game/rulebook'
import { router } from '../../app/router'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import { useCheck } from '../check'
import { useParty } from '../party'
import { choiceOf, keyOf } from '../skill-options'

export const isPinned = (skill: CatalogChoice): boolean =>
  useParty().state.pinned.some((pin) => keyOf(pin) === keyOf(skill))

export function togglePin(skill: CatalogChoice): Promise<unknown> {
  const party = useParty()
  const { pinned } = party.state
  const name = fullName(skill)
  return isPinned(skill)
    ? party.edit(t('actions.remove', { name }), { pinned: pinned.filter((pin) => keyOf(pin) !== keyOf(skill)) })
    : party.edit(t('actions.pin', { name }), { pinned: [...pinned, choiceOf(skill)] })
}

export async function openCheckOn(skill: CatalogChoice, rollerId: string): Promise<void> {
  const check = useCheck()
  check.chooseSkill({ ...skillOf(useRules().rulebook, skill), ...skill })
  check.chooseTeam(rollerId)
  await router.push('/table/check')
}
