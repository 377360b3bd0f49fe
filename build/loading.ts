// Build steps that make a page start sooner.
import { gzipSync } from 'node:zlib'
import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite'

/** What a phone needs for its first screen, in the order in which it runs. */
const SEAT_CHUNKS = ['rules', 'seat']

const chunksOf = (bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] =>
  Object.values(bundle).filter((file) => file.type === 'chunk')

/** Each page is built by itself. */
const isOfPage = (bundle: Rolldown.OutputBundle, page: string): boolean =>
  chunksOf(bundle).some(({ isEntry, name }) => isEntry && name === page)

/** Has V8 compile a first screen's scripts all at once, off the main thread and into its code cache. */
export const compileHint: Plugin = {
  name: 'compile-hint',
  generateBundle: {
    // The hint counts only as the first line, and Vite puts a line of its own above a banner.
    order: 'post',
    handler(_options, bundle) {
      const names = ['index', 'phone', ...(isOfPage(bundle, 'phone') ? SEAT_CHUNKS : [])]
      for (const chunk of chunksOf(bundle))
        if (names.includes(chunk.name)) chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`
    },
  },
}

/** Has a phone fetch and compile its large scripts at once, and not only when the small one has run and asks for them. */
export const preloadSeat: Plugin = {
  name: 'preload-seat',
  transformIndexHtml: {
    order: 'post',
    handler(_html, { bundle = {} }) {
      if (!isOfPage(bundle, 'phone')) return []
      const link = (rel: string, file: string): HtmlTagDescriptor => ({
        tag: 'link',
        attrs: { rel, crossorigin: true, href: `./${file}` },
        injectTo: 'head',
      })
      return SEAT_CHUNKS.flatMap((name) => chunksOf(bundle).filter((chunk) => chunk.name === name)).flatMap(
        ({ fileName, viteMetadata }) => [
          link('modulepreload', fileName),
          ...[...(viteMetadata?.importedCss ?? [])].map((file) => link('stylesheet', file)),
        ],
      )
    },
  },
}

/** A second copy of what goes over the Wi-Fi, a quarter of the size. No device shows a PDF. */
export const gzipForDevices: Plugin = {
  name: 'gzip-for-devices',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      if (!isOfPage(bundle, 'phone') && !isOfPage(bundle, 'screen')) return
      for (const [name, file] of Object.entries(bundle)) {
        if (!/\.(js|css)$/.test(name) || name.includes('pdfjs')) continue
        const source = gzipSync(file.type === 'chunk' ? file.code : file.source)
        this.emitFile({ type: 'asset', fileName: `${name}.gz`, source })
      }
    },
  },
}
