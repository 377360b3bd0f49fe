import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ELECTRON, ROOT, expect } from '../support/app'
import { USER_ENV, expectCommandsWork, expectHostsTable, expectWindowOpens, test } from './installed'

test.skip(process.platform !== 'linux', 'The paths are those of Linux.')

// The installs use the Electron that is here already, and do not download one each.
USER_ENV.ELECTRON_OVERRIDE_DIST_PATH = dirname(ELECTRON)

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env: USER_ENV, encoding: 'utf8', stdio: 'pipe' })

/** What a clone would hold if the work in hand were committed: no dependencies and no build. */
function bareClone(folder: string) {
  const clone = join(folder, 'clone')
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file))
  return clone
}

async function expectInstallWorks(source: string, folder: string) {
  const project = join(folder, 'project')
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{}')
  run(project, 'npm', 'install', '--prefer-offline', source)
  const szilank = join(project, 'node_modules/.bin/szilank')
  await expectCommandsWork(szilank, folder)
  await expectWindowOpens(szilank, folder)
  await expectHostsTable(szilank, folder)
  const imported = spawnSync(process.execPath, ['-e', "import('szilank-karakterlap')"], { cwd: project })
  expect(String(imported.stderr)).toContain('ERR_PACKAGE_PATH_NOT_EXPORTED')
}

test('the tarball of a bare clone holds only the build, and installs', async ({ folder }) => {
  const clone = bareClone(folder)
  const [{ filename, files }] = JSON.parse(run(clone, 'npm', 'pack', '--json'))
  const wanted =
    /^(out\/.*\.(c?js|css|html|png|svg|woff2)|out\/renderer\/assets\/.*\.(js|css)\.gz|out\/\w+\/licences\/.+\/(LICENSE|license)([._-]\w+)?|scripts\/(szilank|setup\/\w+)\.mjs|package\.json|README.*|LICENSE.*)$/
  expect(files.filter(({ path }: { path: string }) => !wanted.test(path))).toEqual([])
  await expectInstallWorks(join(clone, filename), folder)
})

test('it installs from git', async ({ folder }) => {
  const clone = bareClone(folder)
  run(clone, 'git', 'init')
  run(clone, 'git', 'add', '.')
  run(clone, 'git', '-c', 'user.name=Test', '-c', 'user.email=', 'commit', '--no-gpg-sign', '-m', 'Test')
  await expectInstallWorks(`git+${pathToFileURL(clone)}`, folder)
})
