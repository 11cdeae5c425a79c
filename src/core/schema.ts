import * as v from 'valibot'

export const textUpTo = (longest: number) => v.pipe(v.string(), v.maxLength(longest))

export const filledText = (longest: number) =>
  v.pipe(v.string(), v.nonEmpty(), v.maxLength(longest))

/** Whatever names a fact, a learner, a game or a table. */
export const IdSchema = filledText(64)
