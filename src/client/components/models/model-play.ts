import { computed, ref, shallowRef, watch, type Ref } from 'vue'
import type { ModelState, ModelMove } from '@/core/models/state'

const looksAlike = (one: ModelState, other: ModelState) =>
  one.maths === other.maths && JSON.stringify(one.picture) === JSON.stringify(other.picture)

/** A child's moves on a model. They are forgotten when its start changes. */
export function useModelPlay(start: Readonly<Ref<ModelState>>) {
  const history = shallowRef<readonly ModelState[]>([])
  const state = computed(() => history.value.at(-1) ?? start.value)
  const isHinting = ref(false)
  const wasRefused = ref(false)

  function keep(states: readonly ModelState[], isRefusal = false) {
    wasRefused.value = isRefusal
    history.value = states
    isHinting.value = false
  }

  function make(move: ModelMove) {
    const next = move.next()
    // A refused choice changes only the caption, so it is not one more step to undo.
    const isRefusal = looksAlike(next, state.value) && next.hint !== null
    keep([...(isRefusal ? history.value.slice(0, -1) : history.value), next], isRefusal)
  }

  watch(start, () => keep([]))

  return {
    state,
    wasRefused,
    hint: computed(() => (isHinting.value ? state.value.hint : null)),
    canUndo: computed(() => history.value.length > 0),
    make,
    undo: () => keep(history.value.slice(0, -1)),
    restart: () => keep([]),
    showHint: () => (isHinting.value = true),
  }
}
