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
    setupFiles: ['shared/testing/seed.ts', 'src-renderer/testing/load-vue.ts'],
    isolate: false,
    // By default one core is left idle, and a worker often waits for the disk or a socket.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
  },
})
