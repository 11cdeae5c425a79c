import { createEventHook } from '@vueuse/core'

/** For a part of the app that loads on demand, such as a worker, and could not be fetched. */
export const { on: onMissingCode, trigger: reportMissingCode } = createEventHook()

/** A worker's own faults have a message. One whose script never arrived raises a bare event. */
export function watchWorkerLoad(worker: Worker): void {
  worker.addEventListener('error', (event) => {
    if (!(event instanceof ErrorEvent)) void reportMissingCode()
  })
}
