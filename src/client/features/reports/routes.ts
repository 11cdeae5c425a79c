import { behindPin } from '@/client/widgets/teacher/behind-pin'

const meta = { text: ['reports', 'skills', 'game', 'sample', 'classes'] }

export const routes = behindPin([
  {
    path: '/teacher/classes/:classId/:view(scoreboard|skills|reteach|leaders)',
    component: () => import('./ClassReportScreen.vue'),
    props: true,
    meta,
  },
  {
    path: '/teacher/students/:studentId',
    component: () => import('./StudentScreen.vue'),
    props: true,
    meta,
  },
])
