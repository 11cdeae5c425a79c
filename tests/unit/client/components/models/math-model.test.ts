// @vitest-environment happy-dom
import { readFileSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import MathModel from '@/client/components/models/MathModel.vue'
import { loadScenes } from '@/client/components/models/scene-loader'
import { startingStateOf } from '@/core/models/model'
import { choicesFor, MODEL_KINDS, tasksOf, wander } from '../../../../support/model-tasks'
import { mountScreen } from '../../../../support/mounting'

const TEXT = JSON.parse(readFileSync('locales/en/models.json', 'utf8'))

function lacksWords(section, { key, details }) {
  const message = TEXT[section][key]
  return !message || [...message.matchAll(/\{(\w+)\}/g)].some(([, gap]) => !(gap in details))
}

function faultsIn(state, { width, height, shapes, summary }) {
  const ids = new Set(shapes.map(({ id }) => id))
  const isInside = (shape) =>
    shape.x > -1 &&
    shape.x + shape.width < width + 1 &&
    shape.y > -1 &&
    shape.y + shape.height < height + 1
  return [
    ids.size < shapes.length && 'two shapes share an id',
    lacksWords('caption', state.caption) && `no caption ${state.caption.key}`,
    lacksWords('picture', summary) && `no summary ${summary.key}`,
    ...state.moves.map(({ label }) => lacksWords('action', label) && `no action ${label.key}`),
    ...state.moves.map(
      ({ id, isButton }) => !isButton && !ids.has(id) && `nothing to touch: ${id}`,
    ),
    ...shapes.map((shape) => shape.tone !== 'clear' && !isInside(shape) && `outside: ${shape.id}`),
  ].filter(Boolean)
}

it.each(MODEL_KINDS)(
  'draws %s within its frame, with words and a target for each move',
  async (kind) => {
    for (const [seed, task] of tasksOf(kind, 20).entries()) {
      const start = startingStateOf(task)
      const draw = await loadScenes(start.picture.view)
      const faults = wander(start, choicesFor(seed)[0]).flatMap((state) =>
        [false, true].flatMap((isWide) => faultsIn(state, draw(state.picture, isWide))),
      )
      expect([...new Set(faults)], JSON.stringify(task)).toEqual([])
    }
  },
)

describe('MathModel', () => {
  const task = { kind: 'counters', a: 3, operator: '+', b: -2 }

  async function open(props = {}) {
    const page = await mountScreen(MathModel, { props: { task, ...props } })
    await vi.waitFor(() => page.screen.get('.canvas'), { timeout: 10_000 })
    const touch = (id) => page.screen.get(`[data-target="${id}"]`).trigger('click')
    return { ...page, touch, headline: () => page.screen.get('.headline').text() }
  }

  it('is done when the hints are followed, and can be undone and started again', async () => {
    const { screen, tap, headline } = await open()
    for (let pair = 0; pair < 2; pair++) {
      expect(screen.emitted('done')).toBeUndefined()
      await tap('Hint')
      await screen.get('.hinted').trigger('click')
    }
    expect(screen.emitted('done')).toHaveLength(1)
    expect(headline()).toBe('3 + (−2) = 1')
    await tap('Undo')
    expect(screen.get('.working').text()).toBe('3 + (−2) = 2 + (−1)')
    await tap('Start again')
    expect(screen.find('.working').exists()).toBe(false)
  })

  it('keeps the moves for an equal task, and starts afresh for another', async () => {
    const { screen, touch } = await open()
    await touch('0:0')
    await screen.setProps({ task: { ...task } })
    expect(screen.find('.working').exists()).toBe(true)
    await screen.setProps({ task: { ...task, a: 4 } })
    expect(screen.find('.working').exists()).toBe(false)
  })

  it('is worked with the arrow keys and Enter', async () => {
    const { screen } = await open()
    await screen.get('[tabindex="0"]').trigger('keydown', { key: 'ArrowRight' })
    expect(document.activeElement.getAttribute('data-target')).toBe('0:1')
    await screen.get('[tabindex="0"]').trigger('keydown', { key: 'Enter' })
    expect(screen.get('[role=status]').text()).toContain('2 positive and 1 negative')
  })

  it.each([
    [{ step: 0 }, '?'],
    [{ step: 99 }, '1'],
    [{ print: 'blank' }, '___'],
    [{ print: 'solved' }, '1'],
  ])('has nothing to touch with %j', async (props, answer) => {
    const { screen, headline } = await open(props)
    expect(headline()).toBe(`3 + (−2) = ${answer}`)
    expect(screen.findAll('button, [role=button]')).toEqual([])
  })
})
