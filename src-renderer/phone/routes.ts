// A seat's places. Only the sheet is loaded at once.
import type { RouteRecordRaw } from 'vue-router'
import SheetView from '../sheet/SheetView.vue'

export const ROUTES: RouteRecordRaw[] = [
  { path: '/character/:id/:tab?', component: SheetView, props: true },
  { path: '/settings', component: () => import('./SettingsPage.vue') },
  { path: '/:rest(.*)', name: 'nowhere', component: { render: () => null } },
]
