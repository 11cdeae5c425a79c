import fc from 'fast-check'
import { answerIdOf } from '@/core/facts/answer-id'
import { OBJECTIVE_IDS } from '@/core/quiz/objectives'
import { SKILLS } from '@/core/sums/skill'

const from = fc.constantFrom
const optional = (fields) => fc.oneof(fc.constant({}), fc.record(fields))
const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all))
const attempt = from(1, 2)

/** Tries and sittings are few, so that answers often compete. */
const stamp = fc.record({
  id: fc
    .tuple(fc.nat(30), from('aaaaaaaaaaaa', 'bbbbbbbbbbbb', null))
    .map(([key, sitting]) => (sitting ? answerIdOf(String(key), 1, sitting) : `old-${key}`)),
  counter: fc.nat(50),
  at: fc.nat(),
})

export const anyAnswer = (learnerId) =>
  merged(
    stamp,
    fc.record({
      kind: from('answer'),
      learnerId,
      answer: merged(
        fc.record({
          skill: from(...SKILLS.slice(0, 3)),
          right: fc.boolean(),
          attempt,
          mistake: from(null, 'signRule'),
          source: from('drill', 'game'),
        }),
        optional({ set: from('ABCD'), index: fc.nat(3) }),
      ),
    }),
  )

export const anyQuizAnswer = (learnerId) =>
  merged(
    stamp,
    fc.record({
      kind: from('quizAnswer'),
      learnerId,
      runId: from('run-1', 'run-2'),
      quiz: from(
        { kind: 'check', objective: OBJECTIVE_IDS[0], seed: 1 },
        { kind: 'test', variant: 'integer', seed: 2, stage: 'pre', form: 0 },
      ),
      index: fc.nat(4),
      attempt,
      given: from('', '−7/10', '"\n\u2028'),
      right: fc.boolean(),
      mistake: from(null, 'signRule'),
      helped: fc.boolean(),
      objective: from(null, OBJECTIVE_IDS[0]),
      skill: from(null, SKILLS[0]),
    }),
    optional({ assignmentId: from('work-1', 'work-2') }),
  )

/** Ana's answers, all of one kind. */
export const anyPageOfTries = fc.oneof(
  ...[anyAnswer, anyQuizAnswer].map((any) =>
    fc.array(any(from('ana')), { minLength: 1, maxLength: 30, size: 'max' }),
  ),
)
