import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // Only on Linux has each worker a display of its own.
  workers: process.platform === 'linux' ? 2 : 1,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: 'list',
})
