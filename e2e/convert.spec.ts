import { existsSync, linkSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, expect, test } from './support/app'
import { szilank, szilankJson } from './support/command'
import { characterFile } from './support/steps'

const VETERAN = characterFile({
  id: '00000000-0000-4000-8000-000000000000',
  name: 'Veterán',
  level: 12,
  hm: { te: 105, ve: 95 },
  cm: 10,
  skills: [
    { name: 'Zúzás', level: 9 },
    { name: 'Idomítás', level: 3 },
  ],
  weapons: [{ name: 'Lándzsa', kind: 'melee' }],
  kmNotes: 'Titok',
  houseRules: { options: { woundsAffectCe: true } },
})
const convert = (file: string, out: string, to = 'k20') => ['convert', file, '--to', to, '--out', out]

test('convert writes a k20 copy, reports each change, and leaves the original', async ({ app }) => {
  const [file, out] = [app.file('old.json', VETERAN), join(app.folder, 'new.json')]
  const answer = await szilankJson(convert(file, out))
  expect(answer).toMatchObject({ out, kpFreed: 12 })
  expect(answer.changes).toEqual(
    expect.arrayContaining([
      { code: 'skill-dropped', message: expect.stringMatching(/Idomítás.*Suggested: Háziállatok idomítása/) },
      { code: 'renamed', message: 'Zúzás → Rombolás' },
      { code: 'house-rules-cleared', message: expect.any(String) },
    ]),
  )
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(VETERAN)

  const copy = JSON.parse(readFileSync(out, 'utf8'))
  expect(copy).toMatchObject({ hm: { te: 35, ve: 31 }, cm: 3, fortelyok: [], kmNotes: 'Titok' })
  expect(copy.id).not.toMatch(/^0{8}/)
  expect(copy.notes).toContain('Idomítás')
  expect(copy).not.toHaveProperty('houseRules')
  expect(await szilankJson(['sheet', out])).toMatchObject({
    edition: 'k20',
    kp: { left: answer.values[0].after },
    importNotes: [],
  })
})

test('convert reports to a person in either language', async ({ app }) => {
  const args = convert(app.file('old.json', VETERAN), join(app.folder, 'new.json'))
  expect((await szilank(args)).stdout).toMatch(/k100 +k20\nKP left.*12 KP freed\.\n\* Idomítás.*\n! /s)
  expect((await szilank([...args, '--lang', 'hu'])).stdout).toContain('12 KP szabadul fel.')
})

test('convert refuses a k20 file, the way back, and to overwrite its input', async ({ app }) => {
  const [file, out] = [app.file('old.json', VETERAN), join(app.folder, 'new.json')]
  const link = join(app.folder, 'link.json')
  linkSync(file, link)
  const refusals: [string[], string][] = [
    [convert(join(ROOT, 'e2e/cases/k20/characters/02.json'), out), 'k20'],
    [convert(file, out, 'k100'), 'cannot be converted to k100'],
    [convert(file, file), 'another name'],
    [convert(link, file), 'another name'],
    [['convert', file, '--to', 'k20'], '--out'],
  ]
  for (const [args, cause] of refusals)
    expect(await szilank(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) })
  expect(existsSync(out)).toBe(false)
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(VETERAN)
})
