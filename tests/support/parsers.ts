import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import * as v from 'valibot'
import { parseServerAddress } from '@/client/sync/server-address'
import { parseDrill } from '@/core/drills/drill-link'
import { parseSetCode } from '@/core/drills/set-code'
import { validateFact } from '@/core/facts/validation'
import { validateWork } from '@/core/facts/work'
import { LogSchema } from '@/core/game/events'
import { parseComputer, parseSetup } from '@/core/game/setup-link'
import { pickOne } from '@/core/math/random'
import { RequestSchema } from '@/core/protocol/requests'
import { readGames } from '@/core/record/import'
import { parseRoomCode } from '@/core/room/code'
import { readRoster } from '@/core/roster/roster'
import { checkSheet } from '@/core/sheet-check/check'
import { readPaperFile } from '@/core/sheet-check/file'
import { readAnswer } from '@/core/sums/reading'
import { BackupChecker, parseEntry } from '@/core/transfer/backup-format'
import { validatePage } from '@/core/transfer/backup-pages'
import { decodeNamesParcel } from '@/core/transfer/names-parcel'
import { decodeParcel, encodeParcel } from '@/core/transfer/parcel'
import { parseParcelFile } from '@/core/transfer/qr-frames'
import { decodeWorkParcel } from '@/core/transfer/work-parcel'
import { parseLayout } from '@/core/variants/layout'
import { readOwnChip } from '@/core/variants/own-chips'
import { defaultPlan } from '@/core/variants/plan'

// Every parser of outside input, with valid samples to mutate. The tests and the fuzzer share them.

const fixture = (path) => readFileSync(`tests/fixtures/${path}`)
const formatText = (name) => String(fixture(`formats/${name}`))
const contentsOf = (name) => decodeParcel(parseParcelFile(formatText(name)).value[0]).value

const backupLines = String(gunzipSync(fixture('formats/backup-1.damath')))
  .trim()
  .split('\n')
const entries = backupLines.map((line) => JSON.parse(line))
const oneOfEachKind = [
  ...new Map(entries.flatMap(({ fact }) => (fact ? [[fact.kind, fact]] : []))).values(),
]

const POSITION = {
  toMove: 'a',
  pieces: [
    { at: '32', side: 'a', chip: '-3x²y', crowned: true },
    { at: '43', side: 'b', chip: '7/10' },
    { at: '67', side: 'b', chip: '4√18' },
  ],
}
const player = (number) => ({ number, name: 'Sample', learnerId: `s${number}`, carried: 0 })
const RECORD = {
  variant: 'integer',
  options: { damaTakesDama: '4', quotients: 'exact' },
  position: POSITION,
  moves: ['32x54'],
  classroom: {
    format: 1,
    players: { a: player(1), b: player(2) },
    forced: [0],
    penalties: ['a', 'b'].map((side) => ({ afterMoves: 0, side, points: 1 })),
    ending: 'timeUp',
  },
}
const GAME = { id: 'g', kind: 'game', counter: 1, at: 0, gameId: 'g', record: RECORD }

const token = 'sample-token'.padEnd(32, '-')
const list = { classId: 'c', title: 'Sample', names: [{ id: 's1', name: 'Sample' }] }
const source = { from: 'board', step: 0, record: { ...RECORD, classroom: undefined } }
const REQUESTS = [
  { type: 'open', token, kind: 'class', plan: defaultPlan('integer'), list },
  { type: 'enter', token, code: 'FHJKLM', known: [{ gameId: 'g', seq: 1 }] },
  { type: 'act', command: { type: 'claim', personId: 's1', name: 'Sample' } },
  { type: 'host', command: { type: 'ask', activityId: 'q', source } },
  { type: 'deadline', code: 'FHJKLM', activityId: 'q' },
  { type: 'receipts', factIds: ['f'] },
]

const PAGES = String(fixture('formats/backup-2-pages.damath'))
  .split('\n')
  .flatMap((line) => (line && JSON.parse(line).page) || [])

const LINK = { variant: 'integer', minutes: '20', computer: '2', position: 'a_32a-9_43B7/10' }
const schema = (rule) => (input) => v.safeParse(rule, input, { abortEarly: true })
const bytesOf = (input) => Buffer.from(typeof input === 'string' ? input : JSON.stringify(input))

function readBackup(text) {
  const checker = new BackupChecker()
  const lines = text.split('\n').filter((line) => line.trim())
  return lines.some((line) => checker.take(line)) || checker.finish()
}

function checkPaper(input) {
  const sheet = readPaperFile(bytesOf(input))
  return sheet.ok ? checkSheet(sheet.value, defaultPlan('integer')) : sheet
}

/** A sample is text, or JSON data. Its mutants are of the same sort. */
export const PARSERS = {
  'record file': [
    (input) => readGames(bytesOf(input)),
    [RECORD, [RECORD], JSON.stringify(RECORD, null, 1)],
  ],
  'score sheet': [checkPaper, [String(fixture('sheets/made-04-integer.csv'))]],
  'game log': [schema(LogSchema), [entries.find(({ game }) => game).game.log.slice(0, 5)]],
  fact: [validateFact, oneOfEachKind],
  'handed-in work': [validateWork, [GAME]],
  request: [schema(RequestSchema), REQUESTS],
  backup: [
    readBackup,
    [[backupLines[0], JSON.stringify({ fact: GAME }), backupLines.at(-1)].join('\n')],
  ],
  'backup entry': [(entry) => parseEntry(JSON.stringify(entry)), [{ fact: GAME }]],
  'page of a backup': [validatePage, PAGES],
  'parcel file': [parseParcelFile, [formatText('names-1.txt'), formatText('mixes-1.txt')]],
  'work parcel': [
    (data) => decodeWorkParcel(encodeParcel('work', data)),
    [contentsOf('work-1.txt')],
  ],
  'names parcel': [
    (data) => decodeNamesParcel(encodeParcel('names', data)),
    [contentsOf('names-1.txt')],
  ],
  'game link': [(query) => [parseSetup({ ...query }), parseComputer({ ...query })], [LINK]],
  'editor link': [
    (query) => parseLayout({ ...query }),
    [{ ...LINK, chips: '1_2_3_4_5_6_7_8_9_10_11_1/2' }],
  ],
  'drill link': [
    (query) => parseDrill({ ...query }),
    [{ variant: 'integer', topics: 'add,divide', sprint: 'yes' }],
  ],
  'set code': [parseSetCode, ['AF7-K2M-9QX']],
  'room code': [parseRoomCode, ['FHJ KLM']],
  'server address': [parseServerAddress, ['classroom.test:8080/#/join/FHJKLM?server=laptop.test']],
  'typed chip': [readOwnChip, ['- 7 / 10', '1,200']],
  'typed answer': [readAnswer, ['-3 1/2', '(4√18 + 2)/3', '0.(63)', '57,600']],
  'class list': [
    (text) => readRoster(Buffer.from(text)),
    [
      String(fixture('rosters/plain.csv')),
      String(fixture('rosters/pasted.txt')),
      '<table><tr><td>Name</td><td>Sex</td></tr><tr><td>Sample, Ana M.</td><td>F</td></tr></table>',
    ],
  ],
}

const FRAGMENTS = [
  ...' \t\n0a9A.,-/()[]{}<>"\\_:;&√\u0000\u0301\ud800',
  '1 ',
  'a ',
  'A.',
  '" ',
  ', ',
  '<a',
  '&#',
]
const ODD_VALUES = [null, true, 0, -1, 0.5, 1e21, 2 ** 53 - 1, '', 'constructor', [], {}, [[]]]

const below = (limit, random) => Math.floor(random() * limit)

/** Cuts the text, or inserts a long run of a fragment or of a part of itself. */
function mutateText(text, size, random) {
  const at = below(text.length + 1, random)
  const part = text.slice(at, at + 1 + below(random() < 0.5 ? 4 : 60, random))
  const unit = (random() < 0.4 && part) || pickOne(FRAGMENTS, random)
  const inserted = unit.repeat(random() < 0.3 ? below(3, random) : Math.ceil(size / unit.length))
  const end = pickOne([at, at, at + part.length, text.length], random)
  return text.slice(0, at) + inserted + pickOne(['', 'x', '!'], random) + text.slice(end)
}

/** Changes one value somewhere in the data. */
function mutateData(data, size, random) {
  if (typeof data === 'string' && random() < 0.8) return mutateText(data, size, random)
  const keys = typeof data === 'object' && data ? Object.keys(data) : []
  if (keys.length === 0 || random() < 0.05) return pickOne(ODD_VALUES, random)
  if (Array.isArray(data) && random() < 0.3) {
    const copies = Math.ceil(size / JSON.stringify(data).length)
    return Array(copies).fill(data).flat()
  }
  const key = pickOne(keys, random)
  return Object.assign(Array.isArray(data) ? [...data] : { ...data }, {
    [key]: mutateData(data[key], size, random),
  })
}

/** One of the samples with one or two changes, each of which adds up to about `size` characters. */
export function mutantOf(samples, size, random) {
  const sample = pickOne(samples, random)
  const mutate = typeof sample === 'string' ? mutateText : mutateData
  const start = random() < 0.3 ? mutate(sample, 4, random) : sample
  return mutate(start, size, random)
}
