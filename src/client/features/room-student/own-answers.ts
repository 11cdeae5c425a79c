import * as v from 'valibot'
import { computed, watch } from 'vue'
import { useRoom } from '@/client/components/room/room-context'
import { useAnswerLog } from '@/client/stores/answer-log'
import { textSetting } from '@/client/db/setting'
import { LONGEST_ANSWER_MESSAGE } from '@/core/room/activity'
import type { PersonView, QuestionView } from '@/core/room/view'
import { IdSchema, listUpTo, textUpTo } from '@/core/schema'
import type { Answer } from '@/core/sums/answer'

const MOST_STORED = 50

const GivenSchema = v.object({
  activityId: IdSchema,
  personId: IdSchema,
  text: textUpTo(LONGEST_ANSWER_MESSAGE),
  /** The room that it is for. An older app stored none of the fields from here on. */
  code: v.optional(IdSchema),
  restarts: v.optional(v.number(), 0),
  /** When it was given, on the room's clock. */
  atMs: v.optional(v.number()),
  status: v.optional(v.picklist(['unsent', 'accepted', 'late']), 'unsent'),
})
const StoredSchema = v.fallback(
  v.pipe(textUpTo(100_000), v.parseJson(), listUpTo(MOST_STORED, GivenSchema)),
  [],
)

type Given = v.InferOutput<typeof GivenSchema>

const idOf = ({ activityId, personId, restarts }: Given) => [activityId, personId, restarts].join()

/**
 * This tablet's answers to the teacher's questions. Each is stored before it is sent, so it outlasts
 * a reload. It waits to be recorded until the room has judged it, because a tablet that has lost its
 * connection still shows the question while the projector shows the answer.
 */
export function useOwnAnswers() {
  const { client, connectionState, view } = useRoom()
  const log = useAnswerLog()
  const stored = textSetting('givenAnswers')
  const all = computed(() => v.parse(StoredSchema, stored.value))
  const store = (answers: Given[]) => (stored.value = JSON.stringify(answers.slice(-MOST_STORED)))

  // The room's clock stops on this device when it goes offline or sleeps, and the wall clock does not.
  let roomClockOffsetMs = client.nowMs - Date.now()
  watch(connectionState, ({ isOnline }) => {
    if (isOnline) roomClockOffsetMs = client.nowMs - Date.now()
  })

  const sending = new Set<string>()

  async function send(given: Given): Promise<void> {
    const { activityId, personId, text, atMs } = given
    sending.add(idOf(given))
    const reply = await client.act({ type: 'answer', activityId, personId, text, atMs })
    // `notYours` says that the name was freed while the question was still open.
    const isInTime = reply.ok || reply.code === 'notYours'
    if (!isInTime && reply.code !== 'notNow') return
    log.settle(given, isInTime)
    // An older app did not date its answers, and recorded them at once.
    const status = isInTime || atMs === undefined ? 'accepted' : 'late'
    store(all.value.map((one) => (idOf(one) === idOf(given) ? { ...one, status } : one)))
  }

  watch(
    all,
    (answers) => {
      const { code, activity } = view.value
      for (const given of answers) {
        const isForRoom = given.code === code || given.activityId === activity?.id
        if (isForRoom && given.status === 'unsent' && !sending.has(idOf(given))) void send(given)
      }
    },
    { immediate: true },
  )

  /** What a person has answered, on this tablet or on another. */
  function answerBy(
    asked: QuestionView,
    { id, restarts = 0 }: PersonView,
  ): Pick<Given, 'text' | 'status'> | undefined {
    const received = asked.answers.find(({ personId }) => personId === id)
    if (received) return { text: received.text, status: 'accepted' }
    return all.value.find(
      (one) => one.activityId === asked.id && one.personId === id && one.restarts === restarts,
    )
  }

  function give(
    asked: QuestionView,
    person: PersonView,
    text: string,
    toRecord?: { answer: Answer; key: string },
  ) {
    if (answerBy(asked, person)) return
    const { id: personId, restarts = 0 } = person
    const { code } = view.value
    const wallMs = Date.now()
    const atMs = wallMs + roomClockOffsetMs
    const given: Given = {
      activityId: asked.id,
      personId,
      text,
      code,
      restarts,
      atMs,
      status: 'unsent',
    }
    if (toRecord) {
      const time = { code, activityId: asked.id, atMs, wallMs }
      log.hold(personId, toRecord.answer, toRecord.key, time)
    }
    store([
      ...all.value.filter(
        ({ activityId, status }) => status === 'unsent' || activityId === asked.id,
      ),
      given,
    ])
  }

  return { answerBy, give }
}

export type OwnAnswers = ReturnType<typeof useOwnAnswers>
