import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { preview } from 'vite'
import { expect, test } from './fixtures'

const SOURCES =
  'src locales docs public scripts index.html package.json tsconfig.json vite.config.ts'

const bracketed = (text) =>
  typeof text === 'string'
    ? `⟦${text}⟧`
    : Object.fromEntries(Object.entries(text).map(([key, inner]) => [key, bracketed(inner)]))

/** All that a translator does: one folder, here with two whole files and a part of two more. */
function addPseudoLanguage(project) {
  const english = (name) => JSON.parse(readFileSync(`locales/en/${name}.json`, 'utf8'))
  const files = {
    _language: { name: 'Pseudo', codes: ['ceb'] },
    home: bracketed(english('home')),
    cli: bracketed({ help: english('cli').help }),
    games: bracketed(english('games')),
    common: bracketed({ back: english('common').back }),
  }
  mkdirSync(join(project, 'locales/ceb'))
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(project, `locales/ceb/${name}.json`), JSON.stringify(text))
}

test.use({ locale: 'ceb-PH' })

test('a second download builds, and a language is one more folder', async ({ page }) => {
  test.setTimeout(240_000)
  const downloads = mkdtempSync(join(tmpdir(), 'damath-'))
  const project = join(downloads, 'damath-classroom (1)')
  for (const name of SOURCES.split(' ')) cpSync(name, join(project, name), { recursive: true })
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction')
  addPseudoLanguage(project)
  const run = (args, env = {}) =>
    execFileSync(process.execPath, args, {
      cwd: project,
      env: { ...process.env, ...env },
      encoding: 'utf8',
    })
  for (const mode of ['production', 'cli'])
    run(['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'error', '--mode', mode])

  const host = await preview({
    root: project,
    configFile: false,
    build: { outDir: 'dist/app' },
    preview: { host: '127.0.0.1', port: 0 },
  })
  try {
    await page.goto(host.resolvedUrls.local[0])
    await expect(page.locator('html')).toHaveAttribute('lang', 'ceb')
    await page.getByRole('link', { name: '⟦Join a room⟧' }).click()
    await page.getByRole('link', { name: '⟦Back⟧' }).click()

    await test.step('a missing string or file is shown in English', async () => {
      await expect(page.getByText('Damath Classroom', { exact: true })).toBeVisible()
      await page.getByRole('link', { name: '⟦Teacher⟧' }).click()
      await page.getByRole('button', { name: 'New class' }).waitFor()
      await page.goBack()
    })

    await page.getByRole('combobox', { name: '⟦Language⟧' }).selectOption('Filipino')
    await expect(page.locator('html')).toHaveAttribute('lang', 'fil')

    const help = run(['dist/cli/damath.js', '--help'], { DAMATH_LANG: 'ceb' })
    expect(help).toMatch(/^⟦Usage[^]*serve +\w/)
  } finally {
    await host.close()
    rmSync(downloads, { recursive: true })
  }
})
