import { PrecacheController, type PrecacheEntry } from 'workbox-precaching'
import { StaleWhileRevalidate } from 'workbox-strategies'

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] }

/** A browser opens six connections to one host, so this leaves two for the page. */
const DOWNLOADS_AT_ONCE = 4

const files = self.__WB_MANIFEST
const precache = new PrecacheController()
precache.addToCacheList(files)
/** The guide's pictures are as large as the app, so only a device that opens Help keeps them. */
const pictures = new StaleWhileRevalidate({ cacheName: 'guide-pictures' })

/** A controller fetches its files one at a time, so several share the list. They fill one cache. */
function downloadFiles(event: ExtendableEvent): void {
  for (let share = 0; share < DOWNLOADS_AT_ONCE; share++) {
    const downloader = new PrecacheController()
    downloader.addToCacheList(files.filter((_, index) => index % DOWNLOADS_AT_ONCE === share))
    void downloader.install(event)
  }
}

/**
 * A tab that was opened before an update still runs the old version, and needs that version's files
 * for each screen that it has yet to open. So they are deleted only when the app is opened alone.
 */
async function deleteOldFiles(event: FetchEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true })
  const { installing, waiting } = self.registration
  const isAlone = tabs.every(({ id }) => id === event.resultingClientId)
  // The next version's files arrive in the same cache.
  if (isAlone && !installing && !waiting) await precache.activate(event)
}

/** Routes live in the hash, so a query changes nothing and only the folder itself means the page. */
function fileOf({ url }: Request): string {
  const { origin, pathname } = new URL(url)
  return origin + pathname.replace(/\/$/, '/index.html')
}

async function cachedOrFetched(request: Request): Promise<Response> {
  const file = fileOf(request)
  return (await precache.matchPrecache(file)) ?? (await caches.match(file)) ?? fetch(request)
}

self.addEventListener('install', downloadFiles)
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()))

// The page sends this when someone accepts the update.
self.addEventListener('message', ({ data }: { data: { type?: string } | null }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting()
})

self.addEventListener('fetch', (event) => {
  const { request } = event
  const file = fileOf(request)
  if (file.startsWith(`${self.registration.scope}pictures/`)) {
    event.respondWith(pictures.handle(event))
    return
  }
  const isOfAnyVersion = file.startsWith(`${self.registration.scope}assets/`)
  if (request.method !== 'GET' || !(isOfAnyVersion || precache.getCacheKeyForURL(file))) return
  event.respondWith(cachedOrFetched(request))
  if (request.mode === 'navigate') event.waitUntil(deleteOldFiles(event))
})
