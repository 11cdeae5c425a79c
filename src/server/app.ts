import type { RequestListener } from 'node:http'
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { Hono, type Context } from 'hono'
import { secureHeaders } from 'hono/secure-headers'
import type { About } from '@/core/protocol/about'
import { isLoopback } from '@/core/protocol/hosts'
import { serveAppFiles, type ReadAppFile } from './app-files'
import { contentPolicy } from './content-policy'
import { readOneFile } from './one-file'
import { isAtThisComputer } from './own-computer'
import type { HealthFault } from './store/health'

export type Routes = Hono<{ Bindings: HttpBindings }>
type RequestContext = Context<{ Bindings: HttpBindings }>

/** What the server can say of itself. It is asked afresh, since a laptop changes networks. */
export interface ServerInfo {
  authority(): About['authority']
  network(): About['network']
  /** The certificate that a tablet installs, if the server has an authority of its own. */
  rootCertificate(): ArrayBuffer | undefined
}

const hostOf = ({ req }: RequestContext) => new URL(req.url).hostname

/** Whether the visitor's browser allows a service worker, which it does on HTTPS and localhost. */
function isSecure(context: RequestContext): boolean {
  const { req, env } = context
  // Browsers send this only to such an address, whatever proxy stands between.
  if (req.header('Sec-Fetch-Dest') || 'encrypted' in env.incoming.socket) return true
  const scheme = req.header('X-Forwarded-Proto')
  return scheme ? scheme.startsWith('https') : isLoopback(hostOf(context))
}

/** Whether a browser that holds no copy of the app is opening it, rather than a script fetching it. */
const isFirstVisit = ({ req }: RequestContext) =>
  req.header('Accept')?.includes('text/html') && !req.header('If-None-Match')

/** The HTTP side of `damath serve`. It rejects if the app has not been built. */
export async function createApp(
  readAppFile: ReadAppFile,
  info: ServerInfo,
  healthFault: () => Promise<HealthFault | null>,
  otherRoutes: readonly Routes[] = [],
): Promise<RequestListener> {
  const oneFile = await readOneFile(readAppFile)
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
    .use(async (context, next) => {
      await next()
      // An asset's name changes with its contents. Everything else is checked on each request.
      const isImmutable = context.res.ok && context.req.path.startsWith('/assets/')
      const defaults = {
        'Cache-Control': isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache',
        'Content-Security-Policy': policy,
      }
      for (const [name, value] of Object.entries(defaults))
        if (!context.res.headers.has(name)) context.header(name, value)
    })
    .get('/health', async (context) => {
      const reason = await healthFault()
      return reason ? context.json({ ok: false, reason }, 503) : context.json({ ok: true })
    })
    .get('/about', (context) =>
      context.json({
        build: oneFile.build,
        authority: info.authority(),
        network: isAtThisComputer(context.env.incoming) ? info.network() : undefined,
      } satisfies About),
    )
    .get('/damath-authority.crt', (context) => {
      const root = info.rootCertificate()
      // Safari offers to install only a file of this type.
      const headers = { 'Content-Type': 'application/x-x509-ca-cert' }
      return root ? context.body(root, 200, headers) : context.notFound()
    })
    .get('/damath.html', (context) => oneFile.asDownload(context))
    .on('GET', ['/', '/index.html'], async (context, next) => {
      if (isSecure(context)) return next()
      // A cache knows a page by its whole address, so the app is only ever kept under one.
      const { pathname, search } = new URL(context.req.url)
      if (pathname + search !== '/') return context.redirect('./')
      if (!isFirstVisit(context)) return oneFile.asCachedPage(context)
      // The small page shows at once, and then fetches the one file to be kept in its place.
      await next()
      context.header('Cache-Control', 'no-store')
    })
  for (const routes of otherRoutes) app.route('/', routes)
  app.use(serveAppFiles(readAppFile))

  const respond = getRequestListener(app.fetch)
  return (request, response) => void respond(request, response)
}
