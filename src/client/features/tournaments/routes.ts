import { behindPin } from '@/client/widgets/teacher/behind-pin'

export const routes = behindPin([
  {
    path: '/teacher/classes/:classId/tournaments',
    component: () => import('./TournamentsScreen.vue'),
    props: true,
    meta: { text: ['classes', 'setup', 'tournaments'] },
  },
  {
    path: '/teacher/tournaments/:id',
    component: () => import('./TournamentScreen.vue'),
    props: true,
    meta: { text: ['classes', 'game', 'tournaments'] },
  },
])
