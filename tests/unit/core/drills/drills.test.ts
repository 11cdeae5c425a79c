import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { rulesToPrint } from '@/client/features/print/printed-rules'
import {
  inVersion,
  mistakesIn,
  practiceOf,
  SET_LEVELS,
  SET_SEEDS,
  SET_VERSIONS,
  topicsWith,
  withOtherQuestions,
} from '@/core/drills/drill'
import { parseDrill, reteachLinks, writeDrill } from '@/core/drills/drill-link'
import { questionsOfSet } from '@/core/drills/set'
import { parseSetCode, writeSetCode } from '@/core/drills/set-code'
import { legalMoves } from '@/core/rules/moves'
import { pointsOf } from '@/core/scoring/jump'
import { MISTAKES } from '@/core/sums/mistake'
import { TOPICS } from '@/core/sums/skill'
import { reveals } from '@/core/sums/slips/slips'
import { valueOf, writeJumpOperation } from '@/core/sums/sum'
import { positionFault } from '@/core/variants/position-check'
import { DAMATH_VARIANTS, VARIANTS } from '@/core/variants/variants'

const setOf = (variant, { level = 'medium', mistake = null, seed = 5, ...changes } = {}) => ({
  ...practiceOf(variant),
  ...changes,
  set: { level, mistake, seed, calculator: false },
})

const capturesOf = (question) => question.options ?? (question.jumps ? [question] : [])
const resultsOf = (questions) =>
  questions.flatMap(capturesOf).flatMap(({ jumps }) => jumps.map(({ exact }) => exact))

const anyChoices = fc.record({
  variant: fc.constantFrom(...DAMATH_VARIANTS),
  topics: fc.subarray([...TOPICS], { minLength: 1 }),
  beyond: fc.boolean(),
  sprint: fc.boolean(),
  set: fc.record({
    level: fc.constantFrom(...SET_LEVELS),
    mistake: fc.constantFrom(null, ...MISTAKES),
    calculator: fc.boolean(),
    seed: fc.nat(SET_SEEDS - 1),
  }),
})

const anySet = fc
  .tuple(anyChoices, fc.constantFrom(...SET_VERSIONS))
  .map(([set, version]) => inVersion(set, version))

const VERSIONS_OF_VARIANTS = SET_VERSIONS.flatMap((version) =>
  DAMATH_VARIANTS.map((variant) => [version, variant]),
)

describe.each(VERSIONS_OF_VARIANTS)('a set of version %s in %s', (version, variant) => {
  const questions = questionsOfSet(inVersion(setOf(variant), version), 30)

  it('asks all six kinds of question in its first ten', () => {
    const kinds = new Set(questions.slice(0, 10).map(({ kind }) => kind))
    expect([...kinds].sort()).toEqual(['best', 'chain', 'doubling', 'jump', 'sheet', 'tally'])
  })

  it('shows only legal captures in possible positions', () => {
    for (const { position, jumps } of questions.flatMap(capturesOf)) {
      const routes = legalMoves(position, VARIANTS[variant].moveRules).map(({ route }) =>
        route.join(),
      )
      expect(positionFault(position, 'damath')).toBeNull()
      expect(routes).toContain([jumps[0].from, ...jumps.map(({ landing }) => landing)].join())
    }
  })

  it('offers every legal capture, of which one scores most', () => {
    for (const { options, answer } of questions.filter(({ kind }) => kind === 'best')) {
      const points = options.map(({ jumps }) => pointsOf(jumps).toFloat())
      expect(options).toHaveLength(
        legalMoves(options[0].position, VARIANTS[variant].moveRules).length,
      )
      expect(points.filter((own) => own >= points[answer])).toHaveLength(1)
    }
  })

  it('plants exactly one wrong score in a sheet', () => {
    for (const { options, answer } of questions.filter(({ kind }) => kind === 'sheet')) {
      const wrong = options.filter(({ jumps, written }) => !written.equals(pointsOf(jumps)))
      expect(wrong).toEqual([options[answer]])
    }
  })
})

describe('early grades', () => {
  const results = (variant, beyond) =>
    resultsOf(
      SET_LEVELS.flatMap((level, seed) =>
        questionsOfSet(setOf(variant, { level, beyond, seed }), 20),
      ),
    )

  it.each(['counting', 'whole'])(
    'meet only whole answers in %s, unless more is chosen',
    (variant) => {
      const isWhole = (value) => value?.isInteger && value.sign >= 0
      expect(results(variant, false).every(isWhole)).toBe(true)
      expect(results(variant, true).some((value) => value?.sign < 0)).toBe(true)
      expect(results(variant, true).some((value) => value && !value.isInteger)).toBe(true)
    },
  )

  it('meet no negative fraction', () => {
    expect(results('fraction', false).every((value) => value.sign >= 0)).toBe(true)
  })
})

describe('a set code', () => {
  it('reads back as the set that it names', () => {
    fc.assert(
      fc.property(anySet, (set) => {
        expect(parseDrill(writeDrill(set)).value).toEqual(set)
      }),
      { seed: 1 },
    )
  })

  it('always gives ten questions', () => {
    fc.assert(
      fc.property(anySet, (set) => questionsOfSet(set, 10).length === 10),
      { seed: 2, numRuns: 40 },
    )
  })

  it('forgives letter case, spaces, and letters that look like digits', () => {
    expect(parseSetCode(' afz o8m we8 ')).toEqual(parseSetCode('AFZ-08M-WE8'))
    expect(parseSetCode('AFZ-08M-WE8').ok).toBe(true)
  })

  it('is refused with any one character wrong, missing or swapped with the next', () => {
    const code = writeSetCode(setOf('radical')).replaceAll('-', '')
    const typos = [...code].flatMap((sign, at) => {
      const [before, after] = [code.slice(0, at), code.slice(at + 1)]
      const replaced = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZU'].map(
        (other) => before + other + after,
      )
      return [...replaced, before + after, before + after.slice(0, 1) + sign + after.slice(1)]
    })
    expect(typos.filter((typo) => typo !== code && parseSetCode(typo).ok)).toEqual([])
  })

  it('is of version B for a new set, and for one made from an older set', () => {
    expect(writeSetCode(setOf('integer'))).toMatch(/^B/)
    expect(reteachLinks(['integer.add']).code).toMatch(/^B/)
    expect(writeSetCode(withOtherQuestions(parseSetCode('AFZ-08M-WE8').value))).toMatch(/^B/)
  })

  it('from a later version says so', () => {
    const checks = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'].flatMap((one, _, all) =>
      all.map((other) => one + other),
    )
    const faults = checks.map((check) => parseSetCode(`CFZ08MW${check}`).code)
    expect(faults.filter((fault) => fault !== 'codeTypo')).toEqual(['codeNewer'])
  })

  // Teachers keep codes and printed keys. If one of these fails, keep this version's questions and add a version.
  it('of version A names the same questions for ever', () => {
    const questions = questionsOfSet(parseSetCode('AFZ-08M-WE8').value, 10)
    const written = questions.map((question) => {
      const sums = capturesOf(question).map(({ jumps }) => jumps.map(writeJumpOperation).join(', '))
      return `${question.kind} ${sums.join(' | ')} → ${question.sum ? valueOf(question.sum) : question.answer}`
    })
    expect(written).toMatchInlineSnapshot(`
      [
        "jump −3 + 10 → 7",
        "jump 0 − (−11) → 11",
        "jump −5 × (−3) → 15",
        "jump 2 ÷ (−3) → -2/3",
        "doubling −1 − (−5) → 8",
        "chain 2 ÷ (−7), 2 × 6 → 82/7",
        "tally  → -9",
        "best −7 ÷ 6 | 2 + 6 → 1",
        "jump −3 − (−5) → 2",
        "sheet −11 + 2 | −3 × (−9) | 4 × 6 → 1",
      ]
    `)
  })

  it('does so in every variant, at every level and for every mistake', () => {
    const digests = DAMATH_VARIANTS.map((variant, seed) => {
      const sets = [
        ...SET_LEVELS.map((level) => setOf(variant, { level, seed, beyond: level === 'hard' })),
        ...mistakesIn(variant).map((mistake) =>
          setOf(variant, { mistake, seed, topics: topicsWith(mistake) }),
        ),
      ].map((set) => inVersion(set, 'A'))
      const shown = sets.flatMap((set) => [
        writeSetCode(set),
        ...questionsOfSet(set, set.set.mistake ? 2 : 10).map((question) => [
          question.kind,
          question.hideOperator,
          String(question.sum ? valueOf(question.sum) : question.answer),
          question.position?.pieces.map(({ at, chip }) => at + chip).sort(),
          capturesOf(question).map(({ jumps, written }) => [
            jumps.map(writeJumpOperation),
            String(written),
          ]),
        ]),
      ])
      return createHash('sha256').update(JSON.stringify(shown)).digest('hex').slice(0, 12)
    })
    expect(digests).toMatchInlineSnapshot(`
      [
        "cade5b173a2a",
        "065d17770095",
        "1e7426c348fa",
        "c36fdb4a5b22",
        "ae65309a8e65",
        "b95c74e6d8cb",
        "12018986e92d",
      ]
    `)
  })
})

describe('a link', () => {
  it('for practice reads back as its drill', () => {
    const drill = { ...practiceOf('whole'), topics: ['add', 'tally'], sprint: true, beyond: true }
    expect(parseDrill(writeDrill(drill)).value).toEqual(drill)
  })

  it.each([
    [{ variant: 'seedha' }, 'variant'],
    [{ variant: 'whole', topics: 'add,juggling' }, 'topics'],
    [{ variant: 'whole', sprint: 'maybe' }, 'sprint'],
  ])('names what it cannot use in %j', (query, key) => {
    expect(parseDrill(query)).toMatchObject({ code: 'badLink', details: { key } })
  })

  it.each(DAMATH_VARIANTS)('for swapped chips in %s asks only where order matters', (variant) => {
    const { code } = reteachLinks([`${variant}.subtract`, `${variant}.divide`], 'operandsSwapped')
    const questions = questionsOfSet(parseSetCode(code).value, 4)
    expect(questions.every(({ sum }) => reveals(sum, 'operandsSwapped'))).toBe(true)
  })

  it('for reteaching asks only questions on which the mistake shows', () => {
    const { code } = reteachLinks(['fraction.divide', 'fraction.tally'], 'divisorNotInverted')
    const sums = questionsOfSet(parseSetCode(code).value, 10).flatMap(({ sum }) => sum ?? [])
    expect(sums.length).toBeGreaterThan(7)
    expect(sums.every((sum) => reveals(sum, 'divisorNotInverted'))).toBe(true)
  })
})

describe('a worksheet', () => {
  it.each([
    ['counting', {}, 'rules chain tally'],
    ['whole', { topics: ['divide'] }, 'rules'],
    ['whole', { topics: ['divide'], beyond: true }, 'rules byZero'],
    ['polynomial', {}, 'rules substitute byZero chain tally'],
  ])('of %s with %j states only the rules that it needs', (variant, changes, rules) => {
    expect(rulesToPrint(setOf(variant, changes))).toEqual(
      rules.split(' ').map((rule) => `print.${rule}`),
    )
  })
})
