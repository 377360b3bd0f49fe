import { existsSync, mkdirSync, readFileSync, unlinkSync, utimesSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { BUILDER, Clone, INSTALLER } from './testing/clone'

const pretend = (object: string, key: string, value: string) =>
  `Object.defineProperty(${object}, '${key}', { value: '${value}' })\n`
const onNode = (version: string) => pretend('process.versions', 'node', version)
const failsWith = (...parts: string[]) => ({
  status: 1,
  stdout: '',
  stderr: expect.toSatisfy((said: string) => parts.every((part) => said.includes(part)) && !/^\s+at /m.test(said)),
})

const FOR_EVER = 'setInterval(() => {}, 1000)'
/** The time limit of the matching step comes at once. A step that has none waits for ever. */
const timeIsUpFor = (step: string) => `const child = require('node:child_process'), { spawnSync } = child
  child.spawnSync = (program, args, options) => spawnSync(program, args,
    [program, ...args].join(' ').includes('${step}') ? { ...options, timeout: options.timeout && 1 } : options)`

function withoutElectron(installer: string) {
  const clone = new Clone()
  unlinkSync(clone.at('node_modules/electron/path.txt'))
  clone.write(INSTALLER, installer)
  return clone
}

// The stand-ins are shell scripts, and some of the steps are only Linux's.
describe.runIf(process.platform === 'linux')('set-up', () => {
  it.each(['20.19.0', '22.12.0', '23.0.0', '26.1.0'])('runs on Node %s', async (version) => {
    expect(await new Clone().setUp(onNode(version))).toMatchObject({ status: 0 })
  })

  it.each(['18.20.5', '20.18.1', '21.7.3', '22.11.0'])('names Node %s as the cause', async (version) => {
    expect(await new Clone().setUp(onNode(version))).toEqual(failsWith(`Node.js ${version} is not`, 'nodejs.org'))
  })

  it('needs a newer Node only for the download, once it is built', async () => {
    const clone = withoutElectron('')
    clone.write('out/main/cli.cjs', 'exports.runProgram = () => 0')
    await clone.setUp()
    expect(await clone.run(['scripts/szilank.mjs', 'sheet'], onNode('22.11.0'))).toMatchObject({ status: 0 })
    expect(await clone.setUp(onNode('22.11.0'))).toEqual(failsWith('Node.js 22.11.0 is not'))
  })

  it('downloads Electron to print, but not to answer "pdf --help"', async () => {
    const clone = withoutElectron("console.error('Error: asked'); process.exit(1)")
    const program = "exports.runProgram = (args, host) => (args.includes('--help') ? 0 : host.printPdf())"
    clone.write('out/main/cli.cjs', program)
    expect(await clone.run(['scripts/szilank.mjs', 'pdf', '--help'])).toMatchObject({ status: 0 })
    expect(await clone.run(['scripts/szilank.mjs', 'pdf'])).toEqual(failsWith('Error: asked'))
  })

  it('leaves no lock where rmSync does nothing, as on an accented Windows path', async () => {
    const clone = new Clone()
    expect(await clone.setUp("require('node:fs').rmSync = () => {}")).toMatchObject({ status: 0 })
    expect(existsSync(clone.at('.setup-lock'))).toBe(false)
  })

  it('takes over an old lock, even if its process id is in use again', async () => {
    const clone = new Clone()
    clone.write('.setup-lock/pid', String(process.pid))
    utimesSync(clone.at('.setup-lock'), 0, 0)
    expect(await clone.setUp()).toMatchObject({ status: 0 })
  })

  it('gives up on a lock that is held without end', async () => {
    const clone = new Clone()
    const timeFliesAndLockIsFresh = `let now = 0
      Date.now = () => (now += 5000)
      require('node:timers/promises').setTimeout = async () => {}
      const fs = require('node:fs'), { statSync } = fs
      fs.statSync = (path, ...rest) => path.endsWith('.setup-lock') ? { mtimeMs: now } : statSync(path, ...rest)`
    mkdirSync(clone.at('.setup-lock'))
    expect(await clone.setUp(timeFliesAndLockIsFresh)).toEqual(failsWith('waiting for another', 'delete'))
  })

  it('builds once when it is started twice together', async () => {
    const clone = new Clone()
    clone.write(BUILDER, "setTimeout(() => require('node:fs').appendFileSync('builds', 'x'), 500)")
    const results = await Promise.all([clone.setUp(), clone.setUp()])
    expect(results).toMatchObject([{ status: 0 }, { status: 0 }])
    expect(readFileSync(clone.at('builds'), 'utf8')).toBe('x')
  })

  it.each(['npm ci', 'electron-vite.js', 'install.js'])('does not wait for ever for %s', async (step) => {
    const clone = withoutElectron(FOR_EVER)
    if (step === 'npm ci') clone.program('npm', 'exec /bin/sleep 5 > /dev/null 2>&1')
    if (step === 'electron-vite.js') clone.write(BUILDER, FOR_EVER)
    expect(await clone.setUp(timeIsUpFor(step))).toEqual(failsWith('did not finish in'))
    expect(existsSync(clone.at('.setup-lock'))).toBe(false)
  })

  it.each([
    ['TypeError: fetch failed', 'ELECTRON_MIRROR'],
    ["Error: EACCES: permission denied, mkdir 'dist'", 'a folder that you may write to'],
    ['Error: ENOSPC: no space left on device, write', 'Free some space'],
  ])("tells the installer's %s, not the file that it was in", async (cause, remedy) => {
    const said = `/app/install.js:3\n  throw error\n\n${cause}\n    at main (/app/install.js:3:1)`
    const clone = withoutElectron(`console.error(${JSON.stringify(said)}); process.exit(1)`)
    expect(await clone.setUp()).toEqual(failsWith(`(${cause})`, remedy))
  })

  it('names a wrong ELECTRON_OVERRIDE_DIST_PATH', async () => {
    const clone = new Clone()
    const result = await clone.setUp('', { ELECTRON_OVERRIDE_DIST_PATH: clone.at('out') })
    expect(result).toEqual(failsWith('ELECTRON_OVERRIDE_DIST_PATH', 'holds no electron'))
  })

  it.each([
    [pretend('process', 'arch', 'ia32'), '64-bit'],
    [`${pretend('process', 'platform', 'darwin')}require('node:os').release = () => '21.6.0'`, 'macOS 13'],
  ])('names a system that Electron has no build for', async (system, cause) => {
    expect(await withoutElectron('').setUp(system)).toEqual(failsWith(cause))
  })

  it('names missing libraries as this system does', async () => {
    const clone = new Clone()
    clone.program('ldd', 'echo "libasound.so.2 => not found"')
    expect(await clone.setUp()).toEqual(failsWith('lacks libasound.so.2', 'its package manager'))
    clone.program('apt-get', '')
    clone.program('apt-cache', '[ "$2" = libasound2t64 ] || [ "$2" = libgtk-3-0t64 ]')
    expect(await clone.setUp()).toEqual(failsWith('sudo apt-get install libgtk-3-0t64 libnss3 libasound2t64 libgbm1'))
  })

  it('looks for missing libraries when Electron does not start', async () => {
    const clone = new Clone()
    clone.installElectron('exit 127')
    clone.program('ldd', 'echo "libasound.so.2 => not found"')
    expect(await clone.run(['scripts/szilank.mjs'])).toEqual(failsWith('lacks libasound.so.2'))
  })

  it("explains the sandbox's abort only where user namespaces are denied", async () => {
    const clone = new Clone()
    clone.installElectron('kill -TRAP $$')
    clone.program('unshare', 'exit 1')
    const copy = `sudo cp -rT '${clone.at('node_modules/electron/dist')}' /opt/szilank-electron`
    expect(await clone.run(['scripts/szilank.mjs'])).toEqual(failsWith('user namespaces', copy))
    clone.program('unshare', '')
    expect(await clone.run(['scripts/szilank.mjs'])).toEqual({ status: 1, stdout: '', stderr: '' })
  })

  it("keeps the tests' windows off a Wayland desktop", async () => {
    const clone = new Clone()
    clone.program('xvfb-run', 'echo "$XDG_SESSION_TYPE,$GDK_BACKEND,$WAYLAND_DISPLAY"')
    clone.program('xauth', '')
    clone.write(
      'display.mjs',
      `import { spawnSync } from 'node:child_process'
      import { onVirtualDisplay } from './scripts/setup/system.mjs'
      const [program, ...args] = onVirtualDisplay(['tests'])
      spawnSync(program, args, { stdio: 'inherit' })`,
    )
    const desktop = { PATH: `${clone.at('bin')}:/usr/bin`, XDG_SESSION_TYPE: 'wayland', WAYLAND_DISPLAY: 'wayland-0' }
    expect(await clone.run(['display.mjs'], '', desktop)).toMatchObject({ stdout: 'x11,x11,\n' })
  })
})
