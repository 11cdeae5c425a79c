import { computed, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { useVerdictWords } from '@/client/components/sums/verdict-words'
import { SKIPPED, type ItemTry } from '@/core/quiz/answer'
import { triesAtItem, type Item } from '@/core/quiz/item'
import { isItemQuery, isMark, judgeItem, mistakeOf, type ItemVerdict } from '@/core/quiz/judge'
import type { QuizMode } from '@/core/quiz/quiz'
import { ruleHintOf } from '@/core/sums/steps/steps'
import { afterErase, afterKey, LONGEST_ANSWER } from '@/core/sums/typing'
import { useItemWords } from './item-words'

/** These reasons for sending an answer back say that it is close, which a test must not. */
const NEARLY_RIGHT = ['twoPlaces', 'cutOff', 'roundLast', 'keepRoot', 'wholeOnly', 'hundredthsOnly']

/** What a learner has entered for one item, their tries, and what the app last said about them. */
export function useItemEntry(item: Item, mode: QuizMode, onTry: (tried: ItemTry) => void) {
  const { t } = useI18n()
  const [itemWords, verdictWords] = [useItemWords(), useVerdictWords()]

  const text = ref('')
  const tries = shallowRef<readonly ItemTry[]>([])
  const verdict = shallowRef<ItemVerdict>()
  const isHinted = ref(false)
  /** The entry is still the answer that was marked, and the next key starts afresh. */
  const isMarked = ref(false)

  const isRight = computed(() => tries.value.some(({ right }) => right))
  const isOver = computed(() => isRight.value || tries.value.length >= triesAtItem(item, mode))

  function edit(entered: string): void {
    if (entered.length > LONGEST_ANSWER) verdict.value = { kind: 'query', query: 'tooLong' }
    else {
      text.value = entered
      isMarked.value = false
      if (verdict.value && !isMark(verdict.value)) verdict.value = undefined
    }
  }

  function record(given: string, marked: ItemVerdict): void {
    const right = marked.kind === 'right'
    const tried = { given, right, mistake: mistakeOf(marked), helped: isHinted.value }
    tries.value = [...tries.value, tried]
    isMarked.value = true
    onTry(tried)
  }

  function check(given = text.value): void {
    // A second tap on Check must not spend the second try on the same answer.
    if (isMarked.value || isOver.value) return
    text.value = given
    verdict.value = judgeItem(item, given)
    if (isMark(verdict.value)) record(given.trim(), verdict.value)
  }

  function skip(): void {
    if (!isOver.value) record(SKIPPED, { kind: 'wrong', fits: [] })
  }

  function hint(): void {
    isHinted.value = true
    verdict.value = undefined
  }

  function hintWords(): string | null {
    if (item.kind === 'concept')
      return item.working[0] ? t(`quiz.rule.${item.working[0].rule}`) : null
    if (!('sum' in item.question)) return null
    const { rule, details = {} } = ruleHintOf(item.question.sum, item.system.style)
    return t(`sums.rule.${rule}`, details)
  }

  function wordsFor(said: ItemVerdict) {
    const facts = { score: item.answer, isLastTry: isOver.value }
    if (said.kind === 'comma') return verdictWords.words(said, facts)
    if (said.kind === 'query') {
      const { query } = said
      if (isItemQuery(query)) return { tone: 'info' as const, text: t(`quiz.query.${query}`) }
      if (mode === 'test' && NEARLY_RIGHT.includes(query))
        return { tone: 'info' as const, text: t('quiz.query.exact') }
      return verdictWords.words({ kind: 'query', query }, facts)
    }
    if (mode === 'test') return null
    if (said.kind === 'right') return verdictWords.words(said, facts)
    const mistake = mistakeOf(said)
    if (mistake)
      return { tone: 'bad' as const, text: `${t('sums.notYet')} ${itemWords.advice(mistake)}` }
    return verdictWords.words({ kind: 'wrong', fits: [] }, facts)
  }

  /** Null until there is something to say. */
  const message = computed(() => {
    if (verdict.value) return wordsFor(verdict.value)
    const hinted = isHinted.value && hintWords()
    return hinted ? { tone: 'info' as const, text: hinted } : null
  })

  return {
    text,
    tries,
    isRight,
    isOver,
    message,
    edit,
    check,
    skip,
    hint,
    canHint: computed(() => mode === 'practice' && tries.value.length === 0 && !!hintWords()),
    isMarkedWrong: computed(() => mode !== 'test' && isMarked.value && !isRight.value),
    spellings: computed(() => (verdict.value?.kind === 'comma' ? verdict.value.spellings : null)),
    type: (key: string) => edit(afterKey(isMarked.value ? '' : text.value, key)),
    erase: () => edit(afterErase(text.value)),
  }
}
