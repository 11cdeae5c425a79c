import { database } from './database'

/** Every fact that this device makes from now on has a higher counter than this. */
export const highestCounter = async (): Promise<number> =>
  (await database.counters.get('highest')) ?? 0
