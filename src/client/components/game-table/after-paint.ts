import { shallowRef, watch, type Ref } from 'vue'
import { afterPaint } from '@/client/device/paint'

/** A value that follows `read` one paint behind, so that slow parts do not delay the response to a tap. */
export function useAfterPaint<Value>(read: () => Value): Readonly<Ref<Value>> {
  const delayed = shallowRef(read())
  watch(read, () => afterPaint(() => (delayed.value = read())))
  return delayed
}
