// Reads a campaign for its players, and reads again only what a commit has changed.
import type { DocumentKey, Documents } from '@shared/api/actions'
import { idInCampaign } from '@shared/api/keys'
import { byName } from '@shared/core/names'
import type { Character } from '@shared/game/character/schema'
import type { StoredEncounter } from '@shared/game/fight/schema'
import type { HouseRules } from '@shared/game/house-rules'
import { createRulebook, type Rulebook } from '@shared/game/rulebook'
import { deriveSheet, type Sheet } from '@shared/game/sheet'
import { LONGEST_EVENING_MS } from '@shared/game/szilank/szilank'
import type { TableState } from '@shared/game/table/schema'
import type { TableSetup } from '@shared/game/table/setup'
import type { LoggedRoll, CampaignData } from '@shared/live-table/campaign-data'
import { KM } from '../storage/action-log'
import { campaignEdition } from '../storage/campaigns'
import { readBookLinks } from '../storage/catalog'
import type { Database } from '../storage/database'
import { shownDiaryIds } from '../storage/diary'
import { readOrFailure, requireDocument } from '../storage/documents'
import { readEncounterWithoutStory, runningEncounterIds } from '../storage/encounters'
import { isInStoredParty, partyIds } from '../storage/party'
import { portraitHashOf } from '../storage/pictures'
import { rollIdsSince } from '../storage/rolls'
import { readSetup } from '../storage/setups'
import type { Store } from '../storage/store'
import type { SharedKind } from '../storage/write'

/** Of which the players may see only a few. */
const LATEST_ROLLS = 200
const LATEST_DIARY_ENTRIES = 10
/** A long evening's rolls and foes are not all kept. */
const MOST_KEPT = 1000

export class StoredCampaignData implements CampaignData {
  private readonly documents = new Map<string, unknown>()
  private sheets = new WeakMap<Character, Sheet>()
  private rulebook?: Rulebook
  private jkIds?: Set<string>
  /** Those who may have joined or left the party since `jkIds` was looked at. */
  private readonly changedIds = new Set<string>()
  private diaryIds?: string[]
  /** Every seat's view asks for these. */
  private sinceCommit: { runningIds?: string[]; rollIds?: string[] } = {}

  constructor(
    private readonly store: Store,
    private readonly campaignId: string,
  ) {}

  /** Without keys, everything. */
  forget(keys?: DocumentKey[]): void {
    if (!keys || this.documents.size > MOST_KEPT) this.documents.clear()
    this.sinceCommit = {}
    if (!keys) this.jkIds = this.diaryIds = undefined
    for (const { kind, id } of keys ?? []) {
      this.documents.delete(`${kind}/${id}`)
      if (kind === 'encounter') this.documents.delete(`storyless/${id}`)
      if (kind === 'character') this.changedIds.add(id)
      if (kind === 'diaryEntry') this.diaryIds = undefined
    }
    if (keys && !keys.some(({ kind }) => kind === 'rules')) return
    this.rulebook = undefined
    this.sheets = new WeakMap()
  }

  /** A damaged record is like none. */
  document<Kind extends SharedKind>(kind: Kind, id: string): Documents[Kind] | undefined {
    const key = `${kind}/${id}`
    if (!this.documents.has(key)) this.documents.set(key, readOrFailure(this.db, { kind, id }).value)
    return this.documents.get(key) as Documents[Kind] | undefined
  }

  get db(): Database {
    return this.store.db
  }

  get campaign(): CampaignData['campaign'] {
    return { ...this.ofCampaign('campaign'), id: this.campaignId }
  }

  get houseRules(): HouseRules {
    return this.ofCampaign('rules')
  }

  get table(): TableState {
    return this.ofCampaign('table')
  }

  get kmSetup(): TableSetup {
    return readSetup(this.db, this.campaignId, KM)
  }

  get rules(): Rulebook {
    if (this.rulebook) return this.rulebook
    const edition = campaignEdition(this.db, this.campaignId)
    return (this.rulebook = createRulebook(edition, this.houseRules, readBookLinks(this.db, edition)))
  }

  get party(): Character[] {
    for (const id of this.changedIds)
      if (this.jkIds && this.jkIds.has(id) !== isInStoredParty(this.db, this.campaignId, id)) this.jkIds = undefined
    this.changedIds.clear()
    return [...(this.jkIds ??= new Set(partyIds(this.db, this.campaignId)))]
      .flatMap((id) => this.characterOf(id) ?? [])
      .sort(byName)
  }

  get running(): CampaignData['running'] {
    return this.runningIds.flatMap((id) => this.document('encounter', id) ?? [])
  }

  get runningWithoutStory(): StoredEncounter[] {
    return this.runningIds.flatMap((id) => this.withoutStory(id) ?? [])
  }

  get rolls(): Iterable<LoggedRoll> {
    return this.rollsSince(new Date(Date.now() - LONGEST_EVENING_MS))
  }

  get shownDiary(): CampaignData['shownDiary'] {
    this.diaryIds ??= shownDiaryIds(this.db, this.campaignId, LATEST_DIARY_ENTRIES)
    return this.diaryIds.flatMap((id) => this.document('diaryEntry', id) ?? [])
  }

  get scene(): CampaignData['scene'] {
    const id = this.table.scene
    const scene = id === undefined ? undefined : this.document('scene', idInCampaign(this.campaignId, id))
    return scene?.deleted ? undefined : scene
  }

  readonly encounterWithoutStory = (id: string): StoredEncounter | undefined =>
    this.withoutStory(idInCampaign(this.campaignId, id))

  readonly characterOf = (id: string): Character | undefined => {
    const character = this.document('character', id)
    return character?.campaignId === this.campaignId && !character.deleted ? character : undefined
  }

  readonly sheetOf = (id: string): Sheet | undefined => {
    const character = this.characterOf(id)
    if (character && !this.sheets.has(character)) this.sheets.set(character, deriveSheet(this.rules, character))
    return character && this.sheets.get(character)
  }

  readonly portraitOf = (id: string): string | undefined => portraitHashOf(this.db, id)

  private get runningIds(): string[] {
    return (this.sinceCommit.runningIds ??= runningEncounterIds(this.db, this.campaignId))
  }

  private *rollsSince(since: Date): Generator<LoggedRoll> {
    for (const id of (this.sinceCommit.rollIds ??= rollIdsSince(this.db, this.campaignId, since, LATEST_ROLLS))) {
      const roll = this.document('roll', id)
      if (roll) yield { ...roll, id }
    }
  }

  private withoutStory(id: string): StoredEncounter | undefined {
    const key = `storyless/${id}`
    if (!this.documents.has(key)) this.documents.set(key, readEncounterWithoutStory(this.db, id))
    return this.documents.get(key) as StoredEncounter | undefined
  }

  private ofCampaign<Kind extends 'campaign' | 'rules' | 'table'>(kind: Kind): Documents[Kind] {
    return this.document(kind, this.campaignId) ?? requireDocument(this.db, kind, this.campaignId)
  }
}
