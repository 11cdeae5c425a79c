import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { changeCount } from '@/client/db/ingest'
import { useLiveQuery } from '@/client/db/live-query'
import type { Restored } from '@/client/db/restore'
import { saveFaultOf, type SaveFault } from '@/client/db/save-fault'
import { textSetting } from '@/client/db/setting'
import { dayOf } from '@/client/device/calendar'
import { download } from '@/client/device/download'
import { yieldToFrame } from '@/client/device/yield-to-frame'
import type { Refusal } from '@/core/outcome'
import type { BackupFault } from '@/core/transfer/backup-format'

const STALE_AFTER_MS = 7 * 24 * 60 * 60_000
/** Each step of the bar draws the dialog again. */
const PROGRESS_STEPS = 40

type Job =
  | { readonly stage: 'backingUp' | 'restoring' | 'backupFailed' }
  | { readonly stage: 'downloaded'; readonly file: File; readonly changes: number }
  | { readonly stage: 'restored'; readonly restored: Restored }
  | { readonly stage: 'refused'; readonly refusal: Refusal<BackupFault> }
  | { readonly stage: 'restoreFailed'; readonly fault: SaveFault }

/** The backup or restore in hand, and how old the last backup is. */
export const useBackups = defineStore('backups', () => {
  const job = shallowRef<Job>()
  const progress = ref(0)
  const [lastAt, lastCount] = [textSetting('backup.at'), textSetting('backup.count')]
  const { data: count } = useLiveQuery(changeCount)

  const madeAt = computed(() => (lastAt.value === '' ? null : Number(lastAt.value)))
  const hasChanged = computed(() => (count.value ?? 0) !== Number(lastCount.value))
  // A backup dated in the future means a wrong clock, so its age is not known.
  const isStale = computed(
    () => hasChanged.value && Math.abs(Date.now() - (madeAt.value ?? 0)) > STALE_AFTER_MS,
  )
  const isBusy = computed(
    () => job.value?.stage === 'backingUp' || job.value?.stage === 'restoring',
  )

  const onProgress = (share: number) =>
    (progress.value = Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS)

  async function backUp(): Promise<void> {
    ;[job.value, progress.value] = [{ stage: 'backingUp' }, 0]
    try {
      const changes = await changeCount()
      const { writeBackup } = await import('@/client/db/backup')
      const backup = await writeBackup(onProgress)
      const file = new File([backup], `damath-backup-${dayOf()}.damath`, {
        type: 'application/octet-stream',
      })
      // Together, joining the file, handing it over and redrawing the dialog make one long frame.
      await yieldToFrame()
      download(file.name, file)
      await yieldToFrame()
      job.value = { stage: 'downloaded', file, changes }
    } catch {
      job.value = { stage: 'backupFailed' }
    }
  }

  function downloadAgain(): void {
    if (job.value?.stage === 'downloaded') download(job.value.file.name, job.value.file)
  }

  /** A browser can block a download and tell the page nothing, so only the teacher can say it came. */
  function confirmDownload(): void {
    if (job.value?.stage !== 'downloaded') return
    lastAt.value = String(Date.now())
    lastCount.value = String(job.value.changes)
    job.value = undefined
  }

  async function restore(file: File): Promise<void> {
    ;[job.value, progress.value] = [{ stage: 'restoring' }, 0]
    try {
      const { restoreBackup } = await import('@/client/db/restore')
      const outcome = await restoreBackup(file, onProgress)
      job.value = outcome.ok
        ? { stage: 'restored', restored: outcome.value }
        : { stage: 'refused', refusal: outcome }
    } catch (error) {
      job.value = { stage: 'restoreFailed', fault: saveFaultOf(error) }
    }
  }

  function dismiss(): void {
    if (!isBusy.value) job.value = undefined
  }

  return {
    job,
    progress,
    madeAt,
    hasChanged,
    isStale,
    isBusy,
    backUp,
    downloadAgain,
    confirmDownload,
    restore,
    dismiss,
  }
})
