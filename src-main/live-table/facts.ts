// Reads a campaign for its players, and reads again only what a commit has changed.
import type { DocumentKey, Documents } from '@shared/api/actions'
import { byName } from '@shared/core/names'
import type { Character } from '@shared/game/character/schema'
import type { HouseRules } from '@shared/game/house-rules'
import { createRulebook, type Rulebook } from '@shared/game/rulebook'
import { deriveSheet, type Sheet } from '@shared/game/sheet'
import type { TableState } from '@shared/game/table/schema'
import type { TableFacts } from '@shared/live-table/facts'
import { campaignEdition } from '../storage/campaigns'
import { readBookLinks } from '../storage/catalog'
import type { Database } from '../storage/database'
import { diaryIds } from '../storage/diary'
import { readOrFailure, requireDocument } from '../storage/documents'
import { runningEncounterIds } from '../storage/encounters'
import { partyIds } from '../storage/party'
import { portraitHashOf } from '../storage/pictures'
import { rollIds } from '../storage/rolls'
import type { Store } from '../storage/store'
import type { SharedKind } from '../storage/write'

const LATEST_ROLLS = 40
const LATEST_DIARY_ENTRIES = 10
/** A long evening's rolls and foes are not all kept. */
const MOST_KEPT = 1000

export class StoredFacts implements TableFacts {
  private readonly documents = new Map<string, unknown>()
  private sheets = new WeakMap<Character, Sheet>()
  private rulebook?: Rulebook

  constructor(
    private readonly store: Store,
    private readonly campaignId: string,
  ) {}

  /** Without keys, everything. */
  forget(keys?: DocumentKey[]): void {
    if (!keys || this.documents.size > MOST_KEPT) this.documents.clear()
    for (const { kind, id } of keys ?? []) this.documents.delete(`${kind}/${id}`)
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

  get campaign(): TableFacts['campaign'] {
    return { ...this.ofCampaign('campaign'), id: this.campaignId }
  }

  get houseRules(): HouseRules {
    return this.ofCampaign('rules')
  }

  get table(): TableState {
    return this.ofCampaign('table')
  }

  get rules(): Rulebook {
    if (this.rulebook) return this.rulebook
    const edition = campaignEdition(this.db, this.campaignId)
    return (this.rulebook = createRulebook(edition, this.houseRules, readBookLinks(this.db, edition)))
  }

  get party(): Character[] {
    return partyIds(this.db, this.campaignId)
      .flatMap((id) => this.characterOf(id) ?? [])
      .sort(byName)
  }

  get running(): TableFacts['running'] {
    return runningEncounterIds(this.db, this.campaignId).flatMap((id) => this.document('encounter', id) ?? [])
  }

  get rolls(): TableFacts['rolls'] {
    return rollIds(this.db, this.campaignId, LATEST_ROLLS).flatMap((id) => {
      const roll = this.document('roll', id)
      return roll ? [{ ...roll, id }] : []
    })
  }

  get diary(): TableFacts['diary'] {
    return diaryIds(this.db, this.campaignId, LATEST_DIARY_ENTRIES).flatMap(
      (id) => this.document('diaryEntry', id) ?? [],
    )
  }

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

  private ofCampaign<Kind extends 'campaign' | 'rules' | 'table'>(kind: Kind): Documents[Kind] {
    return this.document(kind, this.campaignId) ?? requireDocument(this.db, kind, this.campaignId)
  }
}
