import type { Component } from 'vue'
import { createRouter, createWebHashHistory } from 'vue-router'
import HomeView from './HomeView.vue'
import { launched } from './launch'

export const loadSheetView = (): Promise<Component> => import('../sheet/SheetView.vue')

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: HomeView },
    { path: '/character/:id/:tab?', component: loadSheetView, props: true },
    { path: '/table/:tab?', component: () => import('../table/TableView.vue'), props: true },
    { path: '/fight', component: () => import('../fight/FightView.vue') },
    { path: '/journal', component: () => import('../evening/DiaryView.vue') },
    { path: '/rules/:tab?', component: () => import('../house-rules/RulesView.vue'), props: true },
  ],
})
router.beforeEach(({ path }) => path === '/' || launched)

export function openCharacterId(): string | undefined {
  const { id } = router.currentRoute.value.params
  return typeof id === 'string' ? id : undefined
}
