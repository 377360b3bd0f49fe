// The first promise: whatever the release answered, key for key, is still the answer. Keys may only be added.
import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, expect, test } from './support/app'
import { szilankJson } from './support/command'
import { readPdf } from './support/pdf'

const CASES = join(ROOT, 'e2e/cases')
const released = JSON.parse(readFileSync(join(CASES, 'released/answers.json'), 'utf8'))

test('every command gives the JSON that the release gave', async () => {
  expect(released.answers.length).toBeGreaterThan(40)
  for (const { args, json } of released.answers)
    expect(await szilankJson(args, { cwd: CASES }), args.join(' ')).toMatchObject(json)
})

test('every character is exported as the release exported it', async ({ app }) => {
  const out = join(app.folder, 'all.pdf')
  const files = readdirSync(join(CASES, 'characters')).map((name) => join('characters', name))
  await szilankJson(['pdf', ...files.sort(), '--out', out], { cwd: CASES, printer: app.printer })
  expect((await readPdf(out)).attachments.map((text) => JSON.parse(text))).toMatchObject(released.exports)
})
