import { EventEmitter } from 'node:events'
import { flushPromises } from '@vue/test-utils'
import { computed, onScopeDispose, ref, shallowRef } from 'vue'
import { accept, refuse } from '@/core/outcome'

// A stand-in for `components/room/room-context`, over a `fakeRoom`. A test puts it in place with
// vi.mock('@/client/components/room/room-context', () => import('…/support/fake-room-context')).

let current

/** Makes this device the one that the next mounted screen runs on. */
export function connectDevice(fake, deviceId) {
  const stateNow = () => ({
    isOnline: true,
    closedReason: null,
    enterReply: { addresses: [] },
    view: JSON.parse(JSON.stringify(fake.view(deviceId))),
    games: new Map([...fake.games].map(([id, live]) => [id, { ...live, isSending: false }])),
  })
  const connectionState = shallowRef(stateNow())
  const view = computed(() => connectionState.value.view)
  const nowMs = ref(fake.nowMs)
  const refusal = ref()
  const sent = []
  let outage = Promise.resolve()
  let endOutage

  function receive() {
    nowMs.value = fake.nowMs
    connectionState.value = stateNow()
  }
  async function request(command, carryOut) {
    sent.push(command)
    await outage
    const code = carryOut()
    receive()
    return code ? refuse(code) : accept(null)
  }
  const client = {
    get nowMs() {
      return nowMs.value
    },
    act: (command) => request(command, () => fake.act(deviceId, command)),
    host: (command) => request(command, () => fake.host(command)),
    play(gameId, command) {
      void request(command, () => fake.play(deviceId, command, { gameId }))
      return accept(null)
    },
    connection: { socket: new EventEmitter() },
    sync: () => outage.then(receive),
  }
  const noting = (send) => async (command) => {
    const reply = await send(command)
    refusal.value = reply.code
    return reply.ok
  }
  const credentials = {
    role: deviceId === 'host' ? 'host' : 'guest',
    code: fake.room.code,
    token: deviceId,
    server: 'http://localhost/',
  }

  current = {
    client,
    connectionState,
    view,
    nowMs,
    refusal,
    credentials,
    sent,
    status: ref({}),
    mine: computed(() => view.value.people.filter(({ mine }) => mine)),
    nameOf: (personId) => view.value.people.find(({ id }) => id === personId)?.name ?? '',
    act: noting(client.act),
    host: noting(client.host),
    saveFault: ref(),
    enter() {
      fake.comeBack(deviceId)
      receive()
      onScopeDispose(() => fake.drop(deviceId))
    },
    /** Sends the device the room as it now is. */
    async refresh() {
      receive()
      await flushPromises()
    },
    /** Nothing gets through until `restore`, and the device does not notice. */
    stall() {
      outage = new Promise((resolve) => (endOutage = resolve))
    },
    async restore() {
      endOutage()
      await flushPromises()
    },
  }
  return current
}

export const useRoom = () => current

export function provideRoom() {
  current.enter()
  return current
}
