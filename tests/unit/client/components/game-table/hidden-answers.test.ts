// @vitest-environment happy-dom
import { flushPromises } from '@vue/test-utils'
import { describe, expect, it, vi } from 'vitest'
import GameTable from '@/client/components/game-table/GameTable.vue'
import { CONTROLS } from '@/client/components/game-table/seat'
import { finalTotals } from '@/core/game/ending'
import { Exact } from '@/core/math/exact'
import { seededRandom, pickOne } from '@/core/math/random'
import { writeMove } from '@/core/rules/moves'
import { bySide, SIDES } from '@/core/rules/side'
import { DAMATH_VARIANTS } from '@/core/variants/variants'
import { table } from '../../../../support/games'
import { mountScreen } from '../../../../support/mounting'

// A screen gives nothing away if it reads the same when every owed answer is a different number.
// Comparing two such screens finds a leak in any form, and is not fooled by a number that recurs.

const OFFSET = Exact.of(1000)
const altered = vi.hoisted(() => ({ sides: [] }))

vi.mock('@/client/device/sound')
vi.mock('@/client/device/paint', () => ({ afterPaint: (work) => work() }))
vi.mock('@/core/scoring/remaining', async (original) => {
  const { remainingChips } = await original()
  const alter = (chip) => ({ ...alterOperand(chip), points: chip.points.plus(OFFSET) })
  return {
    remainingChips: (position, side) =>
      remainingChips(position, side).map((chip) =>
        altered.sides.includes(side) ? alter(chip) : chip,
      ),
  }
})

/** A polynomial chip's value on its square is a part of the answer. */
function alterOperand(operand) {
  return /[xy]/.test(operand.chip) ? { ...operand, value: operand.value.plus(OFFSET) } : operand
}

/** An operand is kept in its place in a difference, which follows the answer's sign. */
function alterJump(jump) {
  const [exact, result, points] = [jump.exact, jump.result, jump.points].map(
    (value) => value && value.plus(value.sign < 0 ? OFFSET.negated() : OFFSET),
  )
  const [taker, taken] = [jump.taker, jump.taken].map(alterOperand)
  return { ...jump, taker, taken, exact, result, points }
}

function withOtherAnswers(game) {
  const owedJumps = game.owed.filter(({ kind }) => kind === 'jump')
  const others = new Map(owedJumps.map(({ jump }) => [jump, alterJump(jump)]))
  const changeOf = ({ jump }) => others.get(jump).points.minus(jump.points)
  return {
    ...game,
    owed: game.owed.map((sum) => (sum.jump ? { ...sum, jump: others.get(sum.jump) } : sum)),
    entries: game.entries.map((entry) =>
      entry.jumps
        ? { ...entry, jumps: entry.jumps.map((jump) => others.get(jump) ?? jump) }
        : entry,
    ),
    banked: bySide((side) =>
      Exact.sum([game.banked[side], ...owedJumps.filter((sum) => sum.side === side).map(changeOf)]),
    ),
    result: game.result && { ...game.result, winner: game.result.winner === 'a' ? 'b' : 'a' },
  }
}

/** All that is shown, read aloud or printed. */
function everythingOn(screen) {
  const labels = screen.findAll('[aria-label], [title]')
  const attributes = labels.flatMap((each) =>
    ['aria-label', 'title'].map((name) => each.attributes(name)),
  )
  return [screen.text(), ...attributes].join(' ')
}

describe.each([
  ['on the projector', {}],
  ['when the players answer', { sums: 'player' }],
])('%s', (_, query) => {
  it.each(DAMATH_VARIANTS)(
    'a whole game of %s shows nothing that is still owed',
    async (variant) => {
      const played = table({ variant, minutes: '1', ...query })
      if (!query.sums) played.send({ type: 'project', on: true })
      const seat = { sides: SIDES, controls: CONTROLS }
      const props = { game: played.game, send: vi.fn(), nowMs: () => 0, seat }
      const { screen } = await mountScreen(GameTable, { props })
      await vi.dynamicImportSettled()
      dispatchEvent(new Event('beforeprint'))

      async function show(game, sides = []) {
        altered.sides = sides
        await screen.setProps({ game })
        // A sum's picture is fetched when it is first needed, and must be on both screens.
        await vi.dynamicImportSettled()
        await flushPromises()
        altered.sides = []
        return everythingOn(screen)
      }

      const kinds = new Set()
      const random = seededRandom(7)
      while (played.game.legal.length > 0 || played.game.owed.length > 0) {
        const { game } = played
        const [sum] = game.owed
        if (!sum) {
          // Time runs out while both sides still have chips to add up.
          if (game.position.pieces.length < 9) played.wait(60)
          else played.play(writeMove(pickOne(game.legal, random)))
          continue
        }
        kinds.add(sum.kind)
        const sides = game.owed.flatMap(({ kind, side }) => (kind === 'remaining' ? side : []))
        const other = await show(withOtherAnswers(game), sides)
        expect(await show(game)).toBe(other)
        expect(screen.find(query.sums ? '.game-sum' : '.reveal').exists()).toBe(true)
        if (!query.sums) expect(screen.get('.reveal').text()).toMatch(/=\s*\?/)
        expect(screen.get('article').text()).toContain('Arbiter')

        // A total follows from two numbers that are shown, so it is looked for where totals stand.
        for (const { side } of game.owed.filter(({ kind }) => kind === 'total')) {
          const total = finalTotals(game)[side]
          const shown = screen
            .findAllComponents({ name: 'TotalValue' })
            .map((each) => each.props('value'))
          if (!total.equals(game.banked[side]))
            expect(shown.map(String)).not.toContain(String(total))
        }
        played.send({ type: 'trySum', right: true })
        played.send({ type: 'closeSum' })
      }
      expect([...kinds]).toEqual(['jump', 'remaining', 'total'])
    },
  )
})
