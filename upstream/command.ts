// What `npm run upstream -- FOLDER` prints, and its exit code.
import { resolve } from 'node:path'
import { PINNED_BOOK } from '@shared/k20/glossary'
import { LayoutError, openCheckout } from './checkout'
import INTENDED from './intended.json'
import { exitCodeOf, reportOn, reportText } from './report'
import { NOT_COMPARED, SECTIONS } from './sections'

const USAGE = `Usage: npm run upstream -- FOLDER
Lists what differs between our k20 catalog and a checkout of ${PINNED_BOOK.repository}.`

export function runCommand(args: string[], workingFolder: string): { text: string; exitCode: number } {
  const [folder] = args
  if (folder === '--help') return { text: USAGE, exitCode: 0 }
  if (!folder || args.length > 1) return { text: USAGE, exitCode: 2 }
  try {
    const report = reportOn(openCheckout(resolve(workingFolder, folder)), SECTIONS, INTENDED)
    const rest = `Never compared: ${NOT_COMPARED}\nFor those, read \`git diff ${PINNED_BOOK.commit} -- md\` in the checkout.`
    return { text: `${reportText(report)}\n${rest}`, exitCode: exitCodeOf(report) }
  } catch (error) {
    if (!(error instanceof LayoutError)) throw error
    return { text: error.message, exitCode: 2 }
  }
}
