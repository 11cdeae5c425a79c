import { bestDrawn } from '../drills/levels/drawing'
import { LEVELS, type Level } from '../drills/levels/level'
import { grouped } from '../grouped'
import { seededRandom } from '../math/random'
import type { DamathVariantId } from '../variants/variants'
import { blueprintOf } from './blueprint'
import { drawDraft, hasZero, itemOf, draftKeyOf, shapeOf } from './drafts'
import type { Item } from './item'
import { answerWithMistake, wrongAnswersOf } from './judge'
import type { ItemMistake } from './mistakes'
import { objectivesOf, type ObjectiveId } from './objectives'
import { quizKeyOf, TEST_FORMS, TEST_STAGES, type Quiz, type QuizOf } from './quiz'
import { itemsOfSet } from './set-items'
import type { Draft } from './sources'

const CHECK_LEVELS = [1, 1, 2, 2, 3] as const

/** What counts against a candidate question. Each outweighs all those below it. */
const PENALTY = { repeat: 1e6, hidesMistake: 1e4, secondZero: 1e3, eachOfItsShape: 1 }
const SEARCH = { wanted: 12, draws: 12 }
const LONG_SEARCH = { wanted: 600, draws: 600 }

const MOST_REMEMBERED = 64

/** Keeps the latest results, since a screen asks for the same quiz many times. */
function remembering<Value>() {
  const values = new Map<string, Value>()
  return (key: string, make: () => Value): Value => {
    const value = values.get(key) ?? make()
    values.delete(key)
    values.set(key, value)
    const [oldest = key] = values.keys()
    if (values.size > MOST_REMEMBERED) values.delete(oldest)
    return value
  }
}

const shows = (item: Item, mistake: ItemMistake) => answerWithMistake(item, mistake) !== undefined

/** One item at each of these levels, with no repeats, and as many patterns of signs as can be found. */
function itemsAt(
  objective: ObjectiveId,
  levels: readonly Level[],
  seed: number,
  mistake?: ItemMistake,
): Item[] {
  const random = seededRandom(seed)
  const earlier: Draft[] = []
  return levels.map((asked) => {
    const [keys, shapes] = [new Set(earlier.map(draftKeyOf)), earlier.map(shapeOf)]
    const drawAt = (level: Level) => {
      const draft = drawDraft(objective, level, random)
      // Only a whole item shows which mistakes it can reveal.
      return { draft, level, item: mistake && itemOf(draft, objective, level, random) }
    }
    const penaltyOf = ({ draft, item }: ReturnType<typeof drawAt>) =>
      Number(keys.has(draftKeyOf(draft))) * PENALTY.repeat +
      Number(!!mistake && !!item && !shows(item, mistake)) * PENALTY.hidesMistake +
      Number(hasZero(draft) && earlier.slice(-9).some(hasZero)) * PENALTY.secondZero +
      shapes.filter((shape) => shape === shapeOf(draft)).length * PENALTY.eachOfItsShape

    let best = bestDrawn(() => drawAt(asked), penaltyOf, SEARCH) ?? drawAt(asked)
    // A narrow level can run out of questions, and then borrows from the others.
    const isRepeat = (drawn: typeof best) => Number(keys.has(draftKeyOf(drawn.draft)))
    for (const level of [asked, ...LEVELS]) {
      if (isRepeat(best)) best = bestDrawn(() => drawAt(level), isRepeat, LONG_SEARCH) ?? best
    }
    earlier.push(best.draft)
    return best.item ?? itemOf(best.draft, objective, best.level, random)
  })
}

function itemsOfPractice({ objective, count, seed, level, mistake }: QuizOf<'practice'>): Item[] {
  const levels = Array.from(
    { length: count },
    (_, index) => level ?? LEVELS[Math.floor((index * LEVELS.length) / count)] ?? 1,
  )
  return itemsAt(objective, levels, seed, mistake)
}

const rememberBlueprint = remembering<ReturnType<typeof blueprintOf>>()

function itemsOfTest({ variant, seed, stage, form }: QuizOf<'test'>): Item[] {
  const paper = TEST_STAGES.indexOf(stage) * TEST_FORMS + form
  const random = seededRandom(seed + paper)
  const slots = rememberBlueprint(`${variant} ${seed}`, () => blueprintOf(variant, seed))
  return slots.flatMap(({ objective, level, drafts }) =>
    drafts.slice(paper, paper + 1).map((draft) => itemOf(draft, objective, level, random)),
  )
}

const rememberItems = remembering<readonly Item[]>()

/** A quiz's questions. They are the same on every device and in every version. */
export function itemsOf(quiz: Quiz): readonly Item[] {
  return rememberItems(quizKeyOf(quiz), () => {
    if (quiz.kind === 'set') return itemsOfSet(quiz)
    if (quiz.kind === 'test') return itemsOfTest(quiz)
    if (quiz.kind === 'practice') return itemsOfPractice(quiz)
    return itemsAt(quiz.objective, CHECK_LEVELS, quiz.seed)
  })
}

const SAMPLE_LEVELS = LEVELS.flatMap((level) => Array<Level>(8).fill(level))
const rememberMistakes = remembering<ItemMistake[]>()

/** The mistakes that an objective's questions can show, from the one that most of them show. */
export function mistakesOfObjective(objective: ObjectiveId): readonly ItemMistake[] {
  return rememberMistakes(objective, () => {
    const shown = itemsAt(objective, SAMPLE_LEVELS, 0).flatMap(wrongAnswersOf)
    return [...grouped(shown, ({ mistake }) => mistake)]
      .sort(([, one], [, other]) => other.length - one.length)
      .map(([mistake]) => mistake)
  })
}

/** The objectives of a unit in which this mistake can be made, in teaching order. */
export const objectivesWith = (mistake: ItemMistake, variant: DamathVariantId): ObjectiveId[] =>
  objectivesOf(variant).filter((objective) => mistakesOfObjective(objective).includes(mistake))

export interface MistakeExample {
  readonly item: Item
  readonly given: string
}

/** The first of these questions that can show the mistake, and the answer that it gives. */
export function exampleAmong(items: readonly Item[], mistake: ItemMistake): MistakeExample | null {
  for (const item of items) {
    const given = answerWithMistake(item, mistake)
    if (given !== undefined) return { item, given }
  }
  return null
}

/** A short search for an easy example, which can miss a mistake that few questions show. */
export function quickExampleOf(
  objective: ObjectiveId,
  mistake: ItemMistake,
  seed: number,
): MistakeExample | null {
  for (const level of LEVELS) {
    const aimed = itemsOf({ kind: 'practice', objective, count: 1, seed, level, mistake })
    const example = exampleAmong(aimed, mistake)
    if (example) return example
  }
  return null
}

/** An example of any of an objective's mistakes, since a rare one is still in the sample that found it. */
export const exampleOf = (
  objective: ObjectiveId,
  mistake: ItemMistake,
  seed = 0,
): MistakeExample | null =>
  quickExampleOf(objective, mistake, seed) ??
  exampleAmong(itemsAt(objective, SAMPLE_LEVELS, 0), mistake)
