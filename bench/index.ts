import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { CURRENT_EDITION, editionOf } from '../shared/editions'
import { measureAge } from './age'
import { measureFeatures } from './features'
import { measureFights } from './fights'
import { measureLive } from './live'
import { measurePdf } from './pdf'
import { measurePhoneStart } from './phone-start'
import { seedDataFolder } from './roster'
import { measureRules } from './rules'
import { appArguments, writeEmptyApp } from './session'
import type { Figures } from './statistics'
import { measureWindow } from './window'

const { values } = parseArgs({
  options: {
    sizes: { type: 'string', default: '1000,10000' },
    parts: { type: 'string', default: 'rules,fights,pdf,launch,edits,roster,blows,table,age,features,phone,live' },
    edition: { type: 'string', default: CURRENT_EDITION.id },
    spreadsheet: { type: 'string' },
    builder: { type: 'string' },
  },
})
const edition = editionOf(values)
const parts = values.parts.split(',')

function report(title: string, figures: Figures): void {
  console.log(`\n${title}`)
  for (const [label, figure] of Object.entries(figures)) console.log(`  ${label.padEnd(56)} ${figure}`)
}

const folder = mkdtempSync(join(tmpdir(), 'szilank-bench-'))
try {
  console.log(`${edition.id}, Electron ${process.versions.electron}, ${cpus().length} x ${cpus()[0]?.model}`)
  report('Without a roster', {
    ...(parts.includes('rules') ? measureRules(edition) : {}),
    ...(parts.includes('fights') ? measureFights(edition) : {}),
    ...(parts.includes('pdf') ? measurePdf(edition, folder, values.spreadsheet) : {}),
  })
  if (parts.includes('age')) report('Fresh, then two and twenty years old', await measureAge(edition, folder))
  if (parts.includes('features')) report('Fresh, then two years old (medians)', await measureFeatures(edition, folder))
  if (parts.includes('phone')) report('A phone', await measurePhoneStart(edition, folder, values.builder))
  if (parts.includes('live')) report('A hosted table', await measureLive(edition, folder))
  const empty = writeEmptyApp(join(folder, 'empty'))
  for (const size of values.sizes.split(',').filter(Boolean).map(Number)) {
    const dataDir = join(folder, String(size))
    seedDataFolder(edition, dataDir, size)
    report(`${size} characters`, await measureWindow(appArguments(dataDir), empty, parts))
  }
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}
