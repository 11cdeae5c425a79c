import { defineStore } from 'pinia'
import * as v from 'valibot'
import { computed, watch } from 'vue'
import { highestCounter } from '@/client/db/highest-counter'
import { textSetting } from '@/client/db/setting'
import { EARLIEST_VISIT, reassigned, withNewVisit, type Visit } from '@/core/journey/visitors'
import { useDeviceSession } from './device-session'
import { useLearner } from './learner'

const VisitsSchema = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.array(v.tuple([v.number(), v.nullable(v.number())]))),
  [[...EARLIEST_VISIT]],
)

/**
 * Keeps apart the children who use this device with no name. A visit begins whenever someone chooses
 * to give none, and after a break. Use this store before any nameless work is stored.
 */
export const useVisits = defineStore('visits', () => {
  const [learner, session] = [useLearner(), useDeviceSession()]
  const stored = textSetting('visits')
  const [begunKey, answeredKey] = [textSetting('visit.begun'), textSetting('visit.answered')]

  const all = computed({
    get: (): readonly Visit[] => v.parse(VisitsSchema, stored.value),
    set: (visits) => (stored.value = JSON.stringify(visits)),
  })
  const key = computed(() => (learner.remembered ? null : `${session.id} ${learner.visitCount}`))
  /** Undefined under a name, and for the moment that a visit takes to begin. */
  const visitor = computed(() =>
    key.value === begunKey.value ? (all.value.at(-1)?.[1] ?? undefined) : undefined,
  )
  /** Whether this visitor has said if they were here before. */
  const hasAnswered = computed(() => answeredKey.value === key.value)

  async function begin(newKey: string | null): Promise<void> {
    if (newKey === null || newKey === begunKey.value) return
    const highest = await highestCounter()
    if (newKey !== key.value || newKey === begunKey.value) return
    all.value = withNewVisit(all.value, highest)
    begunKey.value = newKey
  }

  /** The child is this earlier visitor, or with none a new one. */
  function answer(earlier?: number): void {
    if (visitor.value !== undefined && earlier !== undefined)
      all.value = reassigned(all.value, visitor.value, earlier)
    answeredKey.value = key.value ?? ''
  }

  /** This visitor's stars now belong to a name, so they are offered to no later visitor. */
  function close(closed: number): void {
    all.value = reassigned(all.value, closed, null)
  }

  // A database that cannot be read holds no stars to keep apart, and the screens report it.
  watch(key, (now) => void begin(now).catch(() => undefined), { immediate: true })

  return { all, visitor, hasAnswered, answer, close }
})
