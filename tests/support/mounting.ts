import { readdirSync, readFileSync } from 'node:fs'
import { flushPromises, mount } from '@vue/test-utils'
import { createPinia, setActivePinia } from 'pinia'
import { onTestFinished, vi } from 'vitest'
import { createI18n } from 'vue-i18n'
import { createMemoryHistory, createRouter } from 'vue-router'

const messagesIn = (language) =>
  Object.fromEntries(
    readdirSync(`locales/${language}`)
      .filter((file) => file.endsWith('.json'))
      .map((file) => [
        file.slice(0, -'.json'.length),
        JSON.parse(readFileSync(`locales/${language}/${file}`, 'utf8')),
      ]),
  )

/** Fresh stores, as after a reload. Call it before mounting to set a store up. */
export function newStores() {
  const pinia = createPinia()
  setActivePinia(pinia)
  return pinia
}

/**
 * Mounts a component with the app's real text, stores and a router, until the test ends. The test's
 * file begins with `// @vitest-environment happy-dom`. Other options go to `mount`.
 */
export async function mountScreen(
  component,
  { at = '/', language = 'en', pinia = newStores(), routes = [], global = {}, ...options } = {},
) {
  // A screen that asks its server finds none, unless the test has put its own mock in place.
  if (!vi.isMockFunction(fetch))
    vi.stubGlobal(
      'fetch',
      vi.fn(async () => new Response(null, { status: 404 })),
    )
  const router = createRouter({
    history: createMemoryHistory(),
    routes: [...routes, { path: '/:rest(.*)*', component: { render: () => null } }],
  })
  await router.push(at)
  const i18n = createI18n({
    legacy: false,
    locale: language,
    messages: { [language]: messagesIn(language) },
    missing: (_, key) => {
      throw new Error(`Missing text: ${key}`)
    },
  })
  const screen = mount(component, {
    attachTo: document.body,
    ...options,
    global: { ...global, plugins: [pinia, router, i18n] },
  })
  onTestFinished(() => screen.exists() && screen.unmount())
  await flushPromises()

  /** The button or link with this text, if there is one. */
  const button = (name) => screen.findAll('button, a').find((each) => each.text() === name)
  async function tap(name) {
    if (!button(name)) throw new Error(`There is no "${name}" in: ${screen.text()}`)
    await button(name).trigger('click')
    await flushPromises()
  }
  return { screen, router, button, tap }
}
