import { computed, reactive, watch } from 'vue'
import { PLAIN_CONDITIONS, type Conditions } from '@shared/game/ranged/target'
import { USUAL_DISTANCE, type TableSetup } from '@shared/game/table/setup'
import { defineCampaignStore } from '../../app/campaign-store'
import { useLog } from '../dice/log'
import { useSavedSetup } from '../saved-setup'

type Kept = TableSetup['shot']

/** Without what was kept for the fighters of other encounters, whose keys are `encounter,fighter`. */
const keptFor = <Value>(encounter: string, kept: Record<string, Value> = {}): Record<string, Value> =>
  Object.fromEntries(Object.entries(kept).filter(([key]) => !key.includes(',') || key.startsWith(`${encounter},`)))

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
    motions: undefined,
    startingDistance: undefined,
    shotsFired: undefined,
  }
  const copy = (shot: Kept): Kept => ({ ...unset, ...JSON.parse(JSON.stringify(shot)) })
  const state = reactive(copy(kept.now.value))
  watch(state, () => kept.change(copy(state)))

  /** A result belongs to the shot that it was rolled for. */
  const signature = computed(() =>
    JSON.stringify({ ...state, rolled: undefined, protection: undefined, isSecret: undefined }),
  )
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

  /** A fighter with no distance of its own starts within `range`. Outside a fight a new shooter stands by the last. */
  function placeShooter(shooterId: string, fighter?: string, range = Infinity): void {
    const last = state.aimedBy ?? state.shooterId
    const distances = fighter ? keptFor(fighter.split(',')[0] ?? '', state.distances) : { ...state.distances }
    if (last && state.distance !== state.startingDistance) distances[last] = state.distance
    const own = distances[fighter ?? shooterId]
    const start = fighter || state.aimedBy ? Math.max(1, Math.min(USUAL_DISTANCE, Math.floor(range))) : state.distance
    const startingDistance = fighter && own === undefined ? start : undefined
    Object.assign(state, { distances, distance: own ?? start, startingDistance })
  }

  /** The aim, the knacks, the motion and the distance were the last one's. `fighter` names it in a fight. */
  function choose(shooterId: string, weapon?: string, fighter?: string, range?: number): void {
    const isAnother = shooterId !== state.shooterId || fighter !== state.aimedBy
    if (!isAnother && weapon === state.weapon) return
    if (isAnother && state.shooterId) setConditions({ shooterMotion: PLAIN_CONDITIONS.shooterMotion })
    if (!fighter && state.aimedAt) {
      keepTarget()
      forgetTarget()
      state.aimedAt = undefined
    }
    placeShooter(shooterId, fighter, range)
    Object.assign(state, {
      shooterId,
      aimedBy: fighter,
      weapon,
      weaponIndex: undefined,
      handling: {},
      rolled: undefined,
    })
  }

  function keepTarget(): void {
    const [encounter = '', target] = state.aimedAt?.split(',') ?? []
    if (!state.aimedAt || !target) return
    const { size, motion } = state.conditions
    state.sizes = { ...keptFor(encounter, state.sizes), [[encounter, target].join()]: size }
    state.motions = { ...keptFor(encounter, state.motions), [state.aimedAt]: motion }
  }

  /** In a fight each target keeps its size or cover, and the KM's motion for as long as what it does gives the same `usual` one. */
  function aimAt(encounter: string, target: number | string, usual: Conditions['motion'], isMotionless = false): void {
    const aimedAt = [encounter, target, isMotionless ? 'motionless' : usual].join()
    if (aimedAt === state.aimedAt) return
    keepTarget()
    const motion = state.motions?.[aimedAt] ?? usual
    setConditions({ motion, size: state.sizes?.[[encounter, target].join()] ?? PLAIN_CONDITIONS.size })
    state.aimedAt = aimedAt
  }

  /** An aim is spent by the next shot, whether the KM or the player rolls it. */
  function noteShotsFired(count: number): void {
    if (count > (state.shotsFired ?? count)) state.handling.aimRounds = undefined
    state.shotsFired = count
  }

  return { setup: computed(() => state), hit, damage, isSpent, noteRolled, choose, aimAt, noteShotsFired }
})
