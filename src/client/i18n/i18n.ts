import { markRaw, watch } from 'vue'
import { createI18n, type LocaleMessageValue, type VueMessageType } from 'vue-i18n'
import { FALLBACK_LANGUAGE } from '@/core/language'
import { withOneFullStop } from './full-stop'
import { LANGUAGES } from './languages'

type Text = Record<string, LocaleMessageValue<VueMessageType>>

// Each file in locales/ holds the keys under its own name. The first screen's English comes with
// the app, and every other file is fetched when some code that uses it has loaded.
const bundled = import.meta.glob<Text>('/locales/en/{common,home,learners}.json', {
  eager: true,
  import: 'default',
})
const onDemand = import.meta.glob<Text>(
  ['/locales/*/[a-z]*.json', '!**/en/{common,home,learners}.json', '!**/cli.json'],
  { import: 'default' },
)

export const i18n = createI18n({
  legacy: false,
  globalInjection: false,
  locale: FALLBACK_LANGUAGE,
  messages: Object.fromEntries([...LANGUAGES.keys()].map((language) => [language, {}])),
  postTranslation: (text) => (typeof text === 'string' ? withOneFullStop(text) : text),
  missing: (language, key) => console.error(`Missing text: ${language} ${key}`),
})

const required = new Set<string>()
let chosenLanguage = FALLBACK_LANGUAGE

/** The build adds a call of this to each module that names keys. See `scripts/text-plugins.js`. */
export function requireText(names: readonly string[]): void {
  for (const name of names) required.add(name)
}

async function readFile(language: string, name: string): Promise<Text | undefined> {
  const path = `/locales/${language}/${name}.json`
  return bundled[path] ?? onDemand[path]?.()
}

/** Fetches the text of all the code that has loaded, in any language. */
export async function loadTextIn(language: string): Promise<void> {
  const loaded: Record<string, Text> = i18n.global.getLocaleMessage(language)
  const names = [...required].filter((name) => !(name in loaded))
  await Promise.all(
    names.map(async (name) => {
      const text = (await readFile(language, name)) ?? (await readFile(FALLBACK_LANGUAGE, name))
      // `mergeLocaleMessage` would copy every message, and Vue would then watch each part of each.
      if (text) loaded[name] = markRaw(text)
    }),
  )
}

/** Fetches the text of all the code that has loaded, and then shows the chosen language. */
export async function loadText(): Promise<void> {
  const [language, count] = [chosenLanguage, required.size]
  await loadTextIn(language)
  if (language !== chosenLanguage || count !== required.size) return loadText()
  i18n.global.locale.value = language
  // Setting this restyles the whole page, even if it is set to what it was.
  if (document.documentElement.lang !== language) document.documentElement.lang = language
}

export function followLanguage(language: () => string): void {
  watch(
    language,
    (chosen) => {
      chosenLanguage = chosen
      void loadText()
    },
    { immediate: true },
  )
}
