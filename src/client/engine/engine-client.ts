import { wrap, type Remote } from 'comlink'
import { watchWorkerLoad } from '@/client/device/missing-code'
import type { Engine } from '@/core/search/engine'
import EngineWorker from './engine-worker?worker'

/** A browser may end a worker to free memory without raising an error, so a request times out. */
const TIMEOUT_MS = 30_000

interface RunningWorker {
  readonly worker: Worker
  readonly engine: Remote<Engine>
}

/** The engine in a worker, for one request at a time. Only ending the worker can stop a search. */
export class EngineClient {
  private running?: RunningWorker
  private rejectPending?: (error: unknown) => void

  /** Rejects if the worker fails, or is stopped first. The next request then starts a new one. */
  async request<Answer>(call: (engine: Remote<Engine>) => Promise<Answer>): Promise<Answer> {
    this.interrupt()
    const { engine } = this.start()
    const timer = setTimeout(() => this.stop(), TIMEOUT_MS)
    return new Promise<Answer>((resolve, reject) => {
      this.rejectPending = reject
      call(engine).then(
        (answer) => {
          if (this.rejectPending === reject) this.rejectPending = undefined
          resolve(answer)
        },
        () => this.rejectPending === reject && this.stop(),
      )
    }).finally(() => clearTimeout(timer))
  }

  /** Starts the worker before it is needed. If that fails, the first request reports it. */
  preload(): void {
    try {
      this.start()
    } catch {
      this.stop()
    }
  }

  /** Ends the running search, if there is one. An idle worker is kept. */
  interrupt(): void {
    if (this.rejectPending) this.stop()
  }

  stop(): void {
    this.running?.worker.terminate()
    this.rejectPending?.(new Error('The engine stopped'))
    this.running = this.rejectPending = undefined
  }

  private start(): RunningWorker {
    if (this.running) return this.running
    const worker = new EngineWorker()
    watchWorkerLoad(worker)
    worker.addEventListener('error', (event) => {
      event.preventDefault()
      if (this.running?.worker === worker) this.stop()
    })
    return (this.running = { worker, engine: wrap<Engine>(worker) })
  }
}
