// The screens. They import the router, so it is told of them here and imports none itself.
import type { Component } from 'vue'
import type { Router, RouteRecordRaw } from 'vue-router'
import HomeView from './HomeView.vue'
import { launched } from './launch'

export const loadSheetView = (): Promise<Component> => import('../sheet/SheetView.vue')

const ROUTES: RouteRecordRaw[] = [
  { path: '/', component: HomeView },
  { path: '/character/:id/:tab?', component: loadSheetView, props: true },
  { path: '/scenes/:id?', component: () => import('../scenes/ScenesView.vue'), props: true },
  { path: '/table/:tab?', component: () => import('../table/TableView.vue'), props: true },
  { path: '/fight', component: () => import('../fight/FightView.vue') },
  { path: '/journal', component: () => import('../evening/DiaryView.vue') },
  { path: '/rules/:tab?', component: () => import('../house-rules/RulesView.vue'), props: true },
]

export function addRoutes(router: Router): void {
  for (const route of ROUTES) router.addRoute(route)
  router.beforeEach(({ path }) => path === '/' || launched)
}
