import { readSheets } from '@/client/db/paper-sheets'
import { readTournament } from '@/client/db/tournaments'
import { LONGEST_NAME } from '@/core/game/players'
import { bySide, opponent, type BySide, type Side } from '@/core/rules/side'
import type { SavedSheet } from '@/core/sheet-check/saved-sheet'
import { DAMATH_VARIANTS } from '@/core/variants/variants'
import { newSheet } from './checked-sheet'

/** Turns values by seat into values by colour, or back. They differ if the second seat moved first. */
export const reseated = <Value>(values: BySide<Value>, firstSeat: Side): BySide<Value> => ({
  a: values[firstSeat],
  b: values[opponent(firstSeat)],
})

const sheetIdOf = (pairingId: string) => `table-${pairingId}`

/** A table of a Damath tournament, or null if there is no such table. */
export async function readTable(tournamentId: string, pairingId: string) {
  const stored = await readTournament(tournamentId)
  if (!stored) return null
  const { tournament, people, letter, schoolClass, host } = stored
  const round = tournament.rounds.find(({ tables }) => tables.some(({ id }) => id === pairingId))
  const table = round?.tables.find(({ id }) => id === pairingId)
  const variant = DAMATH_VARIANTS.find((id) => id === tournament.plan.variant)
  if (!round || !table || !variant) return null
  return {
    tournament,
    table,
    round: round.number,
    code: `${letter}${table.number}`,
    variant,
    typed: (await readSheets()).get(sheetIdOf(table.id)),
    path: schoolClass ? `/teacher/tournaments/${tournament.id}` : host.path,
    names: bySide((seat) => people.get(table[seat])?.displayName.slice(0, LONGEST_NAME) ?? ''),
    fullNames: bySide((seat) => people.get(table[seat])?.fullName ?? ''),
  }
}

export type CheckedTable = NonNullable<Awaited<ReturnType<typeof readTable>>>

/** The table's sheet as it was left, under the tournament's names and rules. */
export function sheetOfPairing({
  tournament,
  table,
  variant,
  names,
  typed,
}: CheckedTable): SavedSheet {
  const game = { variant, options: tournament.plan.options }
  const saved = typed ?? newSheet(sheetIdOf(table.id), game)
  return {
    ...saved,
    ...game,
    ownerIds: [tournament.classId, table.a, table.b],
    sheet: { ...saved.sheet, names: reseated(names, saved.firstSeat) },
  }
}
