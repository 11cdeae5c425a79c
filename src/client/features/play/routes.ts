import type { RouteRecordRaw } from 'vue-router'
import { loadText, requireText } from '@/client/i18n/i18n'

/**
 * A link to a board is often a first visit. What the screen would ask for next is fetched beside
 * it, which saves two round trips. The screen itself reports any part that does not arrive.
 */
function loadPlayScreen() {
  const screen = import('./PlayScreen.vue')
  requireText(['game', 'table', 'play', 'opponents'])
  void Promise.allSettled([loadText(), import('@/client/components/learners/LearnerGate.vue')])
  return screen
}

export const routes: RouteRecordRaw[] = [
  { path: '/play/:id?', component: loadPlayScreen, props: true },
]
