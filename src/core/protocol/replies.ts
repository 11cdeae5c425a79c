import type { CommandRefusal } from '../game/decide'
import type { Outcome } from '../outcome'
import type { RoomRefusal } from '../room/commands'
import type { RoomResult, GameStep } from '../room/draft'
import type { RoomView } from '../room/view'
import type { Reaction, SERVER_REFUSALS } from './constants'
import type { Request } from './requests'
import type { PersonSummary } from './summaries'

export type ProtocolFault = (typeof SERVER_REFUSALS)[number] | RoomRefusal | CommandRefusal

export type SentStep = Omit<GameStep, 'commandId'>

/** The room now, with what the device lacks of each game that it may watch. */
export interface Snapshot {
  readonly nowMs: number
  readonly view: RoomView
  readonly steps: readonly SentStep[]
}

/** A snapshot whose view is left out if the device already has it. */
export type Changes = Omit<Snapshot, 'view'> & Partial<Snapshot>

export interface IceServer {
  readonly urls: string | string[]
  readonly username?: string
  readonly credential?: string
}

export interface EnterReply extends Snapshot {
  /** This connection's address in a call. */
  readonly linkId: string
  /** For the host: where other devices can open the app, if the host's own address will not do. */
  readonly addresses: readonly string[]
  /** For the host: the server listens where only its own computer can reach it. */
  readonly loopbackOnly?: boolean
  readonly iceServers: readonly IceServer[]
}

/** One thing that waits for the teacher. */
export type InboxItem = { readonly result: RoomResult } | { readonly fact: unknown }

export interface Replies {
  open: { readonly code: string }
  enter: EnterReply
  /** Null if the question is still open, or unknown. */
  deadline: { readonly atMs: number | null }
  /** Without the view, if this connection already has it. */
  sync: Changes
  play: null
  act: null
  react: null
  signal: null
  handIn: null
  /** Those of the facts that the teacher's device has stored. */
  receipts: { readonly factIds: readonly string[] }
  report: null
  classFacts: { readonly facts: readonly unknown[]; readonly cursor: number }
  summaries: readonly PersonSummary[]
  host: null
  publish: null
  shareSummaries: null
  /** Those whose device holds work that the room lacks, or did not answer. */
  rollCall: { readonly personIds: readonly string[] }
  collect: readonly ({ readonly key: string } & InboxItem)[]
  close: null
}

export type Reply<Type extends Request['type'] = Request['type']> = Outcome<
  Replies[Type],
  ProtocolFault
>

/** What the server sends unasked. */
export interface ServerEvents {
  view: (view: RoomView) => void
  step: (step: SentStep, nowMs: number) => void
  reaction: (personId: string, reaction: Reaction) => void
  signal: (from: string, data: string) => void
  /** For the host: there is something to collect. */
  work: () => void
  /** For a student's device: hand in, report and fetch the class's facts now. */
  exchange: () => void
  /** The device is no longer in the room. */
  shut: (why: 'noSuchRoom' | 'removed') => void
}

export interface ClientEvents {
  ask: (request: Request, answer: (reply: Reply) => void) => void
}
