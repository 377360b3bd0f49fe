import { availableParallelism } from 'node:os'
import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: {
    alias: {
      '@shared': resolve(import.meta.dirname, 'shared'),
      './import-worker?nodeWorker': resolve(import.meta.dirname, 'src-main/importing/testing/import-worker.ts'),
    },
  },
  test: {
    include: ['{shared,src-main,src-renderer,scripts,upstream}/**/*.test.ts'],
    setupFiles: ['shared/testing/seed.ts'],
    isolate: false,
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    testTimeout: 60_000,
  },
})
