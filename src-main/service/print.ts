import type { Request } from '@shared/api/index'
import { Refusal } from '@shared/core/refusal'
import { CURRENT_EDITION, editionOf } from '@shared/editions'
import { parseStrictly } from '@shared/game/file/parse'
import { houseRulesSchema } from '@shared/game/house-rules'
import { showsCharacters, showsSheets, type Pdf, type PrintJob } from '@shared/print-job'
import { campaignEdition, campaignName, readHouseRules } from '../storage/campaigns'
import { withSceneNames } from '../storage/scene-cast'
import { readBookLinks } from '../storage/catalog'
import { readStoredCharacter } from '../storage/character-rows'
import type { Context, HandlersOf } from './context'
import { newExchange, noteFiles, noteForBuilder } from './note-shared'
import type { PrintWatch } from './platform'
import { nameFor, saveAs } from './saving'

let running: AbortController | undefined
let rendered: { job: PrintJob; pdf: Pdf } | undefined

function jobOf({ db }: Context, { campaignId = '', ids, options, unsaved }: Request<'print.render'>): PrintJob {
  const characters = showsCharacters(options)
    ? ids.map((id) => unsaved.characters.find((each) => each.id === id) ?? readStoredCharacter(db, id))
    : []
  const title = (characters.length > 1 ? campaignName(db, campaignId) : characters[0]?.name) ?? 'Szilánk'
  const edition = campaignId ? campaignEdition(db, campaignId) : CURRENT_EDITION
  return {
    ...options,
    edition: edition.id,
    title,
    characters: options.kmNotes ? withSceneNames(db, characters) : characters,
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

/** A sheet's QR code is a share link. */
function noteQrCodes(context: Context, job: PrintJob): Promise<void> {
  const linked = showsSheets(job) && editionOf(job).webBuilder ? job.characters.filter(({ creature }) => !creature) : []
  return noteForBuilder(context, linked, 'link')
}

export const printHandlers: HandlersOf<'print'> = {
  'print.render': (context, request) =>
    run(context, async (watch) => {
      rendered = undefined
      const job = jobOf(context, request)
      const exchange = newExchange(context, job.characters, job.kmNotes)
      const pdf = await context.platform.printPdf({ ...job, exchange }, watch)
      rendered = { job, pdf }
      return { bytes: pdf.bytes, pages: pdf.pages }
    }),
  async 'print.send'(context, request) {
    const job = jobOf(context, request)
    const isSent = (await run(context, (watch) => context.platform.sendToPrinter(job, watch))) ?? false
    if (isSent) await noteQrCodes(context, job)
    return isSent
  },
  async 'print.save'(context) {
    if (!rendered) throw new Refusal('not-found')
    const { job, pdf } = rendered
    const path = await saveAs(context, job.kmNotes ? nameFor(context, job.title, 'km') : job.title, 'pdf', pdf.bytes)
    if (!path) return null
    await noteQrCodes(context, job)
    await noteFiles(
      context,
      pdf.attachments.map(({ text }) => text),
    )
    return path
  },
  'print.cancel': () => running?.abort(),
}
