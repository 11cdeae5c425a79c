import { defineStore } from 'pinia'
import { computed } from 'vue'
import { choiceSetting, textSetting } from '@/client/db/setting'
import { useToday } from '@/client/device/today'
import { isSample } from '@/core/classroom/sample-ids'
import { useRecordCopies } from './record-copies'
import { useRegister } from './register'

export const FIRST_RUN_STEPS = ['class', 'tablets', 'lesson'] as const
export const FIRST_LESSON_CHOICES = ['unit', 'rules', 'room'] as const

export type FirstRunStep = (typeof FIRST_RUN_STEPS)[number]

/** Where a new teacher is in the three steps that lead to a first lesson. */
export const useFirstRun = defineStore('firstRun', () => {
  const store = useRegister()
  const copies = useRecordCopies()
  /** The step that was last open. */
  const step = choiceSetting('firstRun.step', ['notBegun', ...FIRST_RUN_STEPS, 'done'], 'notBegun')
  /** The part of the lesson to do next. */
  const lessonPart = choiceSetting('firstRun.lessonPart', [...FIRST_LESSON_CHOICES, 'done'], 'unit')
  /** The day on which a part of the lesson was opened, if one has been. */
  const lessonDay = textSetting('firstRun.lessonDay')
  const today = useToday()
  const isLessonDay = computed(() => lessonDay.value === today.value)

  const ownClasses = computed(() => store.register?.classes.filter((one) => !isSample(one)))
  /** The class that the steps are about. */
  const schoolClass = computed(() => ownClasses.value?.[0])

  /**
   * It begins only with no class. It is over once there are more than the one that it makes, or on the
   * day after its lesson. An offer to bring the records back takes its place. Undefined until the
   * classes are read.
   */
  const isAvailable = computed(() => {
    if (step.value === 'done' || store.failed) return false
    if (lessonDay.value && !isLessonDay.value) return false
    if (!ownClasses.value) return undefined
    if (ownClasses.value.length > 0)
      return step.value !== 'notBegun' && ownClasses.value.length === 1
    return !copies.offer
  })
  /** Nothing is offered until the server has said whether it has records to bring back. */
  const isWaitingForCopies = computed(() => !schoolClass.value && copies.offer === undefined)

  function moveOnFrom(part: (typeof FIRST_LESSON_CHOICES)[number]): void {
    lessonPart.value = FIRST_LESSON_CHOICES[FIRST_LESSON_CHOICES.indexOf(part) + 1] ?? 'done'
    lessonDay.value = today.value
  }

  const finish = () => void (step.value = 'done')

  return {
    step,
    lessonPart,
    schoolClass,
    isAvailable,
    isWaitingForCopies,
    isLessonDay,
    moveOnFrom,
    finish,
  }
})
