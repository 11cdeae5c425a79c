import { watchWorkerLoad } from '@/client/device/missing-code'
import { refuse, type Outcome } from '@/core/outcome'
import type { SpreadsheetTask } from './spreadsheet-worker'
import SpreadsheetWorker from './spreadsheet-worker?worker'

const TIMEOUT_MS = 30_000

export const TASK_FAULTS = ['unopened', 'unloaded', 'tooSlow'] as const

export type TaskFault = (typeof TASK_FAULTS)[number]

/**
 * Runs a task in a worker of its own, so the page never freezes. That worker is the only code with
 * the spreadsheet library, so a tablet stores it once. After `signal` aborts, nothing is answered.
 */
export function runSpreadsheetTask<Value, Fault extends string = never>(
  task: SpreadsheetTask,
  signal?: AbortSignal,
): Promise<Outcome<Value, Fault | TaskFault>> {
  return new Promise((resolve) => {
    const worker = new SpreadsheetWorker()
    watchWorkerLoad(worker)
    const timer = setTimeout(() => finish(refuse('tooSlow')), TIMEOUT_MS)
    function stop(): void {
      worker.terminate()
      clearTimeout(timer)
    }
    function finish(outcome: Outcome<Value, Fault | TaskFault>): void {
      stop()
      resolve(outcome)
    }
    signal?.addEventListener('abort', stop)
    worker.onmessage = ({ data }: MessageEvent<Outcome<Value, Fault>>) => finish(data)
    worker.onerror = () => finish(refuse('unloaded'))
    worker.postMessage(task)
  })
}
