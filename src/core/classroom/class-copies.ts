import type { FactBody } from '../facts/fact'
import { nextRosterPlace } from './class-history'
import { studentBody, updatedBy } from './enrolment'
import type { SchoolClass } from './register'
import { isSampleId } from './sample-ids'
import { matchLines, shortNameKey } from './student-matching'

/** One class list that was imported twice, as on two devices. The longer copy is the one to keep. */
export interface ClassCopies {
  readonly kept: SchoolClass
  readonly other: SchoolClass
  /** How many students are in both. */
  readonly shared: number
}

function matchCopies(kept: SchoolClass, other: SchoolClass) {
  const candidates = kept.students.map((student) => ({ student, latest: student, earlier: [] }))
  return matchLines(other.students, candidates)
}

/**
 * The pairs of classes in use that share most of their students. An archived class is left out,
 * since last year's class may well have the same children.
 */
export function copiesAmong(classes: readonly SchoolClass[]): ClassCopies[] {
  const inUse = classes
    .filter(({ id, archived }) => !archived && !isSampleId(id))
    .sort((one, other) => other.students.length - one.students.length)
    .map((schoolClass) => ({ schoolClass, keys: schoolClass.students.map(shortNameKey) }))

  return inUse.flatMap(({ schoolClass: kept, keys }, index) =>
    inUse.slice(index + 1).flatMap(({ schoolClass: other, keys: otherKeys }) => {
      const half = kept.students.length / 2
      // Matching is slow, and most pairs of classes have hardly a name in common.
      if (otherKeys.filter((key) => keys.includes(key)).length <= half) return []
      const shared = matchCopies(kept, other).size
      return shared > half ? { kept, other, shared } : []
    }),
  )
}

/** Students are matched as in an import. Those who are only in the other copy go last. */
export function joiningBodies(kept: SchoolClass, other: SchoolClass): FactBody[] {
  const matches = matchCopies(kept, other)
  const end = nextRosterPlace(kept.students)
  const ofStudents = other.students.flatMap((own, index): FactBody[] => {
    const match = matches.get(own)?.student
    if (!match) return [studentBody({ ...own, classId: kept.id, place: end + index })]
    const { student, isChanged } = updatedBy(own, match)
    const update = isChanged ? [studentBody({ ...match, ...student })] : []
    return [...update, { kind: 'joined', fromId: own.id, intoId: match.id }]
  })
  return [...ofStudents, { kind: 'joined', fromId: other.id, intoId: kept.id }]
}
