// The command line as a script would call it, in English. By the option, as Windows ignores LC_ALL; a later --lang wins.
import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { Printer } from '../../src-main/cli/pdf'
import { ROOT } from './electron'

interface Surroundings {
  cwd?: string
  /** For `pdf`: `app.printer`. */
  printer?: Printer
}

type Result = { status: number | null; stdout: string; stderr: string }

function capture(stream: NodeJS.WriteStream) {
  const { write } = stream
  let written = ''
  stream.write = (text, done) => ((written += text), done?.(), true)
  return () => ((stream.write = write), written)
}

/** Runs the built program in this process, so await each call before the next. */
export async function szilank(args: string[], { cwd = ROOT, printer }: Surroundings = {}): Promise<Result> {
  const { runProgram } = createRequire(import.meta.url)(join(ROOT, 'out/main/cli.cjs'))
  const host = {
    openWindow: () => Promise.reject(new Error('The test opens no window')),
    printPdf: (run) => run(printer).then(() => 0),
  }
  const earlierFolder = process.cwd()
  process.chdir(cwd)
  const [stdout, stderr] = [capture(process.stdout), capture(process.stderr)]
  const status = await runProgram(['--lang', 'en', ...args], host)
  process.chdir(earlierFolder)
  return { status, stdout: stdout(), stderr: stderr() }
}

export function answerOf({ status, stdout, stderr }: Result) {
  if (status !== 0) throw new Error(`exit ${status}: ${stderr}`)
  return JSON.parse(stdout)
}

export const szilankJson = async (args: string[], surroundings?: Surroundings) =>
  answerOf(await szilank([...args, '--json'], surroundings))

/** On Windows, Electron starts its output with a line break of its own. */
export const withoutElectronsLine = (stdout: string) => stdout.replace(/^\r\n/, '')

/** Through the launcher and with no display, for a test of the process itself: its pipes, its status, its Electron. */
export function spawnSzilank(args: string[], cwd = ROOT): Result {
  const { DISPLAY, WAYLAND_DISPLAY, npm_package_json, FORCE_COLOR, ...env } = process.env
  const result = spawnSync(process.execPath, [join(ROOT, 'scripts/szilank.mjs'), '--lang', 'en', ...args], {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  })
  return { ...result, stdout: withoutElectronsLine(result.stdout) }
}
