import type { Outcome } from '../outcome'
import { checkRecord, parseJson, parseRecord, type RecordFault } from './parse'
import type { GameRecord } from './record'

/** The limit for a file that is read whole. */
export const LARGEST_FILE_MB = 2
export const LARGEST_FILE_BYTES = LARGEST_FILE_MB * 2 ** 20

/** One record of a file, or why it could not be read. `number` counts records from 1. */
export interface FileRecord {
  readonly number: number
  readonly record: Outcome<GameRecord, RecordFault>
}

/** The encoding of text that begins with these bytes. Notepad and PowerShell write UTF-16. */
export function encodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be'
  return 'utf-8'
}

/** Whether this line may open JSON that goes on over further lines. */
export function opensLongerJson(firstLine: string): boolean {
  return /^\s*(\[|\{(?!.*\}\s*$))/.test(firstLine)
}

function* recordsOf(text: string): Generator<FileRecord['record']> {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== '')
  if (opensLongerJson(lines[0] ?? '')) {
    const whole = parseJson(text)
    if (whole.ok) {
      const listed: unknown[] = Array.isArray(whole.value) ? whole.value : [whole.value]
      for (const json of listed) yield checkRecord(json)
      return
    }
    // Unless a record stands alone on the next line, this is one damaged record and not many.
    if (!parseRecord(lines[1] ?? '').ok) {
      yield whole
      return
    }
  }
  for (const line of lines) yield parseRecord(line)
}

/** Reads one record a line, or else one indented record, or a JSON list of records. */
export function* parseRecords(text: string): Generator<FileRecord> {
  let number = 0
  for (const record of recordsOf(text)) yield { number: ++number, record }
}
