import type { DamathVariantId } from '../variants/variants'
import { contentOf } from './content'
import { exampleValuesOf, type ExampleValues } from './example-values'
import type { Lesson } from './units'

/**
 * A unit's text is one file, which is fetched only for that unit's lessons. The keys are named
 * here, outside the client, so that the build does not attach all seven files to every lesson.
 */
const KEY_IN_UNIT: Readonly<Record<DamathVariantId, (rest: string) => string>> = {
  counting: (rest) => `unitCounting.${rest}`,
  whole: (rest) => `unitWhole.${rest}`,
  fraction: (rest) => `unitFraction.${rest}`,
  integer: (rest) => `unitInteger.${rest}`,
  rational: (rest) => `unitRational.${rest}`,
  radical: (rest) => `unitRadical.${rest}`,
  polynomial: (rest) => `unitPolynomial.${rest}`,
}

export const textFileOf = (variant: DamathVariantId): string =>
  KEY_IN_UNIT[variant]('').slice(0, -1)

/** A lesson's words. `ask` comes before an example and `notice` after it. `listen` answers `close`. */
export interface LessonText {
  readonly objective: string
  readonly idea: string
  readonly story: string
  readonly examples: readonly { readonly ask: string; readonly notice: string }[]
  readonly close: string
  readonly listen: string
}

/** Gaps are filled from the example that a text is about, which is the first unless it names one. */
export function textOf(
  { id, variant }: Lesson,
  translate: (key: string, values: ExampleValues) => string,
): LessonText {
  const { examples } = contentOf(id)
  const read = (name: string, task = examples[0]) =>
    translate(
      KEY_IN_UNIT[variant](`${id.slice(variant.length + 1)}.${name}`),
      exampleValuesOf(task),
    )
  return {
    objective: read('objective'),
    idea: read('idea'),
    story: read('story'),
    examples: examples.map((task, index) => ({
      ask: read(`ask${index + 1}`, task),
      notice: read(`notice${index + 1}`, task),
    })),
    close: read('close'),
    listen: read('listen'),
  }
}
