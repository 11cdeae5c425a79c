import { readdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'

const STATIC_IMPORT = /(?:from|import) ?"\.\/([\w-]+\.js)"/g

it('has no files that import each other, since what they do would depend on which runs first', () => {
  const scripts = readdirSync('dist/app/assets').filter((name) => name.endsWith('.js'))
  const importsOf = (name) =>
    [...readFileSync(`dist/app/assets/${name}`, 'utf8').matchAll(STATIC_IMPORT)].map(([, to]) => to)
  let left = new Map(scripts.map((name) => [name, importsOf(name)]))
  expect([...left.values()].flat().length).toBeGreaterThan(scripts.length)

  // Each pass drops the files that import none of those left. Only a cycle can never be dropped.
  for (let before = Infinity; left.size < before;) {
    before = left.size
    left = new Map([...left].filter(([, imports]) => imports.some((to) => left.has(to))))
  }
  expect([...left.keys()]).toEqual([])
})
