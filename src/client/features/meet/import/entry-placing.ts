import { computed, reactive, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { newId } from '@/client/device/ids'
import { meetPlan, newCategory } from '@/core/meet/category'
import type { EntryList } from '@/core/meet/entry-list'
import type { CategorySettings } from '@/core/meet/facts'
import type { Meet } from '@/core/meet/meet'
import { categoryFor, entryKey, proposeCategories } from '@/core/meet/placing'
import { LONGEST_TITLE } from '@/core/tournament/facts'

/** Puts each row of a list in a category. A meet that has none gets those that the list calls for. */
export function useEntryPlacing(meet: Meet, list: () => EntryList) {
  const { t } = useI18n()

  const proposed = computed(() => {
    const made: CategorySettings[] = []
    const proposals = meet.categories.length === 0 ? proposeCategories(list().entries) : []
    for (const { variant, qualifier, grades } of proposals) {
      const name = `${t(`common.game.${variant}`)}${qualifier && ` (${qualifier})`}`
      const chosen = {
        name: name.slice(0, LONGEST_TITLE),
        grades: [...grades],
        plan: meetPlan(variant),
      }
      const category = newCategory(chosen, made, newId)
      if (category) made.push(category)
    }
    return made
  })
  const categories = computed(() => [...meet.categories, ...proposed.value])

  /** A row that is already entered, or is on the list twice, is entered once. */
  const rows = computed(() => {
    const known = new Set(meet.entrants.map(entryKey))
    const entered = new Set(meet.entrants.map((one) => entryKey({ ...one, categoryId: null })))
    return list().entries.map((entry) => {
      const { category: written, ...fields } = entry
      const categoryId = categoryFor(entry, categories.value)?.categoryId ?? null
      const entrant = { ...fields, categoryId, learnerId: newId(), withdrawn: false }
      const key = entryKey(entrant)
      const isRepeat = known.has(key) || entered.has(key)
      known.add(key)
      return { entrant, written, isRepeat }
    })
  })

  /** The organiser's choice for each row that fits no category, by its id. */
  const chosen = reactive(new Map<string, string | null>())
  watch(rows, () => chosen.clear())

  const fresh = computed(() => rows.value.filter(({ isRepeat }) => !isRepeat))
  return {
    proposed,
    categories,
    chosen,
    unfit: computed(() => fresh.value.filter(({ entrant }) => entrant.categoryId === null)),
    repeats: computed(() =>
      rows.value.flatMap(({ entrant, isRepeat }) => (isRepeat ? entrant.name : [])),
    ),
    entrants: computed(() =>
      fresh.value.map(({ entrant }) => ({
        ...entrant,
        categoryId: chosen.get(entrant.learnerId) ?? entrant.categoryId,
      })),
    ),
  }
}
