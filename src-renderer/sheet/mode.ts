// A sheet is played (the route without a tab) or built (with one).
import type { RouteLocationRaw } from 'vue-router'
import { openCharacterId, router } from '../app/router'
import type { SheetTab } from './tabs'

let left: { id: string; tab: string } | undefined

export const builderPath = (id: string, tab: SheetTab = 'basics'): string => `/character/${id}/${tab}`

export const guidePlace = (id: string): RouteLocationRaw => ({ path: builderPath(id), query: { step: 0 } })

/** Building goes on at the tab where it was left. */
export async function switchMode(): Promise<void> {
  const id = openCharacterId()
  if (!id) return
  const { tab } = router.currentRoute.value.params
  if (tab) left = { id, tab: String(tab) }
  const next = left?.id === id ? `/character/${id}/${left.tab}` : builderPath(id)
  await router.push(tab ? `/character/${id}` : next)
}
