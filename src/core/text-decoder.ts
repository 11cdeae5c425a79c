import Encoding from 'encoding-japanese'

/**
 * A decoder for text that begins with these bytes. Notepad and PowerShell write UTF-16, and scripts
 * write it with no byte-order mark. Only two bytes are judged, so that a stray zero later in a UTF-8
 * file changes nothing.
 */
export function textDecoderFor(bytes: Uint8Array): TextDecoder {
  const name = Encoding.detect(bytes.subarray(0, 2), ['UTF16LE', 'UTF16BE']) || 'UTF8'
  return new TextDecoder(name.replace('UTF', 'UTF-'))
}
