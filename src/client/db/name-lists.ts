import type { NameList } from '@/core/classroom/name-list'
import { goesToClass } from '@/core/facts/registry'
import { database } from './database'
import { erasedIds } from './erase'
import { removeSummaries } from './journey-summaries'

/** The lists that this device was given. `offeredLists` adds the classes that it holds itself. */
export const readNameLists = (): Promise<NameList[]> => database.nameLists.toArray()

export const hasNameList = async (classId: string): Promise<boolean> =>
  (await database.nameLists.get(classId)) !== undefined

/**
 * Replaces the class's list whole, so a name that the teacher took off it goes from this device too.
 * It rejects if the list could not be saved.
 */
export function saveNameList({ classId, title, names }: NameList): Promise<void> {
  return database.transaction('rw', database.nameLists, database.facts, async () => {
    const erased = await erasedIds()
    if (erased.has(classId)) return
    const kept = names.filter(({ id }) => !erased.has(id)).map(({ id, name }) => ({ id, name }))
    const before = await database.nameLists.get(classId)
    const formerIds = [...(before?.formerIds ?? []), ...(before?.names ?? []).map(({ id }) => id)]
    const droppedIds = formerIds.filter((former) => !kept.some(({ id }) => id === former))
    await removeSummaries(droppedIds)
    await database.nameLists.put({
      classId,
      title,
      names: kept,
      formerIds: droppedIds,
    })
  })
}

/**
 * Also removes the facts that the teacher passed to the class, unless this device holds the class
 * itself. Work that is not handed in yet stays, and can go once the list is back.
 */
export function removeNameList(classId: string): Promise<void> {
  return database.transaction('rw', database.nameLists, database.facts, async () => {
    const names = (await database.nameLists.get(classId))?.names ?? []
    await removeSummaries(names.map(({ id }) => id))
    await database.nameLists.delete(classId)
    const facts = await database.facts.where({ classId }).toArray()
    if (facts.some(({ kind }) => kind === 'class')) return
    await database.facts.bulkDelete(facts.flatMap(({ id, kind }) => (goesToClass(kind) ? id : [])))
  })
}
