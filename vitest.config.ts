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
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['{shared,src-main,scripts,upstream}/**/*.test.ts'], isolate: false },
      },
      // The window's modules keep state and its tests mock some of them, so each file loads them afresh.
      {
        extends: true,
        test: {
          name: 'window',
          include: ['src-renderer/**/*.test.ts'],
          setupFiles: ['src-renderer/testing/load-vue.ts'],
        },
      },
    ],
    setupFiles: ['shared/testing/seed.ts'],
    // By default one core is left idle, and a worker often waits for the disk or a socket.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
  },
})
