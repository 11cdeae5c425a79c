/** A page of the teacher's guide, as `scripts/guide.js` makes it from Markdown. */
export interface GuidePage {
  readonly title: string
  readonly html: string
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
