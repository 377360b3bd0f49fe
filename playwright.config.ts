import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // Windows on one display would take the keyboard focus from each other.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: 'list',
})
