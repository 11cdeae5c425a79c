import { SavedSheetSchema } from '../sheet-check/saved-sheet'
import { defineKind, latest } from './define-kind'

export const SHEET_KINDS = [
  /** A sheet in the checker, as it stood. A table's sheet is stored without its players' names. */
  defineKind({
    kind: 'sheetTyped',
    fields: { saved: SavedSheetSchema },
    author: 'teacher',
    audience: 'device',
    subject: ({ saved }) => saved.id,
    merge: (one, other) => one.saved.revision - other.saved.revision || latest(one, other),
    erasedWith: ({ saved }) => saved.ownerIds[0] ?? saved.id,
  }),
] as const
