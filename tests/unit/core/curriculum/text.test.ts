import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { contentOf } from '@/core/curriculum/content'
import { exampleValuesOf } from '@/core/curriculum/example-values'
import { textFileOf, textOf } from '@/core/curriculum/lesson-text'
import { LESSONS } from '@/core/curriculum/units'
import { isTrue, statementsIn } from '../../../support/statements'

const fileOf = (language, name) =>
  JSON.parse(readFileSync(`locales/${language}/${name}.json`, 'utf8'))

/** Each of a lesson's texts with its gaps filled, and the values that filled them. */
function sentencesOf(lesson, language) {
  const file = fileOf(language, textFileOf(lesson.variant))
  const sentences = []
  textOf(lesson, (key, values) => {
    const [, name, part] = key.split('.')
    const text = file[name][part].replace(/\{(\w+)\}/g, (gap, field) => values[field] ?? gap)
    sentences.push({ part, text, scope: { x: Number(values.x), y: Number(values.y) } })
    return text
  })
  return sentences
}

describe('the reader of statements', () => {
  it('finds them in a sentence, and leaves words and questions alone', () => {
    expect(statementsIn('Try 2 + 2. Say x = 3, so 2xy² = 24 by any way. May 1/2 < 0.6.')).toEqual([
      'x = 3',
      '2xy² = 24',
      '1/2 < 0.6',
    ])
  })

  it.each(['2 − (−3) = −1', '1 < 2 < 2', '√8 = 4√2', '6 ÷ 1/2 = 3', '|−5| = −5', '−x² = 9'])(
    'knows that %s is false',
    (statement) => expect(isTrue(statement, { x: 3 })).toBe(false),
  )
})

describe.each(LESSONS)('the text of $id', (lesson) => {
  const [english, filipino] = ['en', 'fil'].map((language) => sentencesOf(lesson, language))

  it('has every gap filled, and states only true maths', () => {
    const all = [...english, ...filipino]
    expect(all.filter(({ text }) => /[{}]/.test(text))).toEqual([])
    const statements = all.flatMap(({ text, scope }) =>
      statementsIn(text).map((statement) => ({ statement, scope })),
    )
    expect(statements.length).toBeGreaterThan(0)
    expect(statements.filter(({ statement, scope }) => !isTrue(statement, scope))).toEqual([])
  })

  it('has the same numbers in both languages', () => {
    const numbersIn = ({ part, text }) => [part, text.match(/−?\d+/g)?.sort()]
    expect(filipino.map(numbersIn)).toEqual(english.map(numbersIn))
  })

  it('has a title and a short title', () => {
    const { title, stop } = fileOf('en', 'units')
    const [variant, name] = lesson.id.split('.')
    expect([title[variant][name], stop[variant][name]]).not.toContain(undefined)
  })
})

it('writes out in full each example that has no computed answer', () => {
  const examples = LESSONS.flatMap((lesson) =>
    contentOf(lesson.id).examples.map((task, index) => ({ lesson, task, index })),
  ).filter(({ task }) => task.kind === 'operations')
  expect(examples.length).toBeGreaterThan(0)
  for (const { lesson, task, index } of examples) {
    const notice = sentencesOf(lesson, 'en').find(({ part }) => part === `notice${index + 1}`)
    expect(notice.text).toContain(`${exampleValuesOf(task).a} = `)
  }
})

it('gives Grades 1 and 2 at most nine words to read at a time, after the story', () => {
  const read = LESSONS.filter(({ variant }) => variant === 'counting')
    .flatMap((lesson) => sentencesOf(lesson, 'en'))
    .filter(({ part }) => /^(idea|ask|notice)/.test(part))
  expect(read.filter(({ text }) => text.match(/[a-z]+/gi)?.length > 9)).toEqual([])
})
