import { defineConfig } from '@playwright/test'
import base from '../../playwright.config'

// The file is not named *.spec.ts, so that the plain end-to-end run leaves it out.
export default defineConfig(base, { testDir: '.', testMatch: 'pictures.ts', timeout: 300_000 })
