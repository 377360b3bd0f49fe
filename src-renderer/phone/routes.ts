// A seat's places. Only the play view is loaded at once.
import type { RouteRecordRaw } from 'vue-router'
import { loadSettingsPage, loadTablePage } from './lazy-pages'
import SeatSheet from './SeatSheet.vue'

export const ROUTES: RouteRecordRaw[] = [
  { path: '/character/:id', component: SeatSheet, props: true },
  { path: '/character/:id/:tab', component: () => import('../sheet/SheetView.vue'), props: true },
  { path: '/fight', component: () => import('./fight/FightPage.vue') },
  { path: '/table', component: loadTablePage },
  { path: '/settings', component: loadSettingsPage },
  { path: '/:rest(.*)', name: 'nowhere', component: { render: () => null } },
]
