import { unitOf } from '@/core/curriculum/units'
import { practiceOf } from '@/core/drills/drill'
import { writeSetCode } from '@/core/drills/set-code'
import { quizAnswerOf } from '@/core/facts/quiz-answer'
import { pickOne, seededRandom } from '@/core/math/random'
import { itemsOf } from '@/core/quiz/items'
import { wrongAnswersOf } from '@/core/quiz/judge'
import { isJumpMistake } from '@/core/quiz/mistakes'
import { recentEvidence } from '@/core/reports/evidence'

// Simulated learners. No child's work is in any figure that comes from here.
const [WITH_EACH_HABIT, WITH_NO_HABIT] = [9, 18]
/** A learner's habit shows in this share of its chances, and they slip in this share of questions. */
const [HABIT_RATE, SLIP_RATE] = [
  [0.6, 0.95],
  [0.03, 0.15],
]
const SHARE_MISSED = 0.05

/** A fortnight's work: a pre-test, each lesson's check, and two sets of ten as drills. */
function quizzesOf(variant, seed) {
  const topics = ['add', 'subtract', 'multiply', 'divide']
  const set = { level: 'medium', calculator: false, mistake: null, seed: seed % 1024 }
  return [
    { kind: 'test', variant, seed, stage: 'pre', form: 0 },
    ...unitOf(variant).lessons.map(({ id }) => ({ kind: 'check', objective: id, seed })),
    { kind: 'set', code: writeSetCode({ ...practiceOf(variant), topics, set }), count: 20 },
  ]
}

/** Half of all careless slips look just like a known mistake. */
function replyOf({ habit, habitRate, slipRate }, { answer, wrongs }, random) {
  if (random() < slipRate) {
    const nonsense = /^[−\d./√]+$/.test(answer) ? '98765' : ''
    return wrongs.length > 0 && random() < 0.5 ? pickOne(wrongs, random).given : nonsense
  }
  const ofHabit = wrongs.find(({ mistake }) => mistake === habit)
  return ofHabit && random() < habitRate ? ofHabit.given : answer
}

function judged(learnerId, quiz, index, given) {
  try {
    return quizAnswerOf({ learnerId, quiz }, index, given)
  } catch {
    // A number is no answer to a choice, so that slip is a skipped question.
    return quizAnswerOf({ learnerId, quiz }, index, '')
  }
}

/** The evidence of 45 simulated learners, whose answers to generated questions the judge has marked. */
export function simulatedClass(variant, habits, seed) {
  const random = seededRandom(seed)
  const between = ([least, most]) => least + (most - least) * random()
  const learners = [
    ...habits.flatMap((habit) => Array(WITH_EACH_HABIT).fill(habit)),
    ...Array(WITH_NO_HABIT).fill(null),
  ].map((habit, place) => ({
    id: `simulated-${place}`,
    habit,
    habitRate: between(HABIT_RATE),
    slipRate: between(SLIP_RATE),
  }))

  const answers = new Map(learners.map(({ id }) => [id, []]))
  const quizAnswers = new Map(learners.map(({ id }) => [id, []]))
  for (const [at, quiz] of quizzesOf(variant, seed).entries()) {
    const questions = itemsOf(quiz).map((item) => ({ ...item, wrongs: wrongAnswersOf(item) }))
    const marks = new Map()
    for (const learner of learners.filter(() => random() >= SHARE_MISSED)) {
      for (const [index, question] of questions.entries()) {
        const given = replyOf(learner, question, random)
        const key = `${index} ${given}`
        if (!marks.has(key)) marks.set(key, judged(learner.id, quiz, index, given))
        const { skill, right, mistake, attempt } = marks.get(key)
        // A drill keeps only the mark, and not the question or the answer.
        const answer = { skill, right, attempt, mistake: isJumpMistake(mistake) ? mistake : null }
        if (quiz.kind === 'set') answers.get(learner.id).push({ at, answer })
        else quizAnswers.get(learner.id).push({ ...marks.get(key), at })
      }
    }
  }
  return recentEvidence({ students: learners, answers, quizAnswers, assignments: [], variant }, 100)
}
