import { defineConfig } from '@playwright/test'
import base from '../../playwright.config'

// The files are not named *.spec.ts, so that the plain end-to-end run leaves them out.
export default defineConfig(base, { testDir: '.', testMatch: '*.smoke.ts', timeout: 300_000 })
