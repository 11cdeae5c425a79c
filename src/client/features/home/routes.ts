import { START_LOCATION, type NavigationGuard, type RouteRecordRaw } from 'vue-router'
import { wasPageReloaded } from '@/client/device/reload'
import { useLastClass } from '@/client/stores/last-class'
import { useLearner } from '@/client/stores/learner'
import { DAMATH_VARIANTS } from '@/core/variants/variants'
import HomeScreen from './HomeScreen.vue'
import LearnTab from './LearnTab.vue'

const PlayTab = () => import('./PlayTab.vue')

/**
 * A teacher's device opens on its class. Only a fresh start is sent there, so links to the home
 * still reach it, and not while a learner is at work. A PIN's screen offers a child the home.
 */
const openTeachersClass: NavigationGuard = (_to, from) => {
  const isFreshStart = from === START_LOCATION && !wasPageReloaded()
  return (isFreshStart && !useLearner().current && useLastClass().path) || true
}

export const routes: RouteRecordRaw[] = [
  {
    path: '/',
    component: HomeScreen,
    children: [
      { path: '', component: LearnTab, beforeEnter: openTeachersClass },
      { path: `island/:variant(${DAMATH_VARIANTS.join('|')})`, component: LearnTab, props: true },
      { path: 'my-stars', component: () => import('./MyStars.vue') },
      { path: 'play-menu', component: PlayTab, props: { family: 'damath' }, meta: { tab: 'play' } },
      { path: 'dama', component: PlayTab, props: { family: 'dama' }, meta: { tab: 'play' } },
      {
        path: 'puzzle-menu',
        component: () => import('./PuzzlesTab.vue'),
        meta: { tab: 'puzzles' },
      },
      { path: 'my-class', component: () => import('./ClassTab.vue'), meta: { tab: 'class' } },
    ],
  },
  { path: '/:unknown(.*)*', component: () => import('./NotFoundScreen.vue') },
]
