import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { licences } from './build/licences'
import { compileHint, gzipForDevices, preloadSeat } from './build/loading'

const at = (path: string): string => resolve(import.meta.dirname, path)
const PAGES = ['index', 'print', 'phone', 'screen']
const alias = { '@shared': at('shared') }

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [licences],
    build: {
      // The command line entry is run by plain Node, so the bundle must not need more than Node 20.
      target: 'node20.19',
      minify: true,
      rolldownOptions: {
        input: { index: at('src-main/index.ts'), cli: at('src-main/cli/program.ts') },
        // Electron starts CommonJS sooner: an ES module's import of it loads every one of its APIs.
        output: { format: 'cjs' },
      },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload can only be one CommonJS file.
    build: {
      rolldownOptions: { input: at('src-main/preload.ts'), output: { format: 'cjs', entryFileNames: 'preload.cjs' } },
    },
  },
  renderer: {
    root: at('src-renderer'),
    resolve: { alias },
    // A line break between two inline elements is a space, as in HTML.
    plugins: [
      vue({ template: { compilerOptions: { whitespace: 'preserve' } } }),
      compileHint,
      preloadSeat,
      gzipForDevices,
      licences,
    ],
    worker: { format: 'es' },
    define: { __VUE_OPTIONS_API__: false },
    build: {
      outDir: at('out/renderer'),
      minify: true,
      assetsInlineLimit: 0,
      isolatedEntries: true,
      rolldownOptions: {
        input: Object.fromEntries(PAGES.map((page) => [page, at(`src-renderer/${page}.html`)])),
        // The phone's page loads at once what the window leaves until after its first screen.
        checks: { ineffectiveDynamicImport: false },
        // Each file is a round trip to the main process, so a page comes in a few large ones, in the order of need.
        output: {
          codeSplitting: {
            groups: [
              { name: 'start', tags: ['$initial'] },
              { name: 'rules', test: /shared[\\/]editions\.ts$/ },
              { name: 'seat', test: /phone[\\/]start\.ts$/ },
              { name: 'rest-of-sheet', test: /phone[\\/]rest-of-sheet\.ts$/ },
              { name: 'sheet', test: /SheetView\.vue$/ },
              { name: 'views', test: /(?<!HelpDialog)\.vue$/ },
            ],
          },
        },
      },
    },
  },
})
