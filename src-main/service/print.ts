import type { Request } from '@shared/api/index'
import { Refusal } from '@shared/core/refusal'
import { CURRENT_EDITION } from '@shared/editions'
import { parseStrictly } from '@shared/game/file/parse'
import { houseRulesSchema } from '@shared/game/house-rules'
import { showsSheets, type PrintJob } from '@shared/print-job'
import { campaignEdition, campaignName, readHouseRules } from '../storage/campaigns'
import { readBookLinks } from '../storage/catalog'
import { readCharacter } from '../storage/character-rows'
import type { Context, HandlersOf } from './context'
import { noteShared } from './note-shared'
import type { PrintWatch } from './platform'
import { nameFor, saveAs } from './saving'

let running: AbortController | undefined
let rendered: { job: PrintJob; bytes: Uint8Array } | undefined

function jobOf({ db }: Context, { campaignId = '', ids, options, unsaved }: Request<'print.render'>): PrintJob {
  const characters =
    options.document === 'blank'
      ? []
      : ids.map((id) => unsaved.characters.find((each) => each.id === id) ?? readCharacter(db, id))
  const title = (characters.length > 1 ? campaignName(db, campaignId) : characters[0]?.name) ?? 'Szilánk'
  const edition = campaignId ? campaignEdition(db, campaignId) : CURRENT_EDITION
  return {
    ...options,
    edition: edition.id,
    title,
    characters,
    houseRules: parseStrictly(
      houseRulesSchema(edition),
      unsaved.houseRules ?? (campaignId ? readHouseRules(db, campaignId) : {}),
    ),
    bookLinks: readBookLinks(db, edition),
  }
}

/** One job at a time: a new one cancels the last. Null when cancelled. */
async function run<Value>({ client }: Context, work: (watch: PrintWatch) => Promise<Value>): Promise<Value | null> {
  running?.abort()
  const { signal: cancelled } = (running = new AbortController())
  try {
    return await work({
      signal: cancelled,
      onProgress: (progress) => cancelled.aborted || client.send({ type: 'progress', ...progress }),
    })
  } catch (error) {
    if (cancelled.aborted) return null
    throw error
  }
}

const notePrinted = (context: Context, job: PrintJob): void =>
  noteShared(context, showsSheets(job) ? job.characters : [], { withKmNotes: job.kmNotes })

export const printHandlers: HandlersOf<'print'> = {
  'print.render': (context, request) =>
    run(context, async (watch) => {
      rendered = undefined
      const job = jobOf(context, request)
      const printed = await context.platform.printPdf(job, watch)
      rendered = { job, bytes: printed.bytes }
      return { bytes: printed.bytes, pages: printed.pages }
    }),
  async 'print.send'(context, request) {
    const job = jobOf(context, request)
    const isSent = (await run(context, (watch) => context.platform.sendToPrinter(job, watch))) ?? false
    if (isSent) notePrinted(context, job)
    return isSent
  },
  async 'print.save'(context) {
    if (!rendered) throw new Refusal('not-found')
    const { job, bytes } = rendered
    const path = await saveAs(context, job.kmNotes ? nameFor(context, job.title, 'km') : job.title, 'pdf', bytes)
    if (path) notePrinted(context, job)
    return path
  },
  'print.cancel': () => running?.abort(),
}
