import type { RoomDraft } from './draft'
import type { Room } from './room'

/** More questions than a lesson has time for. */
export const MOST_QUESTIONS_KEPT = 100

/** Notes the two clocks as a question is asked, so that `closeAnswers` can tell if one has rested. */
export function openAnswers(draft: RoomDraft): void {
  const { nowMs, wallMs } = draft.context
  draft.amend({ askedClockOffsetMs: nowMs - wallMs })
}

/**
 * Sets the deadline of the open question, if there is one. The room's clock rests while the server
 * is down, but an offline tablet dates its answer as if it ran on, so the deadline does the same.
 */
export function closeAnswers(draft: RoomDraft): void {
  const { activity, askedClockOffsetMs = -Infinity, deadlines = [] } = draft.room
  if (activity?.kind !== 'question' || activity.revealed) return
  const { nowMs, wallMs } = draft.context
  const deadline = { activityId: activity.id, atMs: Math.max(nowMs, wallMs + askedClockOffsetMs) }
  draft.amend({ deadlines: [...deadlines, deadline].slice(-MOST_QUESTIONS_KEPT) })
}

export const deadlineOf = ({ deadlines }: Room, activityId: string): number | undefined =>
  deadlines?.find((deadline) => deadline.activityId === activityId)?.atMs
