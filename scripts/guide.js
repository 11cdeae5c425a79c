import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Marked } from 'marked'
import { gfmHeadingId } from 'marked-gfm-heading-id'

const PICTURES = 'docs/pictures'
const LINK_TO_PAGE = /^([\w-]+)\.md(#.*)?$/

/** @param {import('marked').Token} token */
function pointIntoApp(token) {
  const link = /** @type {{ href: string }} */ (token)
  if (token.type === 'image') link.href = `pictures/${basename(link.href)}`
  if (token.type !== 'link') return
  const [, page, heading = ''] = LINK_TO_PAGE.exec(link.href) ?? []
  if (!page) throw new Error(`The guide is read offline, so it cannot link to ${link.href}`)
  link.href = `#/help/${page === 'README' ? '' : page}${heading}`
}

/**
 * Turns each page of the teacher's guide into a module with its `title`, `html` and `pictures`.
 * @returns {import('vite').Plugin}
 */
export function guidePages() {
  const markdown = new Marked(gfmHeadingId(), { walkTokens: pointIntoApp })
  return {
    name: 'guide-pages',
    transform: {
      filter: { id: /\/guide\/[\w-]+\.md$/ },
      handler(text) {
        const [heading = '', ...body] = text.split('\n')
        const title = heading.replace('# ', '').trim()
        const html = markdown.parse(body.join('\n'), { async: false })
        const pictures = html.match(/(?<=<img src=")[^"]+/g) ?? []
        return { code: `export default ${JSON.stringify({ title, html, pictures })}`, map: null }
      },
    },
  }
}

/**
 * The pictures are as large as the whole app, so they lie beside it and are not precached.
 * @returns {import('vite').Plugin}
 */
export function guidePictures() {
  let folder = ''
  return {
    name: 'guide-pictures',
    configResolved: ({ root }) => void (folder = join(root, PICTURES)),
    generateBundle() {
      for (const name of readdirSync(folder)) {
        const source = readFileSync(join(folder, name))
        this.emitFile({ type: 'asset', fileName: `pictures/${name}`, source })
      }
    },
  }
}
