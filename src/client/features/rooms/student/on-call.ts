import { onBeforeRouteLeave, useRouter, type RouteLocation, type Router } from 'vue-router'
import { Line } from '@/client/network/line'
import { RoomClient } from '@/client/network/room-client'
import { useRoom, type Pass } from '@/client/stores/room'
import type { RoomView } from '@/core/room/view'

/** Long enough for the room's own screen to connect, so that the student is never seen to drop. */
const OVERLAP_MS = 3000

const isReview = ({ path }: RouteLocation) => path.startsWith('/games/')

/** The teacher has something for this tablet, or wants its attention. */
export const isCalled = ({ paused, activity, matches }: RoomView): boolean =>
  paused || activity !== null || matches.some(({ result }) => !result)

function stayOnCall(router: Router, pass: Pass, roomPath: string): void {
  let isAside = true
  const client = new RoomClient(new Line(pass.server), pass, ({ view }) => {
    if (isAside && view && isCalled(view)) void router.replace(roomPath)
  })
  // A review's Back button leads to the past games.
  const stopRedirecting = router.beforeEach(({ path }) => path !== '/games' || roomPath)
  const stopWatching = router.afterEach((to) => {
    if (isReview(to)) return
    isAside = false
    stopRedirecting()
    stopWatching()
    setTimeout(() => client.close(), OVERLAP_MS)
  })
}

/**
 * A student who goes to review a game still counts as here, so the next round does not pass them
 * over, and their tablet comes back as soon as it is called.
 */
export function useStayingOnCall(): void {
  const router = useRouter()
  const { pass } = useRoom()
  onBeforeRouteLeave((to, from) => {
    if (isReview(to)) stayOnCall(router, pass, from.path)
  })
}
