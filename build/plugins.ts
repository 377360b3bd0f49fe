import { readFileSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Plugin } from 'vite'

/** A library's folder, and its name. */
const LIBRARY = /[^\0]*node_modules\/((?:@[^/]+\/)?[^/]+)\//

/** Has V8 compile the window's script all at once, so that its code cache also holds what draws the first screen. */
export const compileHint: Plugin = {
  name: 'compile-hint',
  generateBundle: {
    // The hint counts only as the first line, and Vite puts a line of its own above a banner.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && file.facadeModuleId?.endsWith('index.html'))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
      }
    },
  },
}

/** Ships the licence of each bundled library and font. Vite's own list misses fonts and isolated entries. */
export const licences: Plugin = {
  name: 'licences',
  generateBundle(_options, bundle) {
    const sources = Object.values(bundle).flatMap((file) =>
      file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
    )
    const libraries = new Map<string, string>()
    for (const source of sources) {
      const [folder, name] = LIBRARY.exec(source.replaceAll('\\', '/')) ?? []
      if (folder && name) libraries.set(name, resolve(this.environment.config.root, folder))
    }
    for (const [name, folder] of libraries) {
      for (const file of readdirSync(folder).filter((entry) => /^licen[cs]e/i.test(entry)))
        this.emitFile({ type: 'asset', fileName: `licences/${name}/${file}`, source: readFileSync(join(folder, file)) })
    }
  },
}
