import { computed, ref, shallowRef } from 'vue'
import { quizAnswersOf } from '@/client/db/quiz-answers'
import { useAnswerLog } from '@/client/stores/answer-log'
import type { QuizAnswerFact } from '@/core/facts/fact'
import { answerOfTry, type RunRef } from '@/core/facts/quiz-answer'
import { runsOf, withQuizAnswerId } from '@/core/facts/quiz-runs'
import { runIdOf, runKeyOf, type ItemTry, type QuizAnswer } from '@/core/quiz/answer'
import { itemsOf } from '@/core/quiz/items'

/** An answer that the database may not have yet, in the form that it will take there. */
const asFact = (answer: QuizAnswer): QuizAnswerFact => ({
  ...withQuizAnswerId(answer, ''),
  counter: 0,
  at: Date.now(),
})

/** One learner's way through one quiz, from the first item that they have not answered. */
export function useQuizRun(asked: RunRef) {
  const log = useAnswerLog()
  const { learnerId, quiz, runId = runIdOf(quiz, asked.assignmentId) } = asked
  const items = itemsOf(quiz)

  const facts = shallowRef<readonly QuizAnswerFact[]>([])
  const run = computed(() => runsOf(facts.value)[0])
  /** Undefined while the run is read or its last answer is saved, and −1 once it is over. */
  const index = ref<number>()

  const firstOpen = () => items.findIndex((_, place) => !run.value?.answers[place])

  async function resume(): Promise<void> {
    const waiting = log.unsavedQuizAnswers().filter((answer) => answer.learnerId === learnerId)
    // A database that cannot be read stops nobody from working. The log keeps what it cannot save.
    const stored = await quizAnswersOf(learnerId).catch(() => [])
    facts.value = [...stored, ...waiting.map(asFact)].filter(
      (fact) => runKeyOf(fact) === runKeyOf({ runId, quiz }),
    )
    index.value = firstOpen()
  }

  function record(tried: ItemTry): void {
    if (index.value === undefined) return
    const attempt = run.value?.answers[index.value] ? 2 : 1
    const answer = answerOfTry(asked, index.value, tried, attempt)
    log.addQuizAnswer(answer)
    facts.value = [...facts.value, asFact(answer)]
  }

  async function next(): Promise<void> {
    if (firstOpen() < 0) {
      // The last screen may hand the work in, so all of it must be in the outbox by then.
      index.value = undefined
      await log.flush()
    }
    index.value = firstOpen()
  }

  void resume()
  return { items, run, index, record, next }
}
