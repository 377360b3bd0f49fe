import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it, vi } from 'vitest'
import { runProgram } from './program'

async function launchOf(...args: string[]) {
  const openWindow = vi.fn(async () => 0)
  const write = vi.spyOn(process.stderr, 'write').mockImplementation((_text, done) => (done(), true))
  const status = await runProgram(args, { openWindow, printPdf: vi.fn() })
  write.mockRestore()
  return openWindow.mock.lastCall?.[0] ?? status
}

it('opens a file that is given as a URL', async () => {
  expect((await launchOf(String(pathToFileURL('README.md')))).files).toEqual([resolve('README.md')])
})

it('takes an address and a port to host on', async () => {
  expect((await launchOf('--host', '127.0.0.1:0')).host.place).toEqual({ address: '127.0.0.1', port: 0 })
  expect((await launchOf('--host', 'localhost')).host.place).toEqual({ address: '127.0.0.1' })
  for (const bad of ['', '0.0.0.0', '127.0.0.1:70000', '127.0.0.1:x', 'laptop'])
    expect(await launchOf('--host', bad)).toBe(2)
})
