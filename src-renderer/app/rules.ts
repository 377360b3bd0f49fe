import { produce } from 'immer'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { editOf } from '@shared/api/edits'
import { CURRENT_EDITION, editionOf } from '@shared/editions'
import type { Hint } from '@shared/game/edition'
import type { HouseRules } from '@shared/game/house-rules'
import { createRulebook, noHouseRules } from '@shared/game/rulebook'
import { houseRuleFacts } from '../house-rules/facts'
import { say, t } from '../locales/index'
import { differences } from '../ui/facts'
import { nameOfChange } from './action-names'
import { useActions } from './actions'
import { useDocuments } from './documents'
import { useSession } from './session'
import { typing } from './typing'

/** The rules that the open campaign plays by. */
export const useRules = defineStore('rules', () => {
  const session = useSession()
  const { held } = useDocuments()
  const edition = computed(() => (session.campaign ? editionOf(session.campaign) : CURRENT_EDITION))
  const houseRules = computed(() => held.rules.get(session.campaignId) ?? noHouseRules(edition.value))
  const bookLinks = computed(() => session.bookLinks ?? edition.value.catalog.links)
  const rulebook = computed(() => createRulebook(edition.value, houseRules.value, bookLinks.value))

  function setHouseRules(next: HouseRules): void {
    const now = houseRules.value
    if (next === now) return
    const { first, ...step } = typing.stepOf(now)
    const changes = differences(houseRuleFacts(edition.value, first), houseRuleFacts(edition.value, next))
    void useActions().perform(
      { ...step, name: nameOfChange(t('actions.houseRules'), changes), screen: 'rules' },
      editOf('rules', session.campaignId, now, next),
    )
  }

  function editHouseRules(change: (draft: HouseRules) => unknown): void {
    setHouseRules(produce(houseRules.value, (draft) => void change(draft)))
  }

  const hint = (key: Hint): string => say(edition.value.hints[key])

  return { edition, hint, houseRules, bookLinks, rulebook, setHouseRules, editHouseRules }
})
