import { computed, reactive, watch } from 'vue'
import { PLAIN_CONDITIONS, type Conditions } from '@shared/game/ranged/target'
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
    aimedBy: undefined,
    aimedAt: undefined,
    sizes: undefined,
  }
  const copy = (shot: Kept): Kept => ({ ...unset, ...JSON.parse(JSON.stringify(shot)) })
  const state = reactive(copy(kept.now.value))
  watch(state, () => kept.change(copy(state)))

  /** A result belongs to the shot that it was rolled for. */
  const signature = computed(() => JSON.stringify({ ...state, rolled: undefined, protection: undefined }))
  const rolled = computed(() => (state.rolled?.of === signature.value ? state.rolled : undefined))
  const hit = computed(() => useLog().standingRollOf(rolled.value?.hitId))
  const damage = computed(() => useLog().standingRollOf(rolled.value?.damageId))
  /** One hit wounds once. */
  const isSpent = computed(() => hit.value !== undefined && damage.value?.hit?.isMarked === true)
  void useLog().load([state.rolled?.hitId, state.rolled?.damageId].flatMap((id) => id ?? []))

  function noteRolled(ids: { hitId?: string; damageId?: string }): void {
    state.rolled = { of: signature.value, ...ids }
  }

  /** Wind, dusk and visibility are the scene's, and stay. A typed Szorzó holds the shooter's and the target's share. */
  function setConditions(changes: Partial<Conditions>): void {
    Object.assign(state, { conditions: { ...state.conditions, ...changes }, szorzo: undefined })
  }

  function forgetTarget(): void {
    const { motion, size } = PLAIN_CONDITIONS
    setConditions({ motion, size })
    state.dodges = false
  }
  // What was set before anyone was named was set for that one.
  watch(
    () => state.targetId,
    (_, last) => last && forgetTarget(),
    { flush: 'sync' },
  )

  /** The aim, the knacks, the motion and the distance were the last one's. `fighter` names it in a fight. */
  function choose(shooterId: string, weapon?: string, fighter?: string): void {
    const isAnother = shooterId !== state.shooterId || fighter !== state.aimedBy
    if (!isAnother && weapon === state.weapon) return
    if (isAnother && state.shooterId) setConditions({ shooterMotion: PLAIN_CONDITIONS.shooterMotion })
    if (!fighter && state.aimedAt) {
      keepSize()
      forgetTarget()
      state.aimedAt = undefined
    }
    const distances = { ...state.distances, ...(state.shooterId && { [state.shooterId]: state.distance }) }
    const distance = distances[shooterId] ?? state.distance
    Object.assign(state, {
      shooterId,
      aimedBy: fighter,
      weapon,
      weaponIndex: undefined,
      distance,
      distances,
      handling: {},
      rolled: undefined,
    })
  }

  function keepSize(): void {
    const [encounter = '', target] = state.aimedAt?.split(',') ?? []
    if (!target) return
    const others = Object.entries(state.sizes ?? {}).filter(([key]) => key.startsWith(encounter))
    state.sizes = { ...Object.fromEntries(others), [[encounter, target].join()]: state.conditions.size }
  }

  /** In a fight each target keeps its size or cover, and the motion that the KM sets holds while it is aimed at. */
  function aimAt(encounter: string, target: number, motion: Conditions['motion']): void {
    const aimedAt = [encounter, target, motion].join()
    if (aimedAt === state.aimedAt) return
    keepSize()
    setConditions({ motion, size: state.sizes?.[[encounter, target].join()] ?? PLAIN_CONDITIONS.size })
    state.aimedAt = aimedAt
  }

  return { setup: computed(() => state), hit, damage, isSpent, noteRolled, choose, aimAt }
})
