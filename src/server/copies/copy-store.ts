import pLimit from 'p-limit'
import { accept, refuse, type Outcome } from '@/core/outcome'
import {
  mergeVersions,
  type Additions,
  type CopyFault,
  type CopyStatus,
  type UploadDetails,
} from '@/core/protocol/record-copies'
import {
  checkBackup,
  deletionsAmong,
  validFacts,
  withFacts,
  type BackupFile,
  type CheckedBackup,
  type Deletion,
} from './backup-file'
import { copyNameFor, emptySeries, type CopyFolder, type Series } from './copy-folder'
import { removeUnfinishedFiles } from './private-files'
import { isSuperseded, surplusFiles } from './retention'

function notAmong(known: readonly Deletion[], deletions: readonly Deletion[]): Deletion[] {
  const knownIds = new Set(known.map(({ id }) => id))
  return deletions.filter(({ id }) => !knownIds.has(id))
}

/**
 * The automatic copies. Each browser has files of its own and can replace no other's, so a browser
 * that holds less never costs another its copy. Only a deletion reaches across. Every method rejects
 * if the disk fails.
 */
export class CopyStore {
  private readonly inTurn = pLimit(1)

  constructor(
    private readonly folder: CopyFolder,
    private readonly now: () => number,
  ) {}

  async status(): Promise<CopyStatus> {
    const all = await this.inTurn(() => this.folder.allSeries())
    const copies = all.map((series) => {
      const { browserId, savedAt, entries, revision, versions, pinHash, deletions } = series
      return {
        browserId,
        savedAt,
        entries,
        revision,
        versions,
        hasPin: pinHash !== '',
        isSuperseded: isSuperseded(series, all),
        erasedIds: deletions.flatMap(({ ids }) => ids),
      }
    })
    return { isOn: await this.folder.isOn(), folder: this.folder.path, copies }
  }

  setOn(isOn: boolean): Promise<void> {
    return this.inTurn(() => this.folder.setOn(isOn))
  }

  /** Makes a whole backup the browser's latest copy. */
  replace(
    browserId: string,
    bytes: Uint8Array,
    details: UploadDetails,
  ): Promise<Outcome<null, CopyFault>> {
    return this.inTurn(async () => {
      if (!(await this.folder.isOn())) return refuse('turnedOff')
      const checked = await checkBackup(bytes)
      if (!checked.ok || checked.value.entries === 0) return refuse('invalidBackup')
      if (details.revision <= (await this.seriesOf(browserId)).revision) return refuse('olderState')

      const ownDeletions = deletionsAmong(checked.value.erasureFacts)
      const series = await this.applyDeletions(browserId, ownDeletions)
      const fromElsewhere = notAmong(ownDeletions, series.deletions)
      const file =
        fromElsewhere.length > 0
          ? await withFacts(checked.value, fromElsewhere, this.now())
          : checked.value
      await this.save({ ...series, ...details }, file)
      return accept(null)
    })
  }

  /** Adds facts to the browser's latest copy. Deletions apply even while copies are turned off. */
  add(browserId: string, { facts: inputs, version, pinHash }: Additions): Promise<void> {
    return this.inTurn(async () => {
      const facts = validFacts(inputs)
      const series = await this.applyDeletions(browserId, deletionsAmong(facts))
      const additions = facts.filter(({ kind }) => kind !== 'erased')
      if (additions.length === 0 || !(await this.folder.isOn())) return

      const latest = await this.newestWholeFile(series)
      await this.save(
        {
          ...series,
          versions: mergeVersions(series.versions, { [browserId]: version }),
          pinHash: pinHash || series.pinHash,
        },
        await withFacts(latest, [...additions, ...series.deletions], this.now()),
      )
    })
  }

  /** A copy that may be restored. A superseded one may not, as its PIN may be out of date. */
  async restorable(browserId: string): Promise<Series | undefined> {
    const all = await this.inTurn(() => this.folder.allSeries())
    return all.find((series) => series.browserId === browserId && !isSuperseded(series, all))
  }

  read(series: Series): Promise<Uint8Array | undefined> {
    return this.inTurn(async () => {
      const backup = await this.newestWholeFile(series)
      if (!backup || !series.needsRedaction) return backup?.bytes
      return (await withFacts(backup, series.deletions, series.savedAt)).bytes
    })
  }

  private async seriesOf(browserId: string): Promise<Series> {
    const all = await this.folder.allSeries()
    return all.find((series) => series.browserId === browserId) ?? emptySeries(browserId)
  }

  private async newestWholeFile({ files }: Series): Promise<CheckedBackup | undefined> {
    for (const name of files) {
      const checked = await checkBackup(await this.folder.read(name))
      if (checked.ok) return checked.value
    }
    return undefined
  }

  private async save(series: Series, { bytes, entries }: BackupFile): Promise<void> {
    const savedAt = this.now()
    const latest = copyNameFor(series.browserId, savedAt)
    await this.folder.write(latest, bytes)
    await this.folder.saveNotes({ ...series, latest, savedAt, entries })

    const all = await this.folder.allSeries()
    const surplus = surplusFiles(all)
    for (const name of surplus) await this.folder.remove(name)
    for (const { browserId, files } of all)
      if (files.every((name) => surplus.includes(name))) await this.folder.removeNotes(browserId)
  }

  /**
   * A deletion reaches the copies of every browser that has any when it is first heard of. A later
   * browser is spared, so a class that was deleted by mistake can be restored there from a backup
   * file and be copied again. Resolves to the sender's series as it then is.
   */
  private async applyDeletions(browserId: string, deletions: Deletion[]): Promise<Series> {
    await removeUnfinishedFiles(this.folder.path)
    const all = await this.folder.allSeries()
    const known = all.flatMap((series) => series.deletions)
    const unheardOf = notAmong(known, deletions)
    const updated = all.map((series) => {
      const added =
        series.browserId === browserId ? notAmong(series.deletions, deletions) : unheardOf
      if (added.length === 0) return series
      return { ...series, deletions: [...series.deletions, ...added], needsRedaction: true }
    })

    // All the notes are written first, so that work which is cut off is finished by the next call.
    const unfinished = updated.filter(({ needsRedaction }) => needsRedaction)
    for (const series of unfinished) await this.folder.saveNotes(series)
    for (const series of unfinished) await this.redact(series)

    const own = await this.seriesOf(browserId)
    return own.files.length > 0 ? own : { ...own, deletions }
  }

  private async redact(series: Series): Promise<void> {
    let { entries } = series
    for (const name of series.files) {
      const checked = await checkBackup(await this.folder.read(name))
      if (checked.ok) {
        const file = await withFacts(checked.value, series.deletions, checked.value.madeAt)
        await this.folder.write(name, file.bytes)
        if (name === series.latest) entries = file.entries
      } else if (checked.code !== 'newerFormat') {
        // A damaged file can be neither restored nor edited, and may still show the names.
        await this.folder.remove(name)
      }
    }
    await this.folder.saveNotes({ ...series, entries, needsRedaction: false })
  }
}
