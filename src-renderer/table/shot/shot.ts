import { computed, reactive, watch } from 'vue'
import type { TableSetup } from '@shared/game/table/setup'
import { defineCampaignStore } from '../../app/campaign-store'
import { useLog } from '../dice/log'
import { useSavedSetup } from '../saved-setup'

type Kept = TableSetup['shot']

/** The shot being set up; it stays as it is while the KM looks elsewhere. */
export const useShot = defineCampaignStore('shot', (campaignId) => {
  const kept = useSavedSetup(campaignId, 'shot')
  const unset = {
    shooterId: undefined,
    weapon: undefined,
    weaponIndex: undefined,
    szorzo: undefined,
    targetId: undefined,
    rolled: undefined,
    distances: undefined,
    aimedAt: undefined,
  }
  const copy = (shot: Kept): Kept => ({ ...unset, ...JSON.parse(JSON.stringify(shot)) })
  const state = reactive(copy(kept.now.value))
  watch(state, () => kept.change(copy(state)))

  /** A result belongs to the shot that it was rolled for. */
  const signature = computed(() => JSON.stringify({ ...state, rolled: undefined, protection: undefined }))
  const rolled = computed(() => (state.rolled?.of === signature.value ? state.rolled : undefined))
  const hit = computed(() => useLog().standingRollOf(rolled.value?.hitId))
  const damage = computed(() => useLog().standingRollOf(rolled.value?.damageId))
  void useLog().load([state.rolled?.hitId, state.rolled?.damageId].flatMap((id) => id ?? []))

  function noteRolled(ids: { hitId?: string; damageId?: string }): void {
    state.rolled = { of: signature.value, ...ids }
  }

  /** The aim, the knacks and the distance were the last one's. */
  function choose(shooterId: string, weapon?: string): void {
    if (shooterId === state.shooterId && weapon === state.weapon) return
    const distances = { ...state.distances, ...(state.shooterId && { [state.shooterId]: state.distance }) }
    const distance = distances[shooterId] ?? state.distance
    Object.assign(state, {
      shooterId,
      weapon,
      weaponIndex: undefined,
      distance,
      distances,
      handling: {},
      rolled: undefined,
    })
  }

  /** What the KM then sets holds for as long as the target stays the same. */
  function suggestMotion(aimedAt: string, motion: Kept['conditions']['motion']): void {
    if (aimedAt !== state.aimedAt) Object.assign(state, { aimedAt, conditions: { ...state.conditions, motion } })
  }

  return { setup: computed(() => state), hit, damage, noteRolled, choose, suggestMotion }
})
