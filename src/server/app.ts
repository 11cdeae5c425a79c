import type { RequestListener } from 'node:http'
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono, type Context } from 'hono'
import { secureHeaders } from 'hono/secure-headers'
import type { About } from '@/core/protocol/about'
import { isLoopback } from '@/core/protocol/hosts'
import { contentPolicy } from './content-policy'
import { readOneFile } from './one-file'
import { isAtThisComputer } from './own-computer'

type Visit = Context<{ Bindings: HttpBindings }>

/** What the server can say of itself. It is asked afresh, since a laptop changes networks. */
export interface Site {
  authority(): About['authority']
  network(): About['network']
  /** The certificate that a tablet installs, if the server has an authority of its own. */
  rootCertificate(): ArrayBuffer | undefined
}

const hostOf = ({ req }: Visit) => new URL(req.url).hostname

/** Whether the visitor's browser allows a service worker, which it does on HTTPS and localhost. */
function isSecure(visit: Visit): boolean {
  const { req, env } = visit
  // Browsers send this only to such an address, whatever proxy stands between.
  if (req.header('Sec-Fetch-Dest') || 'encrypted' in env.incoming.socket) return true
  const scheme = req.header('X-Forwarded-Proto')
  return scheme ? scheme.startsWith('https') : isLoopback(hostOf(visit))
}

/** The HTTP side of `damath serve`. It rejects if `appFolder` does not hold the built app. */
export async function createApp(appFolder: string, site: Site): Promise<RequestListener> {
  const oneFile = await readOneFile(appFolder)
  const policy = contentPolicy()
  const app = new Hono<{ Bindings: HttpBindings }>()
  app
    .use(
      secureHeaders({
        // These need HTTPS, and only fill the console on a classroom's plain HTTP.
        strictTransportSecurity: false,
        crossOriginOpenerPolicy: false,
        originAgentCluster: false,
      }),
    )
    .use(async (visit, next) => {
      await next()
      // An asset's name changes with its contents. Everything else is checked on each visit.
      const isLasting = visit.res.ok && visit.req.path.startsWith('/assets/')
      const usual = {
        'Cache-Control': isLasting ? 'public, max-age=31536000, immutable' : 'no-cache',
        'Content-Security-Policy': policy,
      }
      for (const [name, value] of Object.entries(usual))
        if (!visit.res.headers.has(name)) visit.header(name, value)
    })
    .get('/health', (visit) => visit.json({ ok: true }))
    .get('/about', (visit) =>
      visit.json({
        build: oneFile.build,
        authority: site.authority(),
        network: isAtThisComputer(visit.env.incoming) ? site.network() : undefined,
      } satisfies About),
    )
    .get('/damath-authority.crt', (visit) => {
      const root = site.rootCertificate()
      // Safari offers to install only a file of this type.
      const headers = { 'Content-Type': 'application/x-x509-ca-cert' }
      return root ? visit.body(root, 200, headers) : visit.notFound()
    })
    .get('/damath.html', (visit) => oneFile.toSave(visit))
    .on('GET', ['/', '/index.html'], async (visit, next) => {
      if (isSecure(visit)) return next()
      // A cache knows a page by its whole address, so the app is only ever kept under one.
      const { pathname, search } = new URL(visit.req.url)
      return pathname + search === '/' ? oneFile.toKeep(visit) : visit.redirect('./')
    })
    .use(serveStatic({ root: appFolder, precompressed: true }))

  const respond = getRequestListener(app.fetch)
  return (request, response) => void respond(request, response)
}
