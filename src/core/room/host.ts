import type { GameEvent } from '../game/events'
import { askQuestion, revealAnswer } from './activity-commands'
import type { HostCommand, HostCommandOf, RoomRefusal } from './commands'
import { closeAnswers } from './deadlines'
import type { RoomDraft } from './draft'
import { freeName, removeDevice, setLock, setNames, settleClaim } from './names'
import { gameTime } from './referee'
import { reseat } from './reseat'
import { isPlaying, type Room } from './room'
import { pairAll, pairTables } from './seating'
import { sendToBack } from './table'

const ONLY_IN: Partial<Record<HostCommand['type'], Room['kind']>> = {
  pairAll: 'class',
  pairTables: 'class',
  reseat: 'class',
  ask: 'class',
  sendDrill: 'class',
  unseat: 'table',
  restChampion: 'table',
  setVoice: 'table',
}

/** What only the host may do. Each command can be repeated with no further effect. */
export function actAsHost(draft: RoomDraft, command: HostCommand): RoomRefusal | null {
  const { room } = draft
  if ((ONLY_IN[command.type] ?? room.kind) !== room.kind) return 'notNow'
  const amend = (changes: Partial<Room>) => {
    draft.amend(changes)
    return null
  }

  switch (command.type) {
    case 'setPlan':
      return amend({ plan: command.plan })
    case 'setNames':
      return setNames(draft, command.list)
    case 'lock':
      setLock(draft, command.on)
      return null
    case 'pause':
      return amend({ paused: command.on })
    case 'free':
      freeName(draft, command)
      return null
    case 'settleClaim':
      settleClaim(draft, command)
      return null
    case 'remove':
      removeDevice(draft, command.personId)
      return null
    case 'pairAll':
      return pairAll(draft, command)
    case 'pairTables':
      return pairTables(draft, command)
    case 'reseat':
      reseat(draft)
      return null
    case 'rule':
      return rule(draft, command)
    case 'cancel':
      return amend({ matches: room.matches.filter(({ id }) => id !== command.gameId) })
    case 'ask':
      askQuestion(draft, command)
      return null
    case 'reveal':
      return revealAnswer(draft, command.activityId)
    case 'sendDrill': {
      const { activityId: id, code } = command
      if (room.activity?.id === id) return null
      closeAnswers(draft)
      return amend({ activity: { kind: 'drill', id, code, progress: [] } })
    }
    case 'endActivity':
      if (room.activity?.id !== command.activityId) return null
      closeAnswers(draft)
      return amend({ activity: null })
    case 'unseat': {
      const { personId } = command
      if (isPlaying(room, personId)) return 'stillPlaying'
      if (!room.table.queue.includes(personId)) return null
      return amend({ table: sendToBack(room.table, personId) })
    }
    case 'skipSums':
      return skipSums(draft, command)
    case 'restChampion':
      return amend({ table: { ...room.table, restsChampion: command.on } })
    case 'setVoice': {
      const { on, quietWatchers } = command
      return amend({ voice: { on, quietWatchers, peers: on ? room.voice.peers : [] } })
    }
  }
}

function rule(draft: RoomDraft, { gameId, ruling }: HostCommandOf<'rule'>): RoomRefusal | null {
  const match = draft.room.matches.find(({ id }) => id === gameId)
  const game = draft.games.get(gameId)?.game
  if (!match || !game) return 'noSuchGame'
  if (game.result) return null
  if (ruling === 'count' && !game.setup.scoreRules) return 'notNow'
  const atMs = gameTime(match, game, draft.context.nowMs)
  const event: GameEvent =
    ruling === 'count'
      ? { type: 'countedUp', atMs }
      : { type: 'awarded', atMs, ending: 'ruled', winner: ruling }
  draft.append(gameId, [event])
  return null
}

/** Skips the scores that a finished game still owes, so that its result can be shown. */
function skipSums(draft: RoomDraft, { gameId }: HostCommandOf<'skipSums'>): RoomRefusal | null {
  const match = draft.room.matches.find(({ id }) => id === gameId)
  const game = draft.games.get(gameId)?.game
  if (!match || !game) return null
  if (!game.result) return 'stillPlaying'
  const atMs = gameTime(match, game, draft.context.nowMs)
  const events = game.owed.map((): GameEvent => ({ type: 'sumClosed', atMs }))
  if (events.length > 0) draft.append(gameId, events)
  return null
}
