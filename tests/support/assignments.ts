import { quizOf } from '@/core/assignments/work'
import { withQuizAnswerId } from '@/core/facts/quiz-runs'
import { runIdOf } from '@/core/quiz/answer'

export const PRACTICE = { kind: 'practice', objective: 'integer.add', count: 3 }
export const PRE_TEST = { kind: 'test', variant: 'integer', stage: 'pre' }

/**
 * A learner's first tries at an assignment, from its first question on. Each is true for a right
 * answer, or else what was given and the mistake that explains it.
 */
export function triesAt(assignment, learnerId, tries, { form = 0, origin = 'tablet', at } = {}) {
  const { assignmentId } = assignment
  const quiz = quizOf(assignment, form)
  return tries.map((tried, index) => {
    const [given, mistake = null] = tried === true ? ['1'] : tried
    const answer = {
      learnerId,
      runId: runIdOf(quiz, assignmentId),
      quiz,
      assignmentId,
      index,
      attempt: 1,
      given,
      right: tried === true,
      mistake,
      helped: false,
      objective: null,
      skill: null,
    }
    return { ...withQuizAnswerId(answer, origin), ...(at && { at }) }
  })
}
