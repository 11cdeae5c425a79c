import type { RouteRecordRaw } from 'vue-router'

export const routes: RouteRecordRaw[] = [
  { path: '/play/:id?', component: () => import('./PlayScreen.vue'), props: true },
]
