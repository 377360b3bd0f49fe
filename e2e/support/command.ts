import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { ROOT } from './app'

/** On Windows, Electron starts its output with a line break of its own. */
export const withoutElectronsLine = (stdout: string) => stdout.replace(/^\r\n/, '')

/** The command line as a script would call it: in English, and with no display. */
export function szilank(args: string[], cwd = ROOT) {
  const { DISPLAY, WAYLAND_DISPLAY, npm_package_json, FORCE_COLOR, ...env } = process.env
  // By the option, as Windows ignores LC_ALL. A later --lang wins.
  const result = spawnSync(process.execPath, [join(ROOT, 'scripts/szilank.mjs'), '--lang', 'en', ...args], {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  })
  return { ...result, stdout: withoutElectronsLine(result.stdout) }
}

export function szilankJson(args: string[], cwd = ROOT) {
  const { status, stdout, stderr } = szilank([...args, '--json'], cwd)
  if (status !== 0) throw new Error(`exit ${status}: ${stderr}`)
  return JSON.parse(stdout)
}
