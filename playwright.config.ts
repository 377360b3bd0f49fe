import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // Only on Linux has each worker a display of its own. Three fill two cores, as each often waits for a frame.
  workers: process.platform === 'linux' ? 3 : 1,
  // The command line's tests load the build as it is.
  build: { external: ['**/out/main/**'] },
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: 'list',
})
