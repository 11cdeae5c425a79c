import type { Game } from '../game/game'
import type { ActivityEntry } from './activity'
import { jumpKey, questionKey } from './class-question'
import type { GuestCommandOf, HostCommandOf, RoomRefusal } from './commands'
import { closeAnswers, deadlineOf, MOST_QUESTIONS_KEPT, openAnswers } from './deadlines'
import type { RoomDraft } from './draft'
import { deviceHoldsPerson } from './presence'
import { gameTime } from './referee'
import { peopleOn, personOf, withPerson, type Match } from './room'

/** The games whose players are being asked this very question at their own tables. */
function gamesOwing({ room, games }: RoomDraft, key: string) {
  return room.matches.flatMap((match): { match: Match; game: Game; answererId: string }[] => {
    const game = games.get(match.id)?.game
    const owed = game?.owed[0]
    return game && owed?.kind === 'jump' && jumpKey(game.setup.variant, owed.jump) === key
      ? [{ match, game, answererId: match.players[owed.side].id }]
      : []
  })
}

export function askQuestion(draft: RoomDraft, command: HostCommandOf<'ask'>): void {
  const { room } = draft
  const { activityId: id, source } = command
  if (room.activity?.id === id) return
  const key = questionKey(source)
  const wasShown = !!command.wasShown || !!room.revealedKeys?.includes(key)
  // A try at the table was marked in front of everyone who shares that tablet.
  const markedFor = gamesOwing(draft, key).flatMap(({ game, answererId }) => {
    const deviceId = personOf(room, answererId)?.deviceId
    if (game.tries.length === 0) return []
    return deviceId ? peopleOn(room, deviceId).map((person) => person.id) : answererId
  })
  closeAnswers(draft)
  openAnswers(draft)
  draft.amend({
    activity: { kind: 'question', id, source, revealed: false, answers: [], wasShown, markedFor },
  })
}

/** A table that owes the same score moves on, since its player could now only copy the answer. */
export function revealAnswer(draft: RoomDraft, activityId: string): RoomRefusal | null {
  const { room, context } = draft
  const { activity, revealedKeys = [] } = room
  if (activity?.kind !== 'question' || activity.id !== activityId) return 'notNow'
  if (activity.revealed) return null
  const key = questionKey(activity.source)
  closeAnswers(draft)
  draft.amend({
    activity: { ...activity, revealed: true },
    revealedKeys: [...revealedKeys, key].slice(-MOST_QUESTIONS_KEPT),
  })
  for (const { match, game } of gamesOwing(draft, key))
    draft.append(match.id, [{ type: 'sumClosed', atMs: gameTime(match, game, context.nowMs) }])
  return null
}

/** Gives the id of the person's claim. */
function noteAnswersUnderClaim(draft: RoomDraft, personId: string): string | undefined {
  const { room } = draft
  const claim = personOf(room, personId)?.claim
  if (claim && !claim.hasAnswers)
    draft.amend({
      people: withPerson(room.people, personId, { claim: { ...claim, hasAnswers: true } }),
    })
  return claim?.id
}

/**
 * A person's first answer stands. One that arrives after the question is over stays out of the
 * spread. It is still accepted if it was given before the deadline, so that its tablet may record
 * it, even if that tablet has since given up the name.
 */
export function takeAnswer(
  draft: RoomDraft,
  deviceId: string,
  { activityId, personId, text, atMs = Infinity }: GuestCommandOf<'answer'>,
): RoomRefusal | null {
  const { room } = draft
  const asked =
    room.activity?.kind === 'question' && room.activity.id === activityId ? room.activity : null
  if (asked?.answers.some((given) => given.personId === personId)) return null
  if (!asked || asked.revealed) {
    // A server of the first release may have ended the question, and it kept no deadlines.
    const deadlineMs = deadlineOf(room, activityId) ?? (asked ? -Infinity : Infinity)
    return atMs < deadlineMs ? null : 'notNow'
  }
  if (!deviceHoldsPerson(room, deviceId, personId)) return 'notYours'
  const claimId = noteAnswersUnderClaim(draft, personId)
  draft.amend({ activity: { ...asked, answers: [...asked.answers, { personId, text, claimId }] } })
  return null
}

/** Progress never goes back, so a student on another tablet carries on where they were. */
export function takeProgress(
  draft: RoomDraft,
  { activityId, personId, done, right }: GuestCommandOf<'progress'>,
): RoomRefusal | null {
  const { activity } = draft.room
  if (activity?.kind !== 'drill' || activity.id !== activityId || right > done) return 'notNow'
  if (activity.progress.some((known) => known.personId === personId && known.done >= done))
    return null
  const others = activity.progress.filter((known) => known.personId !== personId)
  const claimId = noteAnswersUnderClaim(draft, personId)
  draft.amend({
    activity: { ...activity, progress: [...others, { personId, done, right, claimId }] },
  })
  return null
}

/**
 * What was done under this claim was the work of `ownerId`, or of nobody. It becomes theirs unless
 * they have begun for themselves, and the student whose name was used starts afresh.
 */
export function reassignActivity(
  draft: RoomDraft,
  claim: { readonly id: string; readonly personId: string },
  ownerId: string | null,
): void {
  const { room } = draft
  const { activity } = room

  function reassigned<Entry extends ActivityEntry>(entries: readonly Entry[]): Entry[] {
    const hasBegun = (entry: ActivityEntry) =>
      entry.personId === ownerId && !('done' in entry && entry.done === 0)
    const entry = entries.find(({ claimId }) => claimId === claim.id)
    const others = entries.filter((other) => other !== entry)
    if (!entry || !ownerId || !personOf(room, ownerId) || others.some(hasBegun)) return others
    const moved = { ...entry, personId: ownerId, claimId: undefined }
    return [...others.filter(({ personId }) => personId !== ownerId), moved]
  }

  const restarts = (personOf(room, claim.personId)?.restarts ?? 0) + 1
  draft.amend({
    people: withPerson(room.people, claim.personId, { restarts }),
    activity:
      activity?.kind === 'drill'
        ? { ...activity, progress: reassigned(activity.progress) }
        : activity && { ...activity, answers: reassigned(activity.answers) },
  })
}
