import { join } from 'node:path'
import { root } from './setup/shell.mjs'

/**
 * Bundles a maintainers' tool, which is TypeScript and is not shipped, and returns the file to run.
 * @param {string} folder
 */
export async function bundleTool(folder) {
  const { build } = await import('vite')
  const outDir = join(root, `node_modules/.cache/szilank-${folder}`)
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': join(root, 'shared') } },
    build: { ssr: `${folder}/index.ts`, outDir, rolldownOptions: { output: { entryFileNames: `${folder}.mjs` } } },
  })
  return join(outDir, `${folder}.mjs`)
}
