// Windows on one display would take the keyboard focus and the clipboard from each other.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { test as base } from '@playwright/test'

export const test = base.extend<object, { display: undefined }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (process.platform !== 'linux') return use(undefined)
      const options = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset']
      const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] })
      const [number] = await once(server.stdout, 'data')
      process.env.DISPLAY = `:${parseInt(number)}`
      await use(undefined)
      server.kill()
    },
    { scope: 'worker', auto: true },
  ],
})
