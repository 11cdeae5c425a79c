import { createSharedComposable } from '@vueuse/core'
import { computed, watch } from 'vue'
import { carryStars } from '@/client/db/carried-stars'
import { readClassOf, readJourneyWork } from '@/client/db/journey'
import { useLiveQuery } from '@/client/db/live-query'
import { dayOf } from '@/client/device/calendar'
import { journeyOf } from '@/core/journey/journey'
import { visitorsOf, workOfVisitor } from '@/core/journey/visitors'
import { NO_WORK, type JourneyWork } from '@/core/journey/work'
import { useLearner } from '@/client/stores/learner'
import { useVisits } from '@/client/stores/visits'

const MOST_VISITORS_OFFERED = 5

/** The journey of whoever has the device. It is read only while a screen shows it. */
export const useJourney = createSharedComposable(() => {
  const learner = useLearner()
  const visits = useVisits()
  const learnerId = computed(() => learner.current?.id ?? null)

  // It is also read again when a new day begins, which restarts the goal.
  const { data, failed } = useLiveQuery(async () => {
    const id = learnerId.value
    return { id, work: await readJourneyWork(id), ofClass: await readClassOf(id) }
  }, learnerId)
  // The last reading may still be that of the child who had the device before.
  const own = computed(() => (data.value?.id === learnerId.value ? data.value : undefined))
  const ofClass = computed(() => own.value?.ofClass)

  const work = computed(() => {
    if (!own.value) return failed.value ? NO_WORK : undefined
    if (learnerId.value !== null) return own.value.work
    // While the last learner is asked whether they are still here, nobody is visiting.
    if (learner.unconfirmed) return NO_WORK
    return visits.visitor === undefined
      ? undefined
      : workOfVisitor(own.value.work, visits.all, visits.visitor)
  })
  const journeyNow = (of: JourneyWork) =>
    journeyOf(of, { nowMs: Date.now(), dayOf }, ofClass.value?.grade)

  /** Undefined until it has been read. */
  const journey = computed(() => work.value && journeyNow(work.value))
  const rightToday = computed(() => journey.value?.goal.tokens.length ?? 0)

  /** The last few who earned stars here with no name, until this visitor has said if they are one. */
  const earlierVisitors = computed(() => {
    const nameless = own.value?.work
    if (!nameless || visits.visitor === undefined || visits.hasAnswered) return []
    return visitorsOf(visits.all)
      .filter((visitor) => visitor !== visits.visitor)
      .map((visitor) => ({
        visitor,
        journey: journeyNow(workOfVisitor(nameless, visits.all, visitor)),
      }))
      .filter(({ journey: { stars } }) => stars.size > 0)
      .slice(0, MOST_VISITORS_OFFERED)
  })

  // What cannot be saved now is tried again at the next visit.
  watch(learnerId, (id) => void carryStars(id).catch(console.warn), { immediate: true })

  return { learnerId, journey, ofClass, rightToday, earlierVisitors, failed }
})
