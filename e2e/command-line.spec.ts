import { readFileSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ROOT, expect, test } from './support/app'
import { MAXIMAL } from './support/characters'
import { answerOf, spawnSzilank, szilank, szilankJson } from './support/command'
import { characterFile } from './support/steps'

const CASES = join(ROOT, 'e2e/cases')

/** A case lists only what it cares about; the entries of a list may come in any order. */
function like(expected: unknown): unknown {
  if (typeof expected === 'number') return expect.closeTo(expected, 9)
  if (Array.isArray(expected))
    return typeof expected[0] === 'string' ? expected : expect.arrayContaining(expected.map(like))
  if (typeof expected !== 'object' || expected === null) return expected
  return expect.objectContaining(Object.fromEntries(Object.entries(expected).map(([key, inner]) => [key, like(inner)])))
}

const caseFiles = ['', 'k20', 'fights', 'effects', 'faults'].flatMap((folder) =>
  readdirSync(join(CASES, folder)).map((name) => join(folder, name)),
)

for (const file of caseFiles.filter((name) => name.endsWith('.json'))) {
  const cwd = join(CASES, dirname(file))
  for (const { title, args, expect: expected, refuses, win, tolerance } of JSON.parse(
    readFileSync(join(CASES, file), 'utf8'),
  )) {
    test(`${file}: ${title}`, async () => {
      if (refuses)
        expect(await szilank(args, { cwd })).toMatchObject({
          status: 2,
          stdout: '',
          stderr: expect.stringContaining(refuses),
        })
      else if (win)
        expect(Math.abs((await szilankJson(args, { cwd })).sides[0].win - win)).toBeLessThanOrEqual(tolerance)
      else expect(await szilankJson(args, { cwd })).toEqual(like(expected))
    })
  }
}

const SMITH = characterFile({
  name: 'Kovács',
  level: 9,
  skills: [
    { name: 'Szakma', subject: 'kovács', level: 8 },
    { name: 'Szakma: ács', level: 3 },
    { name: 'Ostorharc', level: 2 },
  ],
  weapons: [{ name: 'Tőr', kind: 'melee' }],
})

test('names are matched loosely, and a subject picks its own entry', async ({ app }) => {
  const file = app.file('smith.json', SMITH)
  const baseOf = async (skill: string, ...rest: string[]) =>
    (await szilankJson(['check', file, '--skill', skill, '--attribute=ERO', '--target', '12', ...rest])).base
  expect(await baseOf('szakma:KOVACS')).toBe(8)
  expect(await baseOf('Szakma: ács', '--modifier', '-2')).toBe(1)
  expect(await baseOf('Szakma: pék', '--modifier=+1')).toBe(1)
  expect(await baseOf('ostorharc')).toBe(2)
})

test('a refusal is one line on standard error, with exit status 2', async ({ app }) => {
  const file = app.file('smith.json', SMITH)
  const check = (...rest: string[]) => [
    'check',
    file,
    '--skill',
    'Mászás',
    '--attribute',
    'Erő',
    '--target',
    '9',
    ...rest,
  ]
  const refusals: [string[], string][] = [
    [check('--skill', 'Szakma'), 'Szakma: kovács, Szakma: ács'],
    [check('--skill', 'Repülés'), 'Repülés'],
    [check('--attribute', 'Karizma'), 'Karizma'],
    [check('--target', 'sok'), '--target'],
    [check('--vallalas', '4'), '--vallalas'],
    [check('--frobnicate'), '--frobnicate'],
    [['check', file], '--skill'],
    [['shot', file, '--weapon', 'Tőr', '--distance', '5', '--multiplier', '3'], 'no ranged weapon "Tőr"'],
    [['sheet', 'nowhere.json'], 'nowhere.json'],
    [['sheet', app.file('k6.json', { ...SMITH, edition: 'k6' })], 'k6 edition'],
    [['sheet', app.file('new.json', { ...SMITH, version: 2 })], 'version 2'],
    [['sheet', app.file('high.json', { ...SMITH, level: 99 })], 'level: 99'],
    [['pdf', file, '--out', join(app.folder, 'no/such/folder.pdf')], 'cannot be written'],
    [['pdf', 'nowhere.json', '--out', join(app.folder, 'x.pdf')], 'nowhere.json'],
    [['shet'], 'shet'],
  ]
  for (const [args, cause] of refusals) {
    // The status has to come through the launcher, and that of `pdf` through Electron too.
    const run = ['pdf', 'shet'].includes(args[0]) ? spawnSzilank : szilank
    const { status, stdout, stderr } = await run(args)
    expect({ status, stdout, lines: stderr.trimEnd().split('\n') }, args.join(' ')).toEqual({
      status: 2,
      stdout: '',
      lines: [expect.stringContaining(cause)],
    })
  }
})

test('people get a table in their language, and help and the version work', async () => {
  const shot = [
    'shot',
    'characters/crossbowman.json',
    '--weapon',
    'könnyű nyílpuska',
    '--distance',
    '15',
    '--multiplier',
    '5',
  ]
  expect(spawnSzilank(shot, CASES).stdout).toMatch(
    /CÉ +11\n +Constant +-30\n.*Needs 9 or more on the k100\. The chance is 92%\.\n$/s,
  )
  expect((await szilank([...shot, '--lang', 'hu'], { cwd: CASES })).stdout).toContain('Az esély 92%.')
  expect(spawnSzilank(['--version'])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) })
  expect(await szilank(['check', '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--helper <file>'),
  })
})

test('a long answer comes through a pipe whole, and the commands leave an open window and its database alone', async ({
  app,
}) => {
  await app.start()
  const file = app.file('maximal.json', characterFile({ ...MAXIMAL, weapons: Array(8).fill(MAXIMAL.weapons).flat() }))
  expect(answerOf(spawnSzilank(['sheet', file, '--json'])).weapons).toHaveLength(8 * MAXIMAL.weapons.length)
  expect(
    answerOf(spawnSzilank(['pdf', app.file('smith.json', SMITH), '--out', join(app.folder, 'smith.pdf'), '--json']))
      .pages,
  ).toBe(1)
  expect(app.sql('SELECT id FROM characters')).toEqual([])
  await expect(app.page.getByRole('heading', { level: 1 })).toBeVisible()
})
