import { isRetryable } from './retry'
import { RoomConnection } from './room-connection'

/**
 * Asks when a room's question stopped taking answers, even if the room has closed. It resolves to
 * Infinity if the server knows of no such time, and to undefined if the server gave no answer.
 */
export async function fetchDeadline(
  server: string,
  code: string,
  activityId: string,
): Promise<number | undefined> {
  const connection = new RoomConnection(server)
  try {
    if (await connection.firstAttempt()) return undefined
    const reply = await connection.request({ type: 'deadline', code, activityId })
    if (reply.ok) return reply.value.atMs ?? Infinity
    // A server of the first release refuses this request.
    return isRetryable(reply.code) ? undefined : Infinity
  } finally {
    connection.close()
  }
}
