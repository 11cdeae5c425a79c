// @vitest-environment happy-dom
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { loadGuidePage } from '@/client/features/help/guide'
import HelpScreen from '@/client/features/help/HelpScreen.vue'
import { mountScreen } from '../../../../support/mounting'

const NAMES = readdirSync('docs/guide').map((file) => file.replace('.md', ''))
const all = (pattern, text) => [...text.matchAll(pattern)].map(([, found]) => found)
const FOLDERS = { en: 'docs/guide', fil: 'locales/fil/guide' }
const WINDOWS_LABELS = ['More info', 'Run anyway', 'Allow', 'Change settings']
/** The language button names the other language. */
const LANGUAGE_BUTTON = { en: 'Filipino', fil: 'English' }

const stringsIn = (value) =>
  typeof value === 'string' ? value.split(' | ') : Object.values(value).flatMap(stringsIn)

/** The guide writes a gap in a label, such as `{number}`, as a number or as "…". */
const withPlainGaps = (label) => label.replace(/\{\w+\}|\d+/g, '…')

function screenTextIn(language) {
  const texts = readdirSync(`locales/${language}`)
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => stringsIn(JSON.parse(readFileSync(`locales/${language}/${file}`, 'utf8'))))
  return new Set([...texts.map(withPlainGaps), ...WINDOWS_LABELS, LANGUAGE_BUTTON[language]])
}

it('has a Filipino file for every page', () => {
  expect(readdirSync(FOLDERS.fil)).toEqual(readdirSync(FOLDERS.en))
})

describe.each(['en', 'fil'])('the guide in %s', (language) => {
  const screenText = screenTextIn(language)

  it.each(NAMES)('has only words from the screens in bold in %s', (name) => {
    const labels = all(/\*\*(.+?)\*\*/g, readFileSync(`${FOLDERS[language]}/${name}.md`, 'utf8'))
    expect(labels).not.toEqual([])
    expect(labels.filter((label) => !screenText.has(withPlainGaps(label)))).toEqual([])
  })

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
