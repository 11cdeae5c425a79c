import { markRaw, watch } from 'vue'
import { createI18n, type LocaleMessageValue, type VueMessageType } from 'vue-i18n'
import { withOneFullStop } from '../ui/full-stop'
import { usePreferences, type Language } from './preferences'

type Text = Record<string, LocaleMessageValue<VueMessageType>>

// Each file in locales/ holds the keys under its own name. The first screen's English comes with
// the app, and the rest load with the routes that name them.
const atHand = import.meta.glob<Text>('/locales/en/{common,home}.json', {
  eager: true,
  import: 'default',
})
const onDemand = import.meta.glob<Text>(
  ['/locales/*/*.json', '!**/en/{common,home}.json', '!**/cli.json'],
  {
    import: 'default',
  },
)

export const i18n = createI18n({
  legacy: false,
  globalInjection: false,
  messages: { en: {}, fil: {} },
  postTranslation: (text) => (typeof text === 'string' ? withOneFullStop(text) : text),
  missing: (language, key) => console.error(`Missing text: ${language} ${key}`),
})

const wanted = new Set(['common', 'home'])

async function load(language: Language): Promise<void> {
  const loaded: Record<string, Text> = i18n.global.getLocaleMessage(language)
  const names = [...wanted].filter((name) => !(name in loaded))
  await Promise.all(
    names.map(async (name) => {
      const path = `/locales/${language}/${name}.json`
      const text = atHand[path] ?? (await onDemand[path]?.())
      // `mergeLocaleMessage` would copy every message, and Vue would then watch each part of each.
      if (text) loaded[name] = markRaw(text)
    }),
  )
}

/** Loads these files of text, and shows the chosen language once all of its text is here. */
export async function showText(names: readonly string[] = []): Promise<void> {
  for (const name of names) wanted.add(name)
  const preferences = usePreferences()
  const { language } = preferences
  await load(language)
  if (language !== preferences.language) return showText()
  i18n.global.locale.value = document.documentElement.lang = language
}

export function followLanguage(): void {
  const preferences = usePreferences()
  watch(
    () => preferences.language,
    () => showText(),
  )
}
