import type { RouteRecordRaw } from 'vue-router'

// It is not behind the PIN, since it tells a teacher what to do about a forgotten one.
export const routes: RouteRecordRaw[] = [
  { path: '/help/:name?', component: () => import('./HelpScreen.vue'), props: true },
]
