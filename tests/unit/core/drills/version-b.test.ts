import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { questionsOfSet } from '@/core/drills/set'
import { parseSetCode } from '@/core/drills/set-code'
import { valueOf, writeJumpOperation } from '@/core/sums/sum'

// Teachers keep codes and printed keys. If this fails, keep this version's questions and add a version.
const SAMPLE = readFileSync('tests/fixtures/formats/sets-b.txt', 'utf8').trimEnd().split('\n')

/** A code, a digest of all that its questions show, and their answers. */
function lineOf(code) {
  const questions = questionsOfSet(parseSetCode(code).value, 10)
  const shown = questions.map((question) => [
    question.kind,
    question.hideOperator,
    question.sum?.scores?.map(String),
    (question.options ?? [question]).map(({ position, jumps = [], written }) => [
      position.pieces.map(({ at, side, chip, crowned }) => [at, side, chip, crowned].join()).sort(),
      jumps.map((jump) => [jump.from, jump.landing, writeJumpOperation(jump)]),
      String(written),
    ]),
  ])
  const digest = createHash('sha256').update(JSON.stringify(shown)).digest('hex').slice(0, 12)
  const answers = questions.map(({ sum, answer }) => String(sum ? valueOf(sum) : 'ABC'[answer]))
  return `${code} ${digest} ${answers.join(', ')}`
}

it.each(SAMPLE.map((line) => [line.slice(0, 11), line]))(
  'the set %s has the same questions for ever',
  (code, line) => {
    expect(lineOf(code)).toBe(line)
  },
)
