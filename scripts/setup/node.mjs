import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { SetupError, root } from './shell.mjs'

/** By `engines` in package.json, which npm only warns about. There is no semver library before the install. */
export function refuseOtherNode() {
  /** @type {string} */
  const wanted = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).engines.node
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  const isSupported = [...wanted.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].some(([, kind, line, from]) =>
    major === Number(line) ? minor >= Number(from) : kind === '>=' && major > Number(line),
  )
  if (isSupported) return
  throw new SetupError(
    `Node.js ${process.versions.node} is not supported; it has to be ${wanted}. ` +
      'Install the LTS release from https://nodejs.org.',
  )
}
