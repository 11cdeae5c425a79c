import { defineStore } from 'pinia'
import { computed } from 'vue'
import { copiesAmong } from '@/core/classroom/class-copies'
import { useRegister } from './register'

/** The classes that are here twice. Matching names is slow, so it is not done again for each screen. */
export const useClassCopies = defineStore('classCopies', () => {
  const store = useRegister()
  return { pairs: computed(() => copiesAmong(store.register?.classes ?? [])) }
})
