import { writeBackupInPlace } from '@/client/db/backup'
import {
  hasOwnRecords,
  readCopyState,
  recordsSignature,
  startNewSeries,
  updateCopyState,
  versionsOf,
} from '@/client/db/copy-state'
import { storedFacts } from '@/client/db/facts'
import { changeCount } from '@/client/db/ingest'
import { fetchCopyStatus, sendFacts, uploadCopy, type RequestFault } from './copy-requests'

/** `unread` means that the browser would not read its own records. */
export type UpdateFault = RequestFault | 'unread'

async function copyIfChanged(pinHash: string): Promise<RequestFault | null> {
  const status = await fetchCopyStatus()
  if (!status.ok) return status.code
  const state = await readCopyState()
  const { browserId } = state
  const held = status.value.copies.find((copy) => copy.browserId === browserId)
  if (held && held.revision > state.revision) {
    // The browser's profile was put back to an earlier day, or is a clone of another.
    await startNewSeries()
    return copyIfChanged(pinHash)
  }

  const deletions = await sendFacts(browserId, { facts: await storedFacts('erased') })
  if (!deletions.ok) return deletions.code
  if (!status.value.isOn || !(await hasOwnRecords())) return null

  const signature = `${await recordsSignature()} ${pinHash} ${JSON.stringify(state.restored)}`
  if (state.copied?.signature === signature && state.copied.revision === held?.revision) return null

  const versions = versionsOf(state, await changeCount())
  const backup = await writeBackupInPlace()
  const { revision, browserId: idNow } = await updateCopyState((now) => ({
    revision: now.revision + 1,
  }))
  // The browser was cleared meanwhile, so the backup may hold only a part of the records.
  if (idNow !== browserId) return null

  const uploaded = await uploadCopy(browserId, backup, { revision, versions, pinHash })
  if (!uploaded.ok) return uploaded.code
  await updateCopyState(() => ({ copied: { revision, signature } }))
  return null
}

/** Brings this browser's copy on the server up to date. Resolves to null if all went well. */
export const updateCopy = (pinHash: string): Promise<UpdateFault | null> =>
  copyIfChanged(pinHash).catch(() => 'unread')
