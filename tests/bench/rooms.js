// A move's round trip with many live games on one node, beside a bare echo with one durable insert.
// Both get the same sockets, messages and rate, in alternating spells, all on loopback.
import { execFileSync, fork } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { io } from 'socket.io-client'
import { startServer } from '../support/server.js'
import { quantile } from './quantile.js'

const GAMES_A_ROOM = 22
/** Far quicker than children play. */
const MOVE_EVERY_MS = 3000
const MOVES_A_SPELL = 5
const SPELLS = 4
const HEARTBEAT_MS = 15_000
const MOST_BYTES = 400
const MOST_TIMES_ECHO = 3
/** A WebSocket frame's header, and Engine.IO's one character. */
const FRAME_BYTES = 5

const PLAN = {
  variant: 'integer',
  options: { damaTakesDama: 2, quotients: 'exact', differences: 'signed', liftTaken: 'afterMove' },
  strict: false,
  clock: 'timed',
  gameMinutes: 20,
  moveSeconds: 60,
  sums: 'app',
  clocksRunDuringSums: false,
  calculator: false,
}

const SCRIPTS = readFileSync(
  new URL('../fixtures/conformance/random.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  // Every Damath variant moves alike, so any of their games from the usual start will do.
  .filter(({ options, position }) => options?.liftTaken === 'afterMove' && !position)
  .map(({ moves }) => moves)
  .filter(({ length }) => length > (SPELLS + 1) * MOVES_A_SPELL)

/** Spreads turns evenly over a period, with the rooms mixed as independent classes would be. */
const phaseOf = (index) => (index * (Math.sqrt(5) - 1) * 0.5) % 1
const residentMb = ({ pid }) => Number(execFileSync('ps', ['-o', 'rss=', '-p', pid])) / 1024

async function connect(url, sockets) {
  const socket = io(url, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth: { protocol: 1 },
  })
  sockets.push(socket)
  await once(socket, 'connect')
  socket.bytes = 0
  socket.io.engine.on('data', (text) => (socket.bytes += Buffer.byteLength(text) + FRAME_BYTES))
  return socket
}

async function ask(socket, request) {
  const answer = await socket.timeout(30_000).emitWithAck('ask', request)
  if (answer.ok === false) throw new Error(`${request.type} was refused: ${answer.code}`)
  return answer.value
}

/** A class room whose teacher watches every board. */
async function fillRoom(url, count, sockets) {
  const names = Array.from({ length: 2 * count }, (_, n) => ({
    id: randomUUID().slice(0, 16),
    name: `Student ${n}`,
  }))
  const [host, token] = [await connect(url, sockets), randomUUID()]
  const list = { classId: 'sample', title: 'Sample class', names }
  const { code } = await ask(host, { type: 'open', token, kind: 'class', plan: PLAN, list })
  await ask(host, { type: 'enter', code, token, known: [] })
  const seats = new Map()
  await Promise.all(
    names.map(async ({ id }) => {
      seats.set(id, await connect(url, sockets))
      await ask(seats.get(id), { type: 'enter', code, token: randomUUID(), known: [] })
      await ask(seats.get(id), { type: 'act', command: { type: 'claim', personId: id } })
    }),
  )
  const matches = new Promise((resolve) =>
    host.on('view', (view) => view.matches.length > 0 && resolve(view.matches)),
  )
  await ask(host, { type: 'host', command: { type: 'pairAll' } })
  const games = (await matches).map(({ id, players }) => ({
    id,
    seq: 1,
    seats: [seats.get(players.a.id), seats.get(players.b.id)],
  }))
  host.games = games
  for (const game of games) for (const seat of game.seats) seat.games = [game]
  return games
}

/** Each game moves at its own appointed times, so a slow answer delays no other. */
async function spell(games) {
  const start = performance.now()
  const times = []
  await Promise.all(
    games.map(async (game, index) => {
      for (let made = 0; made < MOVES_A_SPELL; made++) {
        await sleep(start + (made + phaseOf(index)) * MOVE_EVERY_MS - performance.now())
        const command = { type: 'move', move: SCRIPTS[index % SCRIPTS.length][game.seq - 1] }
        const request = {
          type: 'play',
          gameId: game.id,
          commandId: randomUUID().slice(0, 16),
          afterSeq: game.seq,
          command,
        }
        const sent = performance.now()
        await ask(game.seats[(game.seq - 1) % 2], request)
        times.push(performance.now() - sent)
        game.seq++
      }
    }),
  )
  return times
}

/** As the app does, every client asks once in 15 seconds whether it has missed anything. */
function heartbeats(sockets) {
  const known = ({ games }) => games.map(({ id, seq }) => ({ gameId: id, seq }))
  return Promise.all(
    sockets.map(async (socket, index) => {
      await sleep(phaseOf(index) * HEARTBEAT_MS)
      await ask(socket, { type: 'sync', known: known(socket) })
    }),
  )
}

async function measure(count) {
  const server = await startServer()
  const echo = fork(new URL('echo-server.js', import.meta.url), [server.data])
  const [sockets, echoSockets] = [[], []]
  try {
    const echoUrl = `http://127.0.0.1:${(await once(echo, 'message'))[0]}`
    const idleMb = residentMb(server.process)
    const [games, echoGames] = [[], []]
    while (games.length < count)
      games.push(
        ...(await fillRoom(server.url, Math.min(GAMES_A_ROOM, count - games.length), sockets)),
      )
    for (const { id } of games) {
      echoGames.push({
        id,
        seq: 1,
        seats: [await connect(echoUrl, echoSockets), await connect(echoUrl, echoSockets)],
      })
    }

    // The first spell of each warms the compiler up, and is not counted.
    await Promise.all([spell(games), spell(echoGames)])
    for (const socket of sockets) socket.bytes = 0
    const [ours, echoes] = [[], []]
    for (let done = 0; done < SPELLS; done++) {
      echoes.push(...(await spell(echoGames)))
      ours.push(...(await Promise.all([spell(games), heartbeats(sockets)]))[0])
    }
    const bytes = Math.max(
      ...sockets.map((socket) => socket.bytes / socket.games.length / (SPELLS * MOVES_A_SPELL)),
    )
    return {
      count,
      ours,
      echoes,
      bytes,
      idleMb,
      oursMb: residentMb(server.process),
      echoMb: residentMb(echo),
    }
  } finally {
    for (const socket of [...sockets, ...echoSockets]) socket.close()
    echo.kill()
    await server.stop()
  }
}

function report({ count, ours, echoes, bytes, idleMb, oursMb, echoMb }) {
  const ms = (times, share) => `${quantile(times, share).toFixed(2)} ms`
  const verdict = (value, most) => `target ${most}: ${value <= most ? 'met' : 'MISSED'}`
  console.log(
    `\n${count} live games, ${Math.round((count * 1000) / MOVE_EVERY_MS)} moves a second, ${ours.length} moves`,
  )
  for (const [name, share] of [
    ['median', 0.5],
    ['95th percentile', 0.95],
    ['99th percentile', 0.99],
  ]) {
    console.log(`  Round trip, ${name}: ${ms(ours, share)}; bare echo ${ms(echoes, share)}`)
  }
  for (const percentile of [95, 99]) {
    const ratio = quantile(ours, percentile / 100) / quantile(echoes, percentile / 100)
    const figure = `${ratio.toFixed(2)}; ${verdict(ratio, MOST_TIMES_ECHO)}`
    console.log(`  ${percentile}th percentile, times the echo's: ${figure}`)
  }
  console.log(
    `  Bytes a move, to the client that got most: ${Math.ceil(bytes)}; ${verdict(bytes, MOST_BYTES)}`,
  )
  console.log(
    `  Resident memory: ${Math.round(oursMb)} MB (${Math.round(idleMb)} MB idle); bare echo ${Math.round(echoMb)} MB`,
  )
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}, SQLite`)
const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 1000]
for (const count of counts) report(await measure(count))
