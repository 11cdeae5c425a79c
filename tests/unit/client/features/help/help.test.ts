// @vitest-environment happy-dom
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { loadGuidePage } from '@/client/features/help/guide'
import HelpScreen from '@/client/features/help/HelpScreen.vue'
import { mountScreen } from '../../../../support/mounting'

const NAMES = readdirSync('docs/guide').map((file) => file.replace('.md', ''))
const all = (pattern, text) => [...text.matchAll(pattern)].map(([, found]) => found)

describe.each(['en', 'fil'])('the guide in %s', (language) => {
  it.each(NAMES)('has every heading and picture that %s points to', async (name) => {
    const { html } = await loadGuidePage(name, language)
    for (const picture of all(/src="([^"]+)"/g, html))
      expect(existsSync(`docs/${picture}`), picture).toBe(true)
    for (const link of all(/href="#\/help\/([^"]*)"/g, html)) {
      const [page, heading] = decodeURI(link).split('#')
      expect(NAMES).toContain(page || 'README')
      if (heading) expect((await loadGuidePage(page, language)).html).toContain(`id="${heading}"`)
    }
    expect(html).toContain('<p>')
  })
})

it('stays under 5,000 words', () => {
  const text = NAMES.map((name) => readFileSync(`docs/guide/${name}.md`, 'utf8')).join('\n')
  expect(text.split(/\s+/).length).toBeLessThan(5000)
})

it.each([
  ['set-up', 'Set up'],
  ['no-such-page', "The teacher's guide"],
])('shows %s under the heading "%s"', async (name, title) => {
  const { screen } = await mountScreen(HelpScreen, { props: { name } })
  await vi.waitFor(() => expect(screen.get('h1').text()).toBe(title))
})
