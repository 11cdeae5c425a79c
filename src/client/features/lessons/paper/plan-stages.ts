import { computed, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { CLASS_SEED } from '@/core/curriculum/class-lesson'
import { contentOf, timingsOf } from '@/core/curriculum/content'
import { layOut, writeScored, type PositionSpec } from '@/core/curriculum/lesson-position'
import type { Lesson } from '@/core/curriculum/units'
import { trueMinus } from '@/core/math/typeset'
import { taskQuestionOf } from '@/core/models/model'
import { useAimWords, useLessonText } from '../lesson-text'

/** A line of a stage: what to put up or do, the words to say, and what the class should arrive at. */
interface PlanLine {
  readonly lead?: string
  readonly say?: string
  readonly then?: string
}

interface PlanStage {
  readonly name: string
  readonly minutes: number
  readonly lines: readonly PlanLine[]
}

export function usePlanStages(lesson: Lesson): ComputedRef<PlanStage[]> {
  const { t } = useI18n()
  const text = useLessonText(() => lesson)
  const aimWords = useAimWords()
  const { examples, positions, game } = contentOf(lesson.id)
  const minutes = timingsOf(lesson.id)

  function positionLine(spec: PositionSpec): PlanLine {
    const position = layOut(spec, lesson.variant, CLASS_SEED)
    const answers = position.options.filter(({ meetsAim }) => meetsAim)
    const then = answers.map(({ jump }) => writeScored(jump, position.numbers.style)).join('; ')
    return { say: aimWords(position), then }
  }

  return computed(() => {
    const { story, close, listen } = text.value
    const exampleLines = examples.map((task, index) => ({
      lead: task.kind === 'order' ? trueMinus(task.values.join(', ')) : taskQuestionOf(task),
      say: text.value.examples[index]?.ask,
      then: text.value.examples[index]?.notice,
    }))
    const playing = { then: t(game === 'whole' ? 'lessons.plan.game' : 'lessons.plan.play') }
    return [
      { name: t('lessons.plan.open'), minutes: minutes.open, lines: [{ say: story }] },
      { name: t('lessons.part.see'), minutes: minutes.see, lines: exampleLines },
      {
        name: t('lessons.part.try'),
        minutes: minutes.try,
        lines: [{ then: t('lessons.plan.try') }],
      },
      {
        name: t('lessons.part.play'),
        minutes: minutes.play,
        lines: [...positions.map(positionLine), playing],
      },
      {
        name: t('lessons.part.check'),
        minutes: minutes.check,
        lines: [{ then: t('lessons.plan.check') }],
      },
      {
        name: t('lessons.plan.close'),
        minutes: minutes.close,
        lines: [{ say: close, then: listen }],
      },
    ]
  })
}
