import { defineStore } from 'pinia'
import { computed } from 'vue'
import { textSetting } from '@/client/db/setting'
import { sessionFlag } from './device-session'

/** A roster student or a guest, under the short name that classmates see. */
export interface Learner {
  readonly id: string
  readonly name: string
}

/** Who is using this device. It is known before the database has loaded. */
export const useLearner = defineStore('learner', () => {
  const [id, name] = [textSetting('learner.id'), textSetting('learner.name')]
  /** Whether someone has said in this session who they are, or that they want no name. */
  const isConfirmed = sessionFlag('learner.session')
  /** How often someone has chosen to give no name. Each may be another child. */
  const visitCount = textSetting('visit.count')

  /** The name that was last picked, however long ago. File no work under it: use `current`. */
  const remembered = computed((): Learner | null =>
    id.value === '' ? null : { id: id.value, name: name.value },
  )
  /** Whose work this is. Null when nobody has said, and after a break until they say again. */
  const current = computed(() => (isConfirmed.value ? remembered.value : null))
  /** The name to ask about after a break. */
  const unconfirmed = computed(() => (isConfirmed.value ? null : remembered.value))

  /** Follows a change in the records, which says nothing about who is holding the device. */
  function update(learner: Learner | null): void {
    if (!learner && remembered.value) isConfirmed.value = false
    id.value = learner?.id ?? ''
    name.value = learner?.name ?? ''
  }

  /** A person has said who they are. Null means that they want to play with no name. */
  function choose(learner: Learner | null): void {
    if (!learner) visitCount.value = String(Number(visitCount.value) + 1)
    update(learner)
    isConfirmed.value = true
  }

  /** Nobody knows who has the device, so the next activity asks. */
  function forget(): void {
    isConfirmed.value = false
    update(null)
  }

  return { remembered, current, unconfirmed, isConfirmed, visitCount, choose, update, forget }
})
