import { isLooseHeading, isPrivateHeading, roleOfHeading } from '../roster/headings'
import { plainWords } from '../roster/names'
import type { Row } from '../roster/sheet'

// What the headings of an entry list mean, in English and Filipino.

const NAME_ROLES = ['name', 'family', 'given', 'middle', 'suffix'] as const
export const ENTRY_ROLES = [...NAME_ROLES, 'school', 'grade', 'category', 'coach'] as const

export type EntryRole = (typeof ENTRY_ROLES)[number]

const PLAYER = /\b(contestants?|participants?|players?|entrants?|delegates?|kalahok|manlalaro)\b/i
const FILLER = /^(names?|pangalan|of|the|ng|mga|s|full|buong|complete)$/

const PATTERNS: readonly (readonly [EntryRole, RegExp])[] = [
  [
    'coach',
    /^(teacher |school |gurong )?(coach(es)?|trainer|trainor|adviser|tagasanay|tagapagsanay|tagapayo)( \w+)?$|^(teacher|guro)$/,
  ],
  ['school', /^(schools?|paaralan|eskuwelahan|eskwelahan|delegation|delegasyon)( represented)?$/],
  ['grade', /^(grade|gr|year|baitang|antas)( (level|lvl|(and |at )?(section|seksyon|pangkat)))?$/],
  [
    'category',
    /^(damath |contest )?(category|categories|kategorya|kategoriya|event|variant|laro)( (event|level|entered))?$/,
  ],
]

function roleOf(cell: string): EntryRole | null {
  const spaced = cell.replace(/\(.*/, '').replace(/([a-z])([A-Z])/g, '$1 $2')
  const phrase = plainWords(spaced)
    .filter((word) => !FILLER.test(word))
    .join(' ')
  const own = PATTERNS.find(([, pattern]) => pattern.test(phrase))?.[0]
  if (own || isPrivateHeading(cell)) return own ?? null
  const asStudent = cell.replaceAll('_', ' ').replace(PLAYER, 'student')
  const role = roleOfHeading(asStudent)
  return NAME_ROLES.find((one) => one === role) ?? null
}

/** Each column's role under these headings. Of two columns with one role, the first is read. */
export function rolesOfHeadings(headings: Row): (EntryRole | null)[] {
  const roles = headings.map(roleOf)
  const hasName = roles.includes('name') || roles.includes('family')
  const loose = headings.findIndex((cell) => isLooseHeading(cell.replace(PLAYER, 'student')))
  if (!hasName && loose >= 0) roles[loose] = 'name'
  // Beside a family name, "Pangalan" is the given name.
  const isGiven = roles.includes('family') && !roles.includes('given')
  return roles.map((role, column) => {
    if (roles.indexOf(role) !== column) return null
    return role === 'name' && isGiven ? 'given' : role
  })
}

/** Headings name the entrant, and at least one other thing about them. */
export function isHeadingRow(row: Row): boolean {
  const roles = rolesOfHeadings(row).filter((role) => role !== null)
  return roles.length > 1 && (roles.includes('name') || roles.includes('family'))
}
