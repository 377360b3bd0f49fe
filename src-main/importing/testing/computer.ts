// A database that exports and imports real files and links, as the service does.
import { randomUUID } from 'node:crypto'
import { CURRENT_EDITION, editionOf, webBuilder } from '@shared/editions'
import { schemaFor } from '@shared/edition-schemas'
import { writeCampaignFile } from '@shared/game/file/campaign-file'
import { writeCharacterFile } from '@shared/game/file/character-file'
import { readBytes } from '../../files/read'
import { perform } from '../../storage/actions'
import { readCampaignTable } from '../../storage/campaign-table'
import { readHouseRules } from '../../storage/campaigns'
import { withSceneNames } from '../../storage/scene-cast'
import { undeletedIds, readStoredCharacter } from '../../storage/character-rows'
import { putCharacter } from '../../storage/characters'
import { readWholeCampaign } from '../../storage/exporting'
import { listCampaigns } from '../../storage/listing'
import { readScenes } from '../../storage/scenes'
import { edit, openStore, storeWithParty } from '../../storage/testing/folder'
import { exchangeKeysFor, noteShared } from '../departures'
import { importing, put } from './importing'

export const read = (text: string) => readBytes('file', new TextEncoder().encode(text))

/** What the builder gives out of a character that it holds. */
export async function fromBuilder(character, via) {
  const { writeBuilderFile, writeShareLink } = await webBuilder()
  return via === 'link' ? writeShareLink(character) : writeBuilderFile(character)
}

/** As an earlier release would have written it. */
export function withoutExchange(text: string) {
  const { exchange, exportedFor, basedOn, partlyBasedOn, withoutSecrets, ...json } = JSON.parse(text)
  return JSON.stringify(json, (key, value) => (key === 'uid' ? undefined : value))
}

export class Computer {
  constructor(readonly db = openStore().db) {
    db.pragma('synchronous = OFF')
  }

  static withParty(edition = CURRENT_EDITION) {
    return new Computer(storeWithParty(edition).db)
  }

  get campaignId() {
    return listCampaigns(this.db)[0]?.id
  }

  get ids() {
    return undeletedIds(this.db, this.campaignId)
  }

  get table() {
    return readCampaignTable(this.db, this.campaignId)
  }

  get scenes() {
    return readScenes(this.db, this.campaignId)
  }

  character(id = this.ids[0]) {
    return readStoredCharacter(this.db, id)
  }

  edit(set, id = this.ids[0]) {
    return edit(this.db, id, typeof set === 'function' ? set(this.character(id)) : set)
  }

  give(name, more = {}) {
    this.edit(({ equipment }) => ({ equipment: [...equipment, { name, size: 'medium', count: 1, ...more }] }))
  }

  add(character) {
    const { db, campaignId } = this
    const { edition } = this.character()
    perform(db, { campaignId, name: '' }, (write) =>
      putCharacter(write, campaignId, schemaFor({ edition }).parse({ edition, ...character })),
    )
  }

  put(kind, value) {
    const whole = { id: randomUUID(), ...value }
    put(this.db, this.campaignId, kind, whole)
    return whole.id
  }

  /** `format` is whom our own file is for, or the builder's `link` or `file`. */
  async exportCharacter(format, id = this.ids[0]) {
    const { db } = this
    const [character] = withSceneNames(db, [this.character(id)])
    const rules = readHouseRules(db, this.campaignId)
    const text = ['link', 'file'].includes(format)
      ? await fromBuilder(character, format)
      : writeCharacterFile(editionOf(character), character, rules, format === 'km', exchangeKeysFor(db, [id], format))
    noteShared(db, await read(text), [id])
    return text
  }

  async exportCampaign(audience = 'km') {
    const { db, campaignId } = this
    const exchange = exchangeKeysFor(db, [campaignId], audience)
    const text = writeCampaignFile(readWholeCampaign(db, campaignId), audience, { exchange })
    noteShared(db, await read(text))
    return text
  }

  async preview(text: string, choices = {}) {
    return importing(this.db, this.campaignId, [await read(text)], choices)
  }

  /** With the default ticks, but for the `picks`. Gives the lines of the campaign and of its characters. */
  async import(text: string, picks = {}) {
    const batches = this.campaignId ? { [this.campaignId]: { picks } } : {}
    const preview = await this.preview(text, { batches, characters: { '0/0': { picks } } })
    await preview.confirm()
    const lines = preview.characters.flatMap(({ fate, match }) => (fate === 'update' ? match.lines : []))
    return [...(preview.campaign?.merge?.lines ?? []), ...lines]
  }
}

/** Two computers with one campaign. */
export async function twoCopies(prepare?: (home: Computer) => unknown, audience = 'km', edition = CURRENT_EDITION) {
  const [home, away] = [Computer.withParty(edition), new Computer()]
  prepare?.(home)
  await away.import(await home.exportCampaign(audience))
  return { home, away }
}
