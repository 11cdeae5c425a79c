import { readJourneys } from '@/client/db/journey'
import { journeySummaryOf } from '@/core/journey/journey'
import { batchesOf } from './batches'
import { isRetryable } from './retry'
import type { SendRequest } from './room-connection'

/** Work arrives with every answer, and reading a journey takes a while. */
const SOONEST_MS = 15_000
/** Records also change by other ways, such as a file or moved work, so all are read this often. */
const READ_ALL_EVERY_MS = 5 * 60_000

/** Keeps a class room's copy of each student's summary up to date. */
export class SummarySender {
  /** What the room has of each student, as JSON. */
  private readonly sent = new Map<string, string>()
  private readonly changedIds = new Set<string>()
  private readAtMs = -Infinity
  private readAllAtMs = -Infinity
  /** An older server refuses the request, and is not asked again until all are next read. */
  private isRefused = false

  constructor(private readonly nowMs: () => number) {}

  noteWorkOf(learnerIds: readonly string[]): void {
    for (const id of learnerIds) this.changedIds.add(id)
  }

  /** It rejects if this device's database does. */
  async run(send: SendRequest, personIds: readonly string[]): Promise<void> {
    const dueIds = this.takeDue(personIds)
    if (dueIds.length === 0) return
    const changed = [...(await readJourneys(dueIds))]
      .map(([personId, journey]) => ({ personId, summary: journeySummaryOf(journey) }))
      .filter(({ personId, summary }) => this.sent.get(personId) !== JSON.stringify(summary))
    for (const summaries of batchesOf(changed)) {
      const answer = await send({ type: 'shareSummaries', summaries })
      for (const { personId, summary } of summaries) {
        if (answer.ok) this.sent.set(personId, JSON.stringify(summary))
        else this.sent.delete(personId)
      }
      this.isRefused ||= !answer.ok && !isRetryable(answer.code)
    }
  }

  private takeDue(personIds: readonly string[]): readonly string[] {
    const nowMs = this.nowMs()
    // The room deletes the summary of a name that leaves its list.
    for (const id of this.sent.keys()) if (!personIds.includes(id)) this.sent.delete(id)
    if (Math.abs(nowMs - this.readAllAtMs) >= READ_ALL_EVERY_MS) {
      this.readAllAtMs = nowMs
      this.isRefused = false
      this.changedIds.clear()
      return personIds
    }
    if (this.isRefused) return []
    const isTime = Math.abs(nowMs - this.readAtMs) >= SOONEST_MS
    const changedIds = isTime ? personIds.filter((id) => this.changedIds.delete(id)) : []
    if (changedIds.length > 0) this.readAtMs = nowMs
    return personIds.filter((id) => changedIds.includes(id) || !this.sent.has(id))
  }
}
