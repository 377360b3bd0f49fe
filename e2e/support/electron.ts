import { execFileSync } from 'node:child_process'
import { resolve } from 'node:path'

export const ROOT = resolve(import.meta.dirname, '../..')
export const ELECTRON = process.env.SZILANK_ELECTRON!
export const SANDBOX = process.getuid?.() === 0 ? ['--no-sandbox'] : []

/** better-sqlite3 and PDF.js need a newer Node than 20, and Electron holds one. */
export const onElectronsNode = () => ({ cwd: ROOT, env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } })

const SQL_RUNNER = `
  const [file, text] = process.argv.slice(1)
  const db = new (require('better-sqlite3'))(file, { fileMustExist: true })
  const statement = db.prepare(text)
  console.log(JSON.stringify(statement.reader ? statement.all() : [statement.run()]))
  db.close()`

export const runSql = (file: string, statement: string) =>
  JSON.parse(execFileSync(ELECTRON, ['-e', SQL_RUNNER, file, statement], { ...onElectronsNode(), encoding: 'utf8' }))
