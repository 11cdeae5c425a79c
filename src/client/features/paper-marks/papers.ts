import { computed, shallowReactive, watch } from 'vue'
import { useSaving } from '@/client/components/forms/saving'
import { savePaperEntries, unsavedPaperEntries, type PaperEntry } from '@/client/db/paper-marks'
import { isSamePaper, paperOf, type Paper } from '@/core/assignments/paper'
import type { AssigneeResult, AssignmentResults } from '@/core/assignments/results'

export interface PaperChange {
  readonly result: AssigneeResult
  readonly paper: Paper
}

/** An assignment's papers. An entry is shown at once, before the database has it, and can be undone. */
export function usePapers(results: () => AssignmentResults) {
  const { fault, busy, save } = useSaving()
  const entered = shallowReactive(new Map<string, Paper>())
  /** For each step, the papers as they were before it. */
  const history = shallowReactive<(readonly PaperChange[])[]>([])

  const paperFor = (result: AssigneeResult) => entered.get(result.student.id) ?? paperOf(result)

  watch(results, ({ students }) => {
    if (busy.value || fault.value) return
    for (const result of students)
      if (isSamePaper(paperFor(result), paperOf(result))) entered.delete(result.student.id)
  })

  function entriesOf({ result, paper: { form, mark } }: PaperChange): PaperEntry[] {
    const { id, otherIds } = result.student
    const base = { assignmentId: results().assignment.assignmentId, learnerId: id, form }
    // The mark of a student who was merged into this one would show through a blank.
    const ids = mark.kind === 'blank' ? [id, ...otherIds] : [id]
    const marks = ids.map((learnerId) => ({ ...base, kind: 'paperMark', learnerId, mark }) as const)
    const isNewForm = form !== paperFor(result).form
    return isNewForm ? [{ ...base, kind: 'assignee', chosen: true }, ...marks] : marks
  }

  const store = (entries: readonly PaperEntry[] = []) => void save(() => savePaperEntries(entries))

  function apply(changes: readonly PaperChange[]): void {
    store(changes.flatMap(entriesOf))
    for (const { result, paper } of changes) entered.set(result.student.id, paper)
  }

  function enter(wanted: readonly PaperChange[]): void {
    const changes = wanted.filter(({ result, paper }) => !isSamePaper(paper, paperFor(result)))
    if (changes.length === 0) return
    history.push(changes.map(({ result }) => ({ result, paper: paperFor(result) })))
    apply(changes)
  }

  if (unsavedPaperEntries().length > 0) store()

  return {
    fault,
    busy,
    paperFor,
    enter,
    retry: () => store(),
    undo: () => apply(history.pop() ?? []),
    /** What Undo would put back. */
    lastStep: computed(() => history.at(-1)),
  }
}
