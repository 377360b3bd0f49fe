// Stands in for the preload script, so that the window's stores and components run on a phone as they are.
// Reads are answered from the seat's view. An edit of its character goes to the KM's app.
import type { Bridge, Channel, Listing, Replies, Request, Signal } from '@shared/api'
import type { ActionResult, DocumentKey, DocumentRevision, Documents, Edit } from '@shared/api/actions'
import { edited } from '@shared/api/edits'
import { isDeepEqual } from '@shared/core/patches'
import { Refusal, failureOf } from '@shared/core/refusal'
import { MAX_NAME_LENGTH } from '@shared/core/scale'
import { languageOf } from '@shared/core/text'
import { editionOf } from '@shared/editions'
import type { DeviceView } from '@shared/live-table/view-types'
import { pack, unpack } from '@shared/packing'
import { newId } from '../app/ids'
import { request } from '../device/connection'
import { onViewUpdate, view } from '../device/view'
import { choosePicture } from './choose-picture'
import { loadPreferences, savePreferences } from './preferences'

/** What the player has open on this device, which nobody else needs. A part that is missing has its defaults. */
let setup: object = {}
/** Counted here, since the host's revisions would tell how much happens in secret. */
const revisions = new Map<string, number>()
/** By the id of the message that caused them. */
const ownChanges = new Map<string, ActionResult['touched']>()
let hear: (signal: Signal) => void = () => undefined

function documentsIn({ shared, own }: DeviceView): (DocumentKey & { value: object })[] {
  if (!shared || !own) return []
  const { id } = shared.campaign
  return [
    { kind: 'rules', id, value: own.houseRules },
    { kind: 'table', id, value: shared.table },
    { kind: 'character', id: own.character.id, value: { ...own.character, campaignId: id, deleted: false } },
  ]
}

const isAt = (key: DocumentKey) => (other: DocumentKey) => other.kind === key.kind && other.id === key.id
const revisionOf = ({ kind, id }: DocumentKey): number => revisions.get(kind + id) ?? 0

onViewUpdate((before, update) => {
  const old = documentsIn(before)
  const touched = documentsIn(view.value)
    .filter((now) => !isDeepEqual(old.find(isAt(now))?.value, now.value))
    .map(({ kind, id }) => ({
      kind,
      id,
      previousRevision: revisionOf({ kind, id }),
      revision: revisionOf({ kind, id }) + 1,
    }))
  for (const { kind, id, revision } of touched) revisions.set(kind + id, revision)
  const by = 'by' in update ? update.by : undefined
  if (by && ownChanges.has(by)) ownChanges.set(by, touched)
  else hear({ type: 'committed', written: touched satisfies DocumentRevision[] })
})

function listing(): Listing {
  const { shared, own } = view.value
  if (!shared || !own) throw new Refusal('not-found')
  return { campaigns: [{ ...shared.campaign, deleted: false }], campaignId: shared.campaign.id, roster: [] }
}

async function perform({ name, typing, edits }: Request<'actions.perform'>): Promise<ActionResult> {
  const isSetup = ({ kind }: Edit): boolean => kind === 'setup'
  const [edit, ...others] = edits.filter((each) => !isSetup(each))
  if (edit && (others.length > 0 || edit.id !== view.value.own?.character.id)) throw new Refusal('only-the-km')
  setup = edits.filter(isSetup).reduce(edited, setup)
  if (!edit) return { name, touched: [] }
  const id = newId()
  ownChanges.set(id, [])
  try {
    await request({
      type: 'edit',
      id,
      name: name.slice(0, MAX_NAME_LENGTH),
      typing,
      set: edit.set,
      was: edit.was ?? {},
    })
    return { name, touched: ownChanges.get(id) ?? [] }
  } finally {
    ownChanges.delete(id)
  }
}

async function undo({ direction }: Request<'actions.step'>): Promise<ActionResult> {
  const last = direction === 'undo' ? view.value.own?.undo : undefined
  if (last) await request({ type: 'undo', id: newId(), of: last.of })
  return { name: last?.name ?? '', touched: [] }
}

const ANSWERS: { [Name in Channel]?: (request: Request<Name>) => Replies[Name] | Promise<Replies[Name]> } = {
  'app.start': () => ({
    preferences: loadPreferences(),
    systemLanguage: languageOf(navigator.language),
    version: '',
    dataDir: '',
  }),
  'app.savePreferences': savePreferences,
  'app.guardClosing': () => undefined,
  'campaigns.open': listing,
  'campaigns.bookLinks': () => [...editionOf(listing().campaigns[0] ?? { edition: '' }).catalog.links],
  'characters.listed': () => [],
  'documents.read': ({ keys }) =>
    keys.map((key) => {
      const value = key.kind === 'setup' ? setup : documentsIn(view.value).find(isAt(key))?.value
      return { ...key, revision: revisionOf(key), value: value as Documents['character'] | undefined }
    }),
  'actions.perform': perform,
  'actions.next': () => ({ undo: view.value.own?.undo?.name }),
  'actions.step': undo,
  'scenes.list': () => [],
  'table.encounters': () => ({ listed: [], total: 0 }),
  'files.choosePortrait': choosePicture,
}

export const bridge: Bridge = {
  listen: (listener) => void (hear = listener),
  async invoke(channel, packed) {
    try {
      const answer = ANSWERS[channel] as ((request: unknown) => unknown) | undefined
      if (!answer) throw new Refusal('only-the-km')
      return { value: pack(channel, await answer(unpack(packed))) }
    } catch (error) {
      return { failure: failureOf(error) }
    }
  },
}
