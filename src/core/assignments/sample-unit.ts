import { sampleChanceOf, sampleHabitOf, type Dated, type SampleUnit } from '../classroom/sample'
import { unitOf } from '../curriculum/units'
import type { AssignedWork } from '../facts/assignment-kinds'
import type { Body } from '../facts/fact'
import { quizAnswerOf } from '../facts/quiz-answer'
import { withQuizAnswerId } from '../facts/quiz-runs'
import type { Random } from '../math/random'
import { SKIPPED, type QuizAnswer } from '../quiz/answer'
import type { Item } from '../quiz/item'
import { itemsOf } from '../quiz/items'
import { wrongAnswersOf } from '../quiz/judge'
import { formCountOf, quizOf } from './work'

type StudentBody = Body<'student'>

/** Of the last three assignments, which are still open, this share of the class has not handed each in. */
const SHARE_AWAITED = 0.2
const OPEN_COUNT = 3

function sampleReply(item: Item, place: number, shareOfTime: number, random: Random): string {
  const ofHabit = wrongAnswersOf(item).find(({ mistake }) => mistake === sampleHabitOf(place))
  if (ofHabit && random() < 0.8) return ofHabit.given
  return random() < sampleChanceOf(place, shareOfTime) ? item.answer : SKIPPED
}

/** A paper has its wrong questions marked, except that every sixth student's has only a total. */
function paperMarkOf(answers: readonly QuizAnswer[], place: number): Body<'paperMark'>['mark'] {
  const wrong = answers.filter(({ right }) => !right)
  if (place % 6 === 5) return { kind: 'total', score: answers.length - wrong.length }
  return {
    kind: 'questions',
    wrong: wrong.map(({ index, given, mistake }) =>
      mistake ? { index, given, mistake } : { index },
    ),
  }
}

/** Made-up work: a pre-test on paper, every lesson but the last on tablets, and a post-test. */
export function sampleUnit(unit: SampleUnit, random: Random): Dated[] {
  const { key, classId, variant, students, fromMs, untilMs } = unit
  const seed = Math.floor(random() * 2 ** 32)
  const lessons = unitOf(variant).lessons.slice(0, -1)
  const works: AssignedWork[] = [
    { kind: 'test', variant, seed, stage: 'pre' },
    ...lessons.map(({ id }) => ({ kind: 'lesson', objective: id }) as const),
    { kind: 'test', variant, seed, stage: 'post' },
  ]

  return works.flatMap((work, number): Dated[] => {
    const shareOfTime = number / (works.length - 1)
    const at = Math.round(fromMs + (untilMs - fromMs) * shareOfTime)
    const assignmentId = `${key}-work-${number}`
    const [isOpen, isPaper] = [number >= works.length - OPEN_COUNT, number === 0]

    function workOf({ learnerId, place }: StudentBody): Dated[] {
      const form = place % formCountOf(work)
      const quiz = quizOf({ assignmentId, work }, form)
      if (!quiz || (isOpen && random() < SHARE_AWAITED)) return []
      const answers = itemsOf(quiz).map((item, index) => {
        const given = sampleReply(item, place, shareOfTime, random)
        return quizAnswerOf({ learnerId, quiz, assignmentId }, index, given)
      })
      if (!isPaper) return answers.map((answer) => ({ ...withQuizAnswerId(answer, key), at }))
      return [
        { kind: 'paperMark', at, assignmentId, learnerId, form, mark: paperMarkOf(answers, place) },
      ]
    }

    const assignment: Dated = {
      kind: 'assignment',
      at,
      assignmentId,
      classId,
      name: '',
      work,
      setAt: at,
      due: null,
      forEveryone: true,
      released: !isOpen,
      status: isOpen ? 'open' : 'closed',
      medium: isPaper ? 'paper' : 'tablets',
    }
    const taught: Dated[] =
      work.kind === 'lesson'
        ? [{ kind: 'lessonTaught', at, classId, lessonId: work.objective, taught: true }]
        : []
    return [assignment, ...taught, ...students.flatMap(workOf)]
  })
}
