import { plainWords } from './names'

// What a remark or a role beside a name says about that person, in English and Filipino.

export type Remark = 'left' | 'joined' | 'unclear' | 'staff'

const CODE_LEFT = /\b(t ?\/ ?o|d\/o|drp|d\.r\.p|nls|nlpa)\b/
const CODE_JOINED = /\b(t ?\/ ?i|b\/a)\b/
/** These count only at the start of a clause, so that "father deceased" is about nobody here. */
const WORDS_LEFT =
  /^(trans(ferr?(ed|ee)?)?\.? ?-?(out|to)\b|moved (out|to)\b|no longer (in school|enrolled|attending|participating)|(dropped|drop|drop[ -]?out|dropped[ -]out|withdrawn|withdrew|unenrolled|inactive|deceased|stopped|left|huminto|tumigil|lumipat)( ?$| ?\d| (on|as of|since|due|date|last|in|effective|schooling|(of |from )?school|na|noong|ng)\b))/
const WORDS_JOINED =
  /^(trans(ferr?(ed)?)?\.? ?-?(in|from)\b|transferee\b|moved in\b|late enroll?|balik.?aral|return(ed|ee|ing)|re-?enrolled|reinstated|bumalik|lumipat (mula|galing|dito))/
/** Without its slash, the code is also a word ("to follow") and a family name. */
const BARE_CODE_LEFT = /^t[.-]?o\.?( ?$| ?\d| date)/
/** "Not dropped" or "for T/O". After the code, such words belong to the reason that is given. */
const NOT_YET = /^(not|hindi|(at )?risk|possible|pending|for|previous(ly)?|former(ly)?|dati(ng)?)\b/
const NOT_NOW = /\b(pending|requested|last (school )?year|cancell?ed)\b/

const JOB =
  /^((class|subject|master|head|math|school|co|student|practice|assistant|non editing|facility|course|assignable|super) ?)?(teacher|advis[eo]r|principal|coach|admin|administrator|instructor|faculty|staff|facilitator|coordinator|librarian|tagapayo|teaching assistant|teacher aide)( i+| \d)?$/
/** These mean a member of staff only in a column of roles. Elsewhere they may be names. */
const OTHER_ROLE =
  /^(ta|guro|punong ?guro|owner|manager|designer|observer|parent|guardian|tutor|organi[sz]er|(class|grader) assistant|editingteacher)$/
const ROLE_WORD =
  /teacher|advis[eo]r|instructor|principal|faculty|counsell?or|school head|student ?view/
const STUDENT_ROLE = /^(student|learner|pupil|mag aaral|estudyante)s?$/
const STAFF_HEADING = /^(teachers|co teachers|advis[eo]rs|staff|faculty|coaches|mga guro)$/
const ADULT_TITLE = /^((mrs?|ms|dr|prof|gng|ginang|ma['’]?am|teacher|tchr)[. ]+\p{L}|guro ?:)/iu

const TEST_WORD = /^(test|testing|demo|sample|dummy|example|preview|view|fake)$/
const ACCOUNT_WORD = /^(student|user|learner|pupil|account|estudyante)$/
const TEST_ACCOUNT = /^(test|demo|preview)(student|user)$/

const phraseOf = (cell: string) => plainWords(cell).join(' ')

const isJob = (cell: string): boolean => JOB.test(phraseOf(cell))

export const isStudentRole = (cell: string): boolean => STUDENT_ROLE.test(phraseOf(cell))

/** For a cell in a column of roles. Someone who is also a student is a student. */
export function isStaffRole(cell: string): boolean {
  const roles = cell.split(/[,;/|]/)
  const isStaff = (role: string) =>
    isJob(role) || OTHER_ROLE.test(phraseOf(role)) || ROLE_WORD.test(phraseOf(role))
  return roles.some(isStaff) && !roles.some(isStudentRole)
}

/** "Teachers", which stands above their names. */
export const isStaffHeading = (cell: string): boolean => STAFF_HEADING.test(phraseOf(cell))

/** "Mrs. Eva Cruz", "Adviser: Eva Cruz" or "Sample, Adviser". A family name may be any word. */
export function isStaffName(name: string): boolean {
  const [, given = ''] = name.split(',')
  return ADULT_TITLE.test(name) || isJob(given) || isJob(name.slice(0, name.indexOf(':') + 1))
}

/** The account that a platform adds so that a teacher can see a course as a student does. */
export function isTestAccount(name: string): boolean {
  const words = plainWords(name.replace(/\d+/g, ' '))
  if (words.some((word) => TEST_ACCOUNT.test(word))) return true
  const tests = words.filter((word) => TEST_WORD.test(word)).length
  const accounts = words.filter((word) => ACCOUNT_WORD.test(word)).length
  return tests > 0 && words.length > 1 && tests + accounts === words.length
}

function remarkOfClause(clause: string, isInRemarksColumn: boolean): Remark | null {
  if (NOT_YET.test(clause) || NOT_NOW.test(clause)) return null
  const [left, joined] = [clause.search(CODE_LEFT), clause.search(CODE_JOINED)]
  if (left !== joined) return left > joined ? 'left' : 'joined'
  if (WORDS_JOINED.test(clause) && !/\bout\b/.test(clause)) return 'joined'
  if (WORDS_LEFT.test(clause) || (isInRemarksColumn && BARE_CODE_LEFT.test(clause))) return 'left'
  if (/^transferr?(ed)?\.?$/.test(clause)) return 'unclear'
  return isJob(clause) ? 'staff' : null
}

/** Of several remarks in one cell the last stands, since a student may leave and come back. */
export function remarkOf(cell: string, isInRemarksColumn = false): Remark | null {
  return cell
    .toLowerCase()
    .split(/[,;:()[\]*]| [-–—] /)
    .reduce<Remark | null>(
      (last, clause) => remarkOfClause(clause.trim(), isInRemarksColumn) ?? last,
      null,
    )
}

const REMARK_START = / ?[([*]| [-–—] |[ ,-]+(?=(t\/[oi]|drp|nls|dropped|transferred)\b)/i

/** Splits `Cruz, Ana (T/O)` or `Eva Cruz - Adviser`. A nickname in brackets stays in the name. */
export function splitRemark(cell: string): { name: string; remark: Remark | null } {
  const start = cell.search(REMARK_START)
  const remark = start > 0 ? remarkOf(cell.slice(start)) : null
  return { name: remark ? cell.slice(0, start) : cell, remark }
}
