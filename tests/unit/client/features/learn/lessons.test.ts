import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { RULE_EXERCISES } from '@/client/features/learn/lessons'
import { totalsOf } from '@/core/game/ending'
import { writeMove } from '@/core/rules/moves'
import { table } from '../../../../support/games'

const textOf = (file) => JSON.parse(readFileSync(`locales/en/${file}.json`, 'utf8'))
const tableOf = ({ variant, position }) => table({ variant, position })
const damath = (name) => tableOf(RULE_EXERCISES.damath.find((exercise) => exercise.name === name))

describe.each(Object.entries(RULE_EXERCISES))('the %s lesson', (family, exercises) => {
  it('has words for each exercise', () => {
    expect(Object.keys(textOf('learn')[family])).toEqual([
      'title',
      ...exercises.map(({ name }) => name),
    ])
  })

  it.each(exercises.filter(({ script }) => script))(
    'can play $name, with only forced replies',
    (exercise) => {
      const played = tableOf(exercise)
      for (const [index, move] of exercise.script.entries()) {
        const legal = played.game.legal.map(writeMove)
        expect(legal).toEqual(index % 2 === 0 ? expect.arrayContaining([move]) : [move])
        played.play(move)
      }
    },
  )
})

describe('the scores that the lesson quotes', () => {
  it('are those of its positions', () => {
    expect(
      ['43x25', '43x65'].map((move) => String(damath('operator').play(move).game.banked.a)),
    ).toEqual(['12', '4'])
    expect(String(totalsOf(damath('tally').play('32x54').game).a)).toBe('16')
    expect(String(totalsOf(damath('damaLeft').play('32x54').game).a)).toBe('20')
    const { a, b } = damath('force').play('54-45', '56x34', '23x45').game.banked
    expect([a, b].map(String)).toEqual(['45', '1'])
    expect(damath('chain').game.legal.map(writeMove)).toEqual(['10x32x54'])
  })
})
