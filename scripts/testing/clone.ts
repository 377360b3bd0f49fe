// The real set-up scripts in a folder of their own, among stand-ins for npm, the builder and Electron.
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

const ROOT = resolve(import.meta.dirname, '../..')
export const BUILDER = 'node_modules/electron-vite/bin/electron-vite.js'
export const INSTALLER = 'node_modules/electron/install.js'

export class Clone {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'szilánk próba-')))

  constructor() {
    onTestFinished(() => rm(this.folder, { recursive: true, force: true, maxRetries: 5 }))
    const setup = readdirSync(join(ROOT, 'scripts/setup')).map((file) => `scripts/setup/${file}`)
    for (const file of ['package.json', 'scripts/szilank.mjs', 'scripts/setup.mjs', ...setup])
      this.write(file, readFileSync(join(ROOT, file), 'utf8'))
    for (const folder of ['shared', 'src-main', 'src-renderer', 'migrations', 'build', 'out', 'bin'])
      mkdirSync(this.at(folder))
    for (const file of ['package-lock.json', 'electron.vite.config.ts', 'node_modules/electron/package.json'])
      this.write(file, '{}')
    this.write(BUILDER, '')
    this.program('npm', '')
    symlinkSync('/bin/sh', this.at('bin/sh'))
    this.installElectron('echo electron "$@"')
  }

  at(file: string) {
    return join(this.folder, file)
  }

  write(file: string, content: string) {
    mkdirSync(dirname(this.at(file)), { recursive: true })
    writeFileSync(this.at(file), content, { mode: 0o755 })
  }

  /** Puts a shell script on the PATH, which holds nothing else. */
  program(name: string, script: string) {
    this.write(`bin/${name}`, `#!/bin/sh\n${script}`)
  }

  installElectron(script: string) {
    this.write('node_modules/electron/dist/electron', `#!/bin/sh\n${script}`)
    this.write('node_modules/electron/path.txt', 'electron')
  }

  /** `fault` is code that runs first in the script's process. */
  async run([script, ...args]: string[], fault = '', env = {}) {
    const preload = `fault-${randomUUID()}.cjs`
    this.write(preload, `process.getuid = () => 1000\n${fault}\nrequire('node:module').syncBuiltinESMExports()`)
    const child = spawn(process.execPath, ['--require', this.at(preload), this.at(script), ...args], {
      env: { ELECTRON_RUN_AS_NODE: '1', PATH: this.at('bin'), XDG_CACHE_HOME: this.at('cache'), ...env },
      timeout: 50_000,
    })
    const [[status], stdout, stderr] = await Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)])
    return { status, stdout, stderr }
  }

  setUp(fault = '', env = {}) {
    return this.run(['scripts/setup.mjs'], fault, env)
  }
}
