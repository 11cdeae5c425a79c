import { computed } from 'vue'
import { useClassReading } from '@/client/components/teacher/register-reading'
import { readClassToday } from '@/client/db/class-today'
import { readGroupChoices } from '@/client/db/groups'
import { reteachGroupsOf } from '@/core/reports/groups'
import { currentLessonOf } from '@/core/reports/next-step'

/** What Today and the page of groups show of a class. */
export function useClassToday(classId: () => string) {
  const reading = useClassReading(classId, async (register, schoolClass) => ({
    ...(await readClassToday(register, schoolClass)),
    choices: await readGroupChoices(register),
  }))
  const today = reading.data
  return {
    ...reading,
    groups: computed(() =>
      today.value ? reteachGroupsOf(today.value.evidence, today.value.choices) : [],
    ),
    lesson: computed(() => today.value && currentLessonOf(today.value)),
  }
}
