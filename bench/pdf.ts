import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { writeCharacterFile } from '@shared/game/file/character-file'
import { noHouseRules } from '@shared/game/rulebook'
import type { Edition } from '../shared/game/edition'
import { inventor } from './roster'
import { plainEnv } from './session'
import { median, ms, ratio, timed, type Figures } from './statistics'

const RUNS = 7
export const LAUNCHER = 'dist/linux-unpacked/szilank'

export function wholeProcess(program: string, args: string[]): number {
  return timed(() => {
    const { status, error } = spawnSync(program, args, { env: plainEnv, stdio: 'ignore' })
    if (status !== 0) throw error ?? new Error(`${program} exited with ${status}`)
  })
}

/** What the tarball holds. A checkout would also look whether it must be built. */
function installAsNpm(folder: string): string {
  const installed = join(folder, 'installed')
  for (const part of ['out', 'scripts', 'package.json']) cpSync(part, join(installed, part), { recursive: true })
  symlinkSync(resolve('node_modules'), join(installed, 'node_modules'))
  return join(installed, 'scripts/szilank.mjs')
}

/** The official spreadsheet is not ours to ship, so the comparison needs its path. */
export function measurePdf(edition: Edition, folder: string, spreadsheet: string | undefined): Figures {
  if (!existsSync(LAUNCHER)) return { 'szilank pdf': 'not measured: run "npm run package" first' }
  const file = join(folder, 'character.json')
  writeFileSync(file, writeCharacterFile(edition, inventor(edition, 6)(6), noHouseRules(edition)))
  const args = ['pdf', file, '--out', join(folder, 'character.pdf')]
  const installed = installAsNpm(folder)
  const office = (): number =>
    spreadsheet ? wholeProcess('soffice', ['--headless', '--convert-to', 'pdf', '--outdir', folder, spreadsheet]) : NaN
  // The first round fills the caches.
  const rounds = Array.from({ length: RUNS + 1 }, () => ({
    packaged: wholeProcess(resolve(LAUNCHER), args),
    npm: wholeProcess('node', [installed, ...args]),
    office: office(),
  })).slice(1)
  const theirs = median(rounds.map((round) => round.office))
  return Object.fromEntries(
    (['packaged', 'npm'] as const).map((way) => {
      const ours = median(rounds.map((round) => round[way]))
      const figure = spreadsheet
        ? `${ms(ours)}, ${ratio(ours, theirs)} LibreOffice's ${ms(theirs)}`
        : `${ms(ours)} (--spreadsheet FILE compares LibreOffice)`
      return [`szilank pdf, ${way}, whole process (median)`, figure]
    }),
  )
}
