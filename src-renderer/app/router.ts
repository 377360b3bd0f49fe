import { createRouter, createWebHashHistory } from 'vue-router'
import HomeView from './HomeView.vue'

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: HomeView },
    { path: '/character/:id/:tab?', component: () => import('../sheet/SheetView.vue'), props: true },
    { path: '/table/:tab?', component: () => import('../table/TableView.vue'), props: true },
    { path: '/rules/:tab?', component: () => import('../house-rules/RulesView.vue'), props: true },
  ],
})

export function openCharacterId(): string | undefined {
  const { id } = router.currentRoute.value.params
  return typeof id === 'string' ? id : undefined
}
