/** A page of the teacher's guide, as `scripts/guide.js` makes it from Markdown. */
export interface GuidePage {
  readonly title: string
  readonly html: string
  readonly pictures: readonly string[]
}

const pages = import.meta.glob<GuidePage>(['/docs/guide/*.md', '/locales/*/guide/*.md'], {
  import: 'default',
})

/** A page that has not been translated is in English. An unknown name gives the contents. */
export async function loadGuidePage(name: string, language: string): Promise<GuidePage | null> {
  const file = `/docs/guide/${name}.md` in pages ? `${name}.md` : 'README.md'
  const load = pages[`/locales/${language}/guide/${file}`] ?? pages[`/docs/guide/${file}`]
  return load ? load() : null
}

/** Fetches every page's pictures, so that the service worker has them when the server is away. */
export async function cacheGuidePictures(language: string): Promise<void> {
  if (!('serviceWorker' in navigator)) return
  const { serviceWorker } = navigator
  // On a first visit, `ready` comes before the worker takes over the page's requests.
  if (!serviceWorker.controller)
    await new Promise((resolve) => serviceWorker.addEventListener('controllerchange', resolve))
  const names = Object.keys(pages).flatMap(
    (path) => /^\/docs\/guide\/(.+)\.md$/.exec(path)?.[1] ?? [],
  )
  const all = await Promise.all(names.map((name) => loadGuidePage(name, language)))
  const pictures = new Set(all.flatMap((page) => page?.pictures ?? []))
  await Promise.allSettled([...pictures].map((picture) => fetch(picture)))
}
