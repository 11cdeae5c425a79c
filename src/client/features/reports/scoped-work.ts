import { computed } from 'vue'
import { useRegisterReading } from '@/client/components/teacher/register-reading'
import { fileFinishedGamesSoon } from '@/client/db/file-games-soon'
import { workOf } from '@/client/db/work'
import type { Register, Student } from '@/core/classroom/register'
import { variantsIn, workInScope } from '@/core/reports/work'
import { useReportFilter } from './report-filter'

/** The work of a class or a student, kept up to date. A change of filter reads nothing again. */
export function useScopedWork(
  subjectId: () => string,
  studentsIn: (register: Register) => readonly Student[],
) {
  fileFinishedGamesSoon()
  const { scope } = useReportFilter()
  const { data: latest, failed } = useRegisterReading(async (register) => ({
    id: subjectId(),
    register,
    all: await workOf(register, studentsIn(register)),
  }))
  // The last reading may still be that of the class that was shown before.
  const data = computed(() => (latest.value?.id === subjectId() ? latest.value : undefined))

  return {
    failed,
    /** Undefined until the work has been read. */
    register: computed(() => data.value?.register),
    works: computed(() => workInScope(data.value?.all ?? [], scope.value)),
    /** The games that the filter can offer. */
    variants: computed(() => variantsIn(data.value?.all ?? [])),
  }
}
