import { useIntervalFn, useTimeoutPoll } from '@vueuse/core'
import pLimit from 'p-limit'
import { defineStore } from 'pinia'
import { computed, readonly, ref, shallowReactive } from 'vue'
import { recordAnswer } from '@/client/db/answers'
import { originOf } from '@/client/db/origin'
import { recordQuizAnswer } from '@/client/db/quiz-answers'
import { saveFaultOf, type SaveFault } from '@/client/db/save-fault'
import { removeUnnamedAnswer } from '@/client/db/unnamed-answers'
import {
  keepUnsavedAnswer,
  readUnsavedAnswers,
  releaseUnsavedAnswer,
  type AnswerTime,
  type UnsavedAnswer,
} from '@/client/db/unsaved-answers'
import { newId } from '@/client/device/ids'
import type { QuizAnswer } from '@/core/quiz/answer'
import type { Answer } from '@/core/sums/answer'
import { useRoomServer } from './room-server'

const RETRY_INTERVAL_MS = 5000
const ASK_SERVER_INTERVAL_MS = 15_000

interface Entry {
  readonly unsaved: UnsavedAnswer
  readonly outlastsReload: boolean
}

const timeOf = ({ unsaved }: Entry) => ('quiz' in unsaved ? undefined : unsaved.time)

async function record(unsaved: UnsavedAnswer): Promise<void> {
  if ('quiz' in unsaved) return recordQuizAnswer(unsaved, unsaved.origin)
  const { learnerId, answer, tryKey, origin, unnamedTryKey } = unsaved
  await recordAnswer(learnerId, answer, tryKey, origin)
  if (unnamedTryKey) await removeUnnamedAnswer(unnamedTryKey, answer.attempt)
}

/**
 * Saves answers in the order that they were given. Each waits in the browser's simple storage until
 * the database has it, so neither a reload nor a failed write loses it. A try's key makes it safe to
 * save one twice.
 */
export const useAnswerLog = defineStore('answerLog', () => {
  const stored = readUnsavedAnswers().map((unsaved): Entry => ({ unsaved, outlastsReload: true }))
  const queue = shallowReactive(stored.filter((entry) => !timeOf(entry)))
  /** The answers to the teacher's questions that may yet be found to have come too late. */
  const held = shallowReactive(new Set(stored.filter(timeOf)))
  /** Why the last write failed, until one succeeds. */
  const fault = ref<SaveFault>()
  const oneAtATime = pLimit(1)

  async function saveQueue(): Promise<void> {
    try {
      for (let next = queue[0]; next; next = queue[0]) {
        await record(next.unsaved)
        releaseUnsavedAnswer(next.unsaved)
        queue.shift()
      }
      fault.value = undefined
    } catch (error) {
      fault.value = saveFaultOf(error)
    }
  }

  /** Saves whatever is waiting. It never rejects: a failure sets `fault`. */
  const flush = (): Promise<void> => oneAtATime(saveQueue)

  function keep(given: UnsavedAnswer): Entry {
    const unsaved = { ...given, origin: originOf(given.learnerId) }
    return { unsaved, outlastsReload: keepUnsavedAnswer(unsaved) }
  }

  function save(entry: Entry): void {
    queue.push(entry)
    void flush()
  }

  /** See `recordAnswer` for the try's key. */
  function add(learnerId: string | null, answer: Answer, tryKey = newId()): void {
    save(keep({ learnerId, answer, tryKey }))
  }

  function addQuizAnswer(answer: QuizAnswer): void {
    save(keep(answer))
  }

  /** The quiz answers that the database does not have yet. */
  const unsavedQuizAnswers = (): QuizAnswer[] =>
    queue.flatMap(({ unsaved }) => ('quiz' in unsaved ? unsaved : []))

  /** Keeps an answer, through any reload, until its room or its server says if it came in time. */
  function hold(learnerId: string, answer: Answer, tryKey: string, time: AnswerTime): void {
    held.add(keep({ learnerId, answer, tryKey, time }))
  }

  /** Saves or discards the answer that is held for this question and time, if there still is one. */
  function settle(
    { activityId, atMs }: { activityId: string; atMs?: number },
    isInTime: boolean,
  ): void {
    for (const entry of held) {
      const time = timeOf(entry)
      if (time?.activityId !== activityId || time.atMs !== atMs) continue
      held.delete(entry)
      if (isInTime) save(entry)
      else releaseUnsavedAnswer(entry.unsaved)
    }
  }

  /** A room's screen settles its own answers. This serves once the screen, or the room, has gone. */
  async function settleHeld(): Promise<void> {
    for (const time of [...held].flatMap((entry) => timeOf(entry) ?? [])) {
      const { checkAnswerTime } = await import('@/client/sync/answer-time')
      const isInTime = await checkAnswerTime(time, useRoomServer().address)
      if (isInTime !== undefined) settle(time, isInTime)
    }
  }

  /** Gives a learner an answer that was added with no name, under the key `unnamedTryKey`. */
  function claim(learnerId: string, answer: Answer, tryKey: string, unnamedTryKey: string): void {
    save(keep({ learnerId, answer, tryKey, unnamedTryKey }))
  }

  void flush()
  useIntervalFn(() => {
    if (fault.value && oneAtATime.activeCount === 0) void flush()
  }, RETRY_INTERVAL_MS)
  useTimeoutPoll(() => settleHeld().catch(console.warn), ASK_SERVER_INTERVAL_MS, {
    immediateCallback: true,
  })

  return {
    fault: readonly(fault),
    unsavedCount: computed(() => queue.length),
    heldCount: computed(() => held.size),
    /** Whether some answer is only in memory, so that closing the page would lose it. */
    isAtRisk: computed(() => [...queue, ...held].some(({ outlastsReload }) => !outlastsReload)),
    add,
    addQuizAnswer,
    unsavedQuizAnswers,
    hold,
    settle,
    claim,
    flush,
  }
})
