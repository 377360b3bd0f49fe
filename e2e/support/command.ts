import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { ROOT } from './app'

/** The command line as a script would call it: in English, and with no display. */
export function szilank(args: string[], cwd = ROOT) {
  const { DISPLAY, WAYLAND_DISPLAY, npm_package_json, ...env } = process.env
  return spawnSync(process.execPath, [join(ROOT, 'scripts/szilank.mjs'), ...args], {
    cwd,
    env: { ...env, LC_ALL: 'C' },
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  })
}

export function szilankJson(args: string[], cwd = ROOT) {
  const { status, stdout, stderr } = szilank([...args, '--json'], cwd)
  if (status !== 0) throw new Error(`exit ${status}: ${stderr}`)
  return JSON.parse(stdout)
}
