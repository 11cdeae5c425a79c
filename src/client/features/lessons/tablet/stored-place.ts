import * as v from 'valibot'
import { shallowRef, watch, type Ref } from 'vue'
import { textSetting } from '@/client/db/setting'
import { useDeviceSession } from '@/client/stores/device-session'
import { PlaceSchema, type LessonPlace } from '@/core/curriculum/place'

const MOST_PLACES = 20

const StoredPlaceSchema = v.object({ ...PlaceSchema.entries, sessionId: v.string() })
const StoredPlacesSchema = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.array(v.fallback(v.nullable(StoredPlaceSchema), null))),
  [],
)

/**
 * One learner's place in a lesson, which outlasts a reload and a classmate's turn. A place with no
 * name lasts only for the device's session, since the next visitor may be someone else.
 */
export function useStoredPlace(
  learnerId: string | null,
  first: LessonPlace,
): { place: Ref<LessonPlace>; forget: () => void } {
  const session = useDeviceSession()
  const text = textSetting(`lessonPlace.${learnerId ?? ''}`)

  const read = () =>
    v
      .parse(StoredPlacesSchema, text.value)
      .filter((stored) => stored !== null)
      .filter(({ sessionId }) => learnerId !== null || sessionId === session.id)
  const isThisLesson = ({ lessonId, assignmentId }: LessonPlace) =>
    lessonId === first.lessonId && assignmentId === first.assignmentId

  function store(places: readonly LessonPlace[]): void {
    const others = read().filter((stored) => !isThisLesson(stored))
    const own = places.map((each) => ({ ...each, sessionId: session.id }))
    text.value = JSON.stringify([...own, ...others].slice(0, MOST_PLACES))
  }

  const place = shallowRef<LessonPlace>(read().find(isThisLesson) ?? first)
  watch(place, (now) => store([now]), { flush: 'sync' })

  return { place, forget: () => store([]) }
}
