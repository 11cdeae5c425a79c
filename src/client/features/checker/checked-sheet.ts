import { useTimeoutFn } from '@vueuse/core'
import { computed, inject, onScopeDispose, provide, ref, shallowRef, type InjectionKey } from 'vue'
import { useI18n } from 'vue-i18n'
import { recordDrafts, saveSheetDraft } from '@/client/db/paper-sheets'
import { numberStyle } from '@/core/game/setup'
import type { Side } from '@/core/rules/side'
import type { SheetGame } from '@/core/sheet-check/better-fit'
import { checkSheet } from '@/core/sheet-check/check'
import { EMPTY_SHEET } from '@/core/sheet-check/editing'
import { MOST_PAPER_ROWS } from '@/core/sheet-check/paper'
import type { SavedSheet } from '@/core/sheet-check/saved-sheet'

const MOST_UNDOS = 200
/** Each fact holds the whole sheet, so one is made at a pause and not at every key. */
const PAUSE_MS = 20_000

export function newSheet(id: string, { variant, options }: SheetGame): SavedSheet {
  const blank = { sheet: EMPTY_SHEET, countUp: false, ownerIds: [], revision: 0 }
  return { id, startedAt: Date.now(), variant, options, firstSeat: 'a', ...blank }
}

function useCheck(first: SavedSheet) {
  const { t } = useI18n()
  const saved = shallowRef(first)
  const earlier = shallowRef<readonly SavedSheet[]>([])
  const fault = ref<'notKept' | 'tooLong'>()

  const sheet = computed(() => saved.value.sheet)
  const check = computed(() => checkSheet(sheet.value, saved.value))

  // A draft that cannot be recorded stays in localStorage, and is tried again the next time.
  const record = () => void recordDrafts().catch(() => null)
  const pause = useTimeoutFn(record, PAUSE_MS)
  onScopeDispose(record)

  function keep(next: SavedSheet): void {
    saved.value = { ...next, revision: saved.value.revision + 1 }
    fault.value = saveSheetDraft(saved.value) ? undefined : 'notKept'
    pause.start()
  }

  function change(changes: Partial<SavedSheet>): void {
    if ((changes.sheet?.rows.length ?? 0) > MOST_PAPER_ROWS) return void (fault.value = 'tooLong')
    earlier.value = [...earlier.value.slice(1 - MOST_UNDOS), saved.value]
    keep({ ...saved.value, ...changes })
  }

  function undo(): void {
    const last = earlier.value.at(-1)
    earlier.value = earlier.value.slice(0, -1)
    if (last) keep(last)
  }

  return {
    saved: computed(() => saved.value),
    sheet,
    check,
    fault,
    change,
    undo,
    canUndo: computed(() => earlier.value.length > 0),
    style: computed(() => numberStyle(check.value.game.setup)),
    nameOf: (side: Side) => sheet.value.names[side] || t(`common.side.damath.${side}`),
  }
}

export type CheckedSheet = ReturnType<typeof useCheck>

const KEY: InjectionKey<CheckedSheet> = Symbol('checked sheet')

/** Checks a sheet and saves it after each change, for every part of the checker below. */
export function provideCheckedSheet(first: SavedSheet): CheckedSheet {
  const checked = useCheck(first)
  provide(KEY, checked)
  return checked
}

export function useCheckedSheet(): CheckedSheet {
  const checked = inject(KEY)
  if (!checked) throw new Error('This component must be inside a SheetChecker')
  return checked
}
