import { createRouter, createWebHashHistory } from 'vue-router'

/** Its routes are in routes.ts. */
export const router = createRouter({ history: createWebHashHistory(), routes: [] })

export function openCharacterId(): string | undefined {
  const { id } = router.currentRoute.value.params
  return typeof id === 'string' ? id : undefined
}
