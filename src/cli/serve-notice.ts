import { resolve } from 'node:path'
import { renderUnicodeCompact } from 'uqr'
import type { WebServers } from '@/server/web-servers'
import { t } from './text'

/** The blocks stand for light modules, so they are drawn light whatever the terminal's colours. */
function qrCode(text: string): string {
  const lines = renderUnicodeCompact(text, { border: 2 }).split('\n')
  const hasColours = process.stdout.isTTY && process.stdout.hasColors()
  return lines.map((line) => (hasColours ? `  \x1b[97;40m${line}\x1b[0m` : `  ${line}`)).join('\n')
}

/** How tablets get in, on the network that this computer is on just now. */
export function tabletsNotice(web: WebServers): string {
  const [best, ...others] = web.forTablets
  const lines = best
    ? [t('cli.serve.tablets', { url: best }), '', qrCode(best), '']
    : [t(web.here.includes('//localhost') ? 'cli.serve.noNetwork' : 'cli.serve.onlyHere')]
  if (others.length > 0) lines.push(t('cli.serve.others', { urls: others.join('  ') }))

  const [secure] = web.secureUrls
  if (secure && !web.forTablets.includes(secure)) lines.push(t('cli.serve.secure', { url: secure }))
  const authority = web.authority()
  if (authority && secure)
    lines.push(t('cli.serve.trust', { url: `${web.here}#/trust`, ...authority }))
  else if (authority && best) lines.push(t('cli.serve.notPrivate'))
  return lines.join('\n')
}

export function startNotice(web: WebServers, dataFolder: string, databaseUrl?: string): string {
  return [
    t('cli.serve.here', { url: web.here }),
    tabletsNotice(web),
    t('cli.serve.check', { url: `${web.here}#/teacher/connect` }),
    t(databaseUrl ? 'cli.serve.database' : 'cli.serve.data', {
      folder: resolve(dataFolder),
    }),
    t('cli.serve.stop'),
  ].join('\n')
}
