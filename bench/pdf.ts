import { spawnSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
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

/** The official spreadsheet is not ours to ship, so the comparison needs its path. */
export function measurePdf(edition: Edition, folder: string, spreadsheet: string | undefined): Figures {
  const label = 'szilank pdf, packaged, whole process (median)'
  if (!existsSync(LAUNCHER)) return { [label]: 'not measured: run "npm run package" first' }
  const file = join(folder, 'character.json')
  writeFileSync(file, writeCharacterFile(edition, inventor(edition, 6)(6), noHouseRules(edition)))
  const own = (): number => wholeProcess(resolve(LAUNCHER), ['pdf', file, '--out', join(folder, 'character.pdf')])
  const office = (): number =>
    spreadsheet ? wholeProcess('soffice', ['--headless', '--convert-to', 'pdf', '--outdir', folder, spreadsheet]) : NaN
  // The first pair fills the caches.
  const pairs = Array.from({ length: RUNS + 1 }, () => [own(), office()] as const).slice(1)
  const [ours, theirs] = [median(pairs.map(([time]) => time)), median(pairs.map(([, time]) => time))]
  return {
    [label]: spreadsheet
      ? `${ms(ours)}, ${ratio(ours, theirs)} LibreOffice's ${ms(theirs)}`
      : `${ms(ours)} (--spreadsheet FILE compares LibreOffice)`,
  }
}
