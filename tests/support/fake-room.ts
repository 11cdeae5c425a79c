import { seededRandom } from '@/core/math/random'
import { RoomDraft } from '@/core/room/draft'
import { actAsGuest } from '@/core/room/guest'
import { actAsHost } from '@/core/room/host'
import { play } from '@/core/room/play'
import { addConnection, removeConnections } from '@/core/room/presence'
import { refereeChange, nextDeadlineMs, referee } from '@/core/room/referee'
import { newRoom } from '@/core/room/room'
import { viewFor } from '@/core/room/view'
import { parsePlan } from '@/core/variants/plan-link'
import { sampleList } from './rooms'

/** A device whose id ends in `-released` runs the first release, which names no version of set. */
const linkOf = (deviceId) => ({
  id: `link-${deviceId}`,
  nodeId: 'node',
  deviceId,
  ...(!deviceId.endsWith('-released') && { setVersion: 'B' }),
})

/** A room on a fake clock, with no server. `query` is that of a `#/play` link. */
export function fakeRoom({ kind = 'class', list = sampleList(6), query = {}, seed = 1 } = {}) {
  const plan = parsePlan(query).value
  const random = seededRandom(seed)
  let ids = 0
  return {
    room: newRoom({ code: 'FHJKLM', kind, hostId: 'host', plan, list }, 0),
    games: new Map(),
    results: [],
    nowMs: 0,
    /** How long the server has been down in all, which the room's clock leaves out. */
    downMs: 0,
    /** The refusal's code, or null. */
    change(act) {
      const wallMs = 1e12 + this.nowMs + this.downMs
      const context = { nowMs: this.nowMs, wallMs, random, newId: () => `g${ids++}` }
      const draft = new RoomDraft(this, context)
      const fault = act(draft)
      if (fault) return fault
      refereeChange(draft, this.room)
      Object.assign(this, { room: draft.room, games: draft.games })
      this.results.push(...draft.results)
      return null
    },
    host(command) {
      return this.change((draft) => actAsHost(draft, command))
    },
    act(deviceId, command) {
      return this.change((draft) => actAsGuest(draft, linkOf(deviceId), command))
    },
    /** Each takes their name on a device that is called after them. */
    join(...personIds) {
      for (const personId of personIds)
        this.act(personId, { type: 'claim', personId, name: personId })
      return this
    },
    drop(deviceId, atMs?) {
      this.change((draft) => removeConnections(draft, (link) => link.deviceId === deviceId, atMs))
    },
    comeBack(deviceId) {
      this.change((draft) => addConnection(draft, linkOf(deviceId)))
    },
    /** The referee is called only when it has asked to be, as on the server. */
    wait(seconds) {
      const untilMs = this.nowMs + seconds * 1000
      while (nextDeadlineMs(this) <= untilMs) {
        this.nowMs = Math.max(this.nowMs, nextDeadlineMs(this))
        this.change(referee)
      }
      this.nowMs = untilMs
    },
    game(index = 0) {
      return this.games.get(this.room.matches[index].id).game
    },
    player(side, index = 0) {
      return this.room.matches[index].players[side].id
    },
    play(deviceId, command, more = {}) {
      const gameId = more.gameId ?? this.room.matches[0].id
      const afterSeq = this.games.get(gameId).log.length
      return this.change((draft) =>
        play(draft, deviceId, { gameId, commandId: `c${ids++}`, afterSeq, command, ...more }),
      )
    },
    view(deviceId) {
      return viewFor(this.room, deviceId)
    },
  }
}
