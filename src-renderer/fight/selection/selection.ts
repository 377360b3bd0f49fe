import { computed, shallowRef, watch } from 'vue'
import type { FighterId } from '@shared/game/fight/schema'
import { defineCampaignStore } from '../../app/campaign-store'
import { useFight } from '../fight'

/** The fighters that the KM has ticked in the open encounter. */
export const useSelection = defineCampaignStore('fight-selection', () => {
  const fight = useFight()
  const ticked = shallowRef(new Set<FighterId>())

  /** An ended fight is a record, so nobody in it can be selected. */
  const selectable = computed(() => (fight.encounter?.phase === 'ended' ? [] : fight.rows))
  // With nobody ticked the rows are not read, or the watcher below would work them out after each edit of a blow.
  const rows = computed(() => (ticked.value.size > 0 ? selectable.value.filter(({ id }) => ticked.value.has(id)) : []))
  const ids = computed(() => rows.value.map(({ id }) => id))

  const has = (id: FighterId): boolean => ticked.value.has(id)
  const hasAll = (some: FighterId[]): boolean => some.length > 0 && some.every(has)
  const clear = (): void => void (ticked.value = new Set())

  function set(some: FighterId[], isSelected: boolean): void {
    ticked.value = new Set(isSelected ? [...ids.value, ...some] : ids.value.filter((id) => !some.includes(id)))
  }

  watch(() => fight.openId, clear, { flush: 'sync' })
  // The number of one who was struck off before the fight is given to the next who joins.
  watch(ids, (now) => now.length < ticked.value.size && set([], true), { flush: 'sync' })

  return { rows, ids, has, hasAll, set, clear }
})
