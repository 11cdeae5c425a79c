import { readdirSync, readFileSync } from 'node:fs'
import { baseCompile } from '@intlify/message-compiler'
import { describe, expect, it } from 'vitest'
import { withOneFullStop } from '@/client/i18n/full-stop'

function flatten(tree, path) {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[`${path}.${key}`, value]] : flatten(value, `${path}.${key}`),
  )
}

const textFiles = (language) =>
  readdirSync(`locales/${language}`).filter((file) => /^[a-z].*\.json$/.test(file))

function textOf(language) {
  return new Map(
    textFiles(language).flatMap((file) =>
      flatten(JSON.parse(readFileSync(`locales/${language}/${file}`, 'utf8')), file.slice(0, -5)),
    ),
  )
}

const [english, filipino] = [textOf('en'), textOf('fil')]
const gaps = (message = '') => [...new Set(message.match(/\{\w+\}/g))].sort()

const source = readdirSync('src', { recursive: true })
  .filter((path) => /\.(ts|vue)$/.test(path))
  .map((path) => readFileSync(`src/${path}`, 'utf8'))
  .join('\n')
const files = textFiles('en').map((file) => file.slice(0, -5))
const KEY = String.raw`(?:${files.join('|')})\.`

describe('the text', () => {
  it.each([
    ['Tira na ni Ana P..', 'Tira na ni Ana P.'],
    ['Sumuko si Niño Jr.. Panalo si Ana P.!', 'Sumuko si Niño Jr. Panalo si Ana P.!'],
    ['Wait... 1..5 a..b', 'Wait... 1..5 a..b'],
  ])('ends a sentence with one full stop: %s', (text, shown) => {
    expect(withOneFullStop(text)).toBe(shown)
  })

  it('has the same keys in English and Filipino', () => {
    expect([...filipino.keys()].sort()).toEqual([...english.keys()].sort())
  })

  it('never says "sum", which children read as addition, outside the released columns', () => {
    const saysSum = ([, message]) => /\bsums?\b/i.test(message.replace(/\{\w+\}/g, ''))
    const messages = [...english].filter(saysSum).map(([, message]) => message)
    expect(messages).toEqual(['Sums right', 'Sums tried'])
  })

  it('has the same gaps to fill in both languages', () => {
    const differing = [...english].filter(
      ([key, message]) => String(gaps(message)) !== String(gaps(filipino.get(key))),
    )
    expect(differing).toEqual([])
  })

  it('has no empty or malformed message', () => {
    const faults = []
    for (const [key, message] of [...english, ...filipino]) {
      if (message.trim() === '') faults.push(key)
      baseCompile(message, { onError: () => faults.push(key) })
    }
    expect(faults).toEqual([])
  })

  it('has every key that the source names', () => {
    const named = [...source.matchAll(/\b(?:t|InputError)\(\s*'([^']+)'/g)].map(([, key]) => key)
    expect(named.length).toBeGreaterThan(20)
    expect(named.filter((key) => !english.has(key))).toEqual([])
  })

  it('has no key that the source could not name', () => {
    const plain = [...source.matchAll(new RegExp(`'(${KEY}[^']+)'`, 'g'))].map(([, key]) => key)
    const built = [...source.matchAll(new RegExp(`\`(${KEY}[^\`]*)\``, 'g'))].map(
      ([, template]) => new RegExp(`^${template.replace(/\$\{.*?\}/g, '.+')}$`),
    )
    const isNamed = (key) => plain.includes(key) || built.some((pattern) => pattern.test(key))
    const inManifest = ['common.appShortName', 'common.tagline']
    expect([...english.keys()].filter((key) => !isNamed(key))).toEqual(inManifest)
  })
})
