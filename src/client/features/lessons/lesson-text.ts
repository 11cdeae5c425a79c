import { computed, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { targetOf } from '@/core/curriculum/aim'
import type { LessonPosition } from '@/core/curriculum/lesson-position'
import { textOf, type LessonText } from '@/core/curriculum/lesson-text'
import type { Lesson } from '@/core/curriculum/units'
import { VARIANTS, type DamathVariantId } from '@/core/variants/variants'

/** Each step of a lesson asks for its text, and translating all of it again would slow every tap. */
const texts = new WeakMap<Lesson, ComputedRef<LessonText>>()

export function useLessonText(lesson: () => Lesson): ComputedRef<LessonText> {
  const { t } = useI18n()
  return computed(() => {
    const shown = lesson()
    const text = texts.get(shown) ?? computed(() => textOf(shown, (key, values) => t(key, values)))
    texts.set(shown, text)
    return text.value
  })
}

/** What to look for in a position, with the rule for a dama if there is one to take. */
export function useAimWords(): (position: LessonPosition) => string {
  const { t } = useI18n()
  return ({ aim, options }) => {
    const task = t(`lessons.aim.${aim.kind}`, { target: targetOf(aim) })
    const hasDama = options.some(({ jump }) => jump.multiplier > 1)
    return hasDama ? `${task} ${t('lessons.play.dama')}` : task
  }
}

export function useGradeWords(): (variant: DamathVariantId) => string {
  const { t } = useI18n()
  return (variant) => {
    const [first, last] = VARIANTS[variant].grades ?? []
    return first === last ? t('lessons.grade', { first }) : t('lessons.grades', { first, last })
  }
}
