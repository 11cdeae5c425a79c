import { roomKey } from '@/client/db/room-keys'
import type { AnswerTime } from '@/client/db/unsaved-answers'
import { fetchDeadline } from './answer-deadline'

/** A tablet may never meet its server again, and must not keep a child's answer back for ever. */
const LONGEST_HOLD_MS = 7 * 24 * 60 * 60_000

/** Whether an answer to the teacher's question came in time, or undefined while nobody can tell. */
export async function checkAnswerTime(
  { code, activityId, atMs, wallMs }: AnswerTime,
  usualServer: string,
): Promise<boolean | undefined> {
  const server = roomKey('guest', code)?.server ?? usualServer
  const deadlineMs = await fetchDeadline(server, code, activityId)
  if (deadlineMs !== undefined) return atMs < deadlineMs
  return Date.now() - wallMs > LONGEST_HOLD_MS ? true : undefined
}
