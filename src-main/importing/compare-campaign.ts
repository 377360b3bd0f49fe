// Sets an incoming campaign against the one that is here: its own values, and each encounter, scene, diary entry and member.
import { idInCampaign } from '@shared/api/keys'
import { isDeepEqual } from '@shared/core/patches'
import { schemaFor } from '@shared/edition-schemas'
import type { Character } from '@shared/game/character/schema'
import { diaryEntrySchema, type DiaryEntry } from '@shared/game/evening/diary'
import { encounterSchema, type StoredEncounter } from '@shared/game/fight/schema'
import type { CampaignRecord, WholeCampaign } from '@shared/game/file/campaign-file'
import { campaignMerge, diaryEntryMerge, type CampaignState } from '@shared/game/file/campaign-update'
import { encounterMerge } from '@shared/game/file/encounter-update'
import { doubted, type Merge, type LineVerdict } from '@shared/game/file/merge-lines'
import { isOvertaken, possibleBases, type PossibleBases } from '@shared/game/file/possible-bases'
import { sceneMerge } from '@shared/game/file/scene-update'
import { houseRulesSchema, type HouseRules } from '@shared/game/house-rules'
import { campaignForPlayers, isInParty, sceneForPlayers } from '@shared/game/players-view'
import { sceneSchema, type Scene } from '@shared/game/scenes/schema'
import { tableStateSchema, type CampaignTable } from '@shared/game/table/schema'
import type { ReportProgress } from '@shared/core/report-progress'
import { campaignEdition } from '../storage/campaigns'
import { undeletedIds } from '../storage/character-rows'
import type { Database } from '../storage/database'
import { readDiary } from '../storage/diary'
import { requireDocument, readOrFailure } from '../storage/documents'
import { listEncounters, readEncounters } from '../storage/encounters'
import type { Exchanges, StoredExchange } from '../storage/exchanges'
import { listRoster } from '../storage/listing'
import { readScenes } from '../storage/scenes'
import { campaignStateIn, type ExchangedCampaign } from './campaign-states'
import { differs, type FileOrigin } from './compare-character'

/** One record of a campaign in which the two sides differ. */
export type DifferingRecord = { id: string } & (
  | { kind: 'campaign'; merge: Merge<CampaignState> }
  | { kind: 'encounter'; merge: Merge<StoredEncounter | undefined> }
  | { kind: 'diaryEntry'; merge: Merge<DiaryEntry | undefined> }
  /** `names` are those of the characters and encounters here, by id. */
  | { kind: 'scene'; merge: Merge<Scene | undefined>; names: Map<string, string> }
  /** One who is here and not in the file, with the state in which it left. */
  | { kind: 'member'; merge: Merge<Character | undefined>; left?: Character }
)

export interface ComparedCampaign {
  parts: DifferingRecord[]
  isOlder: boolean
  /** The `rollKey` of those that were struck out in a state that it may have started from. */
  struck: Set<string>
}

export interface IncomingCampaign extends FileOrigin {
  record: CampaignRecord
  rules: HouseRules
  /** By the ids that they have here. */
  members: string[]
}

const readCampaignState = (db: Database, id: string): CampaignState => ({
  name: requireDocument(db, 'campaign', id).name,
  rules: requireDocument(db, 'rules', id),
  table: requireDocument(db, 'table', id),
})

/** Those that are on one side only, or not alike on both. */
function differing<Each extends { id: string }>(ours: Each[], theirs: Each[]): [id: string, Each?, Each?][] {
  const byId = (list: Each[]): Map<string, Each> => new Map(list.map((each) => [each.id, each]))
  const [here, there] = [byId(ours), byId(theirs)]
  return [...new Set([...here.keys(), ...there.keys()])]
    .map((id): [string, Each?, Each?] => [id, here.get(id), there.get(id)])
    .filter(([, own, other]) => !isDeepEqual(own, other))
}

export class CampaignComparison {
  private readonly all: StoredExchange[]
  private readonly heads = new Map<number, ExchangedCampaign & { memberIds: Set<string> }>()
  private readonly isForPlayers: boolean

  constructor(
    private readonly db: Database,
    private readonly exchanges: Exchanges,
    private readonly id: string,
    private readonly file: IncomingCampaign,
  ) {
    this.all = exchanges.of(id)
    this.isForPlayers = file.exchange?.exportedFor === 'players'
  }

  compare(report: ReportProgress): ComparedCampaign {
    const isOlder = isOvertaken(this.all, this.file)
    const kinds = [this.own, this.members, this.diary, this.encounters, this.scenes]
    const parts = kinds.flatMap((partsOf, index) => (report(index / kinds.length), partsOf.call(this)))
    return {
      isOlder: isOlder || this.isEarlierState(parts),
      parts: isOlder
        ? parts.map((part) => ({ ...part, merge: doubted<unknown>(part.merge) }) as DifferingRecord)
        : parts,
      struck: new Set(this.basesFor(this.id).exchanges.flatMap((base) => this.headOf(base).struck ?? [])),
    }
  }

  /** A file without an id that surely changes nothing, and whose own values are those from before the last import. */
  private isEarlierState(parts: DifferingRecord[]): boolean {
    const verdicts = parts.flatMap(({ merge }) => merge.lines.map(({ verdict }) => verdict))
    if (this.file.exchange || verdicts.length === 0 || verdicts.some((verdict) => verdict !== 'doubt')) return false
    const theirs = campaignStateIn(this.file.record, this.file.rules)
    const copied = this.all.findLast((base) => {
      const { name, rules, table } = this.headOf(base)
      return isDeepEqual({ name, rules, table }, theirs)
    })
    return this.all.some(({ id, isArrival }) => isArrival && copied !== undefined && id > copied.id)
  }

  private forPlayers(table: CampaignTable, houseRules = this.file.rules): WholeCampaign {
    const campaign = { ...this.file.record, table, scenes: [] }
    return campaignForPlayers({ edition: campaignEdition(this.db, this.id), campaign, houseRules, characters: [] })
  }

  private basesFor(recordId: string): PossibleBases<StoredExchange> {
    return possibleBases(this.all, this.file, [recordId])
  }

  private headOf({ stateId }: StoredExchange): ExchangedCampaign & { memberIds: Set<string> } {
    const known = this.heads.get(stateId)
    if (known) return known
    const state = this.exchanges.state(stateId) as ExchangedCampaign
    const rules = houseRulesSchema(campaignEdition(this.db, this.id)).parse(state.rules)
    const head = { ...state, rules, table: tableStateSchema.parse(state.table), memberIds: new Set(state.members) }
    this.heads.set(stateId, head)
    return head
  }

  /** An encounter, a scene or a diary entry as each of the bases had it, or did not have it; the latest first. */
  private statesIn(bases: StoredExchange[], id: string): { state: unknown; isForPlayers: boolean }[] {
    const held = new Map(this.exchanges.of(idInCampaign(this.id, id)).map((each) => [each.id, each.stateId]))
    const distinct = new Map(bases.toReversed().map((base) => [`${held.get(base.id)}/${base.isForPlayers}`, base]))
    return [...distinct.values()].map(({ id, isForPlayers }) => {
      const stateId = held.get(id)
      return { state: stateId && this.exchanges.state(stateId), isForPlayers }
    })
  }

  private own(): DifferingRecord[] {
    const { exchanges, mayBeNone } = this.basesFor(this.id)
    const carried = ({ name, rules, table: whole }: CampaignState, isForPlayers = false): CampaignState => {
      const { openRoll, ...table } = whole
      if (!this.isForPlayers && !isForPlayers) return { name, rules, table }
      const { campaign, houseRules } = this.forPlayers({ ...table, journal: [] }, rules)
      return campaignStateIn({ ...campaign, name }, houseRules)
    }
    const ours = readCampaignState(this.db, this.id)
    const distinct = new Map(exchanges.map((base) => [`${base.stateId}/${base.isForPlayers}`, base]))
    const merge = campaignMerge({
      ours,
      carried: carried(ours),
      theirs: campaignStateIn(this.file.record, this.file.rules),
      bases: [...distinct.values()].map((base) => carried(this.headOf(base), base.isForPlayers)),
      mayHaveNoBase: mayBeNone,
    })
    return [{ kind: 'campaign', id: this.id, merge }]
  }

  private encounters(): DifferingRecord[] {
    const { encounters } = this.file.record.table
    // The players' file, and an earlier one without the KM's notes, say nothing of the encounters.
    if (!encounters || this.isForPlayers) return []
    return differing(readEncounters(this.db, this.id), encounters).map(([id, ours, theirs]) => {
      const { exchanges, mayBeNone } = this.basesFor(id)
      const held = this.statesIn(exchanges, id).map(({ state, isForPlayers }) =>
        isForPlayers ? undefined : encounterSchema.optional().parse(state),
      )
      // An earlier release noted the encounters even when it left them out.
      const bases = exchanges.some(({ source }) => source === 'unknown') ? [...held, undefined] : held
      const isTraced = this.file.exchange !== undefined && !mayBeNone && exchanges.every(({ uuid }) => uuid)
      return { kind: 'encounter', id, merge: encounterMerge(id, { ours, theirs, bases }, mayBeNone, isTraced) }
    })
  }

  private diary(): DifferingRecord[] {
    const carried = (entry: DiaryEntry | undefined, isForPlayers = false): DiaryEntry | undefined =>
      entry && (this.isForPlayers || isForPlayers)
        ? this.forPlayers({ ...this.file.record.table, journal: [entry] }).campaign.table.journal[0]
        : entry
    return differing(readDiary(this.db, this.id), this.file.record.table.journal).map(([id, ours, theirs]) => {
      const { exchanges, mayBeNone } = this.basesFor(id)
      const bases = this.statesIn(exchanges, id).map(({ state, isForPlayers }) =>
        carried(diaryEntrySchema.optional().parse(state), isForPlayers),
      )
      const states = { ours, carried: carried(ours), theirs, bases, mayHaveNoBase: mayBeNone }
      const merge = diaryEntryMerge(id, states, this.file.exchange !== undefined)
      // What the players' file lacks may only have been hidden there.
      return { kind: 'diaryEntry', id, merge: this.isForPlayers && !theirs ? doubted(merge) : merge }
    })
  }

  private scenes(): DifferingRecord[] {
    const { scenes } = this.file.record
    const found = scenes ? differing(readScenes(this.db, this.id), scenes) : []
    if (found.length === 0) return []
    const here = [...listRoster(this.db, this.id), ...listEncounters(this.db, this.id, -1).listed]
    const names = new Map(here.map(({ id, name }) => [id, name]))
    const carried = (scene: Scene | undefined, isForPlayers = false): Scene | undefined =>
      scene && (this.isForPlayers || isForPlayers) ? sceneForPlayers(scene) : scene
    return found.map(([id, ours, theirs]) => {
      const { exchanges, mayBeNone } = this.basesFor(id)
      const bases = this.statesIn(exchanges, id).map(({ state, isForPlayers }) =>
        carried(sceneSchema.optional().parse(state), isForPlayers),
      )
      const states = { ours, carried: carried(ours), theirs, bases, mayHaveNoBase: mayBeNone }
      return { kind: 'scene', id, merge: sceneMerge(id, { ...states, isForPlayers: this.isForPlayers }), names }
    })
  }

  private members(): DifferingRecord[] {
    const there = new Set(this.file.members)
    return undeletedIds(this.db, this.id).flatMap((id) => (there.has(id) ? [] : this.missing(id)))
  }

  private missing(id: string): DifferingRecord[] {
    const { exchanges: bases, mayBeNone } = this.basesFor(id)
    const own = this.exchanges.of(id)
    const stateIdIn = (base: StoredExchange): number | undefined => own.findLast((each) => each.id <= base.id)?.stateId
    const wasInParty = (stateId?: number): boolean => !stateId || isInParty(this.exchanges.state(stateId) as Character)
    const holding = bases.filter(
      (base) => this.headOf(base).memberIds.has(id) && (!base.isForPlayers || wasInParty(stateIdIn(base))),
    )
    if (holding.length === 0 && !mayBeNone) return []
    // A damaged one is repaired on its own page.
    const stored = readOrFailure(this.db, { kind: 'character', id }).value as Character | undefined
    if (!stored || (this.isForPlayers && !isInParty(stored))) return []
    const ours = schemaFor(stored).parse(stored)
    const stateIds = new Set(holding.map(stateIdIn))
    const left = [...stateIds].map((stateId) => stateId && schemaFor(ours).parse(this.exchanges.state(stateId)))
    const changed = left.filter((state) => !state || differs(state, ours))
    const isSure = !mayBeNone && !this.isForPlayers && holding.length === bases.length
    const verdict: LineVerdict = !isSure ? 'doubt' : changed.length > 0 ? 'clash' : 'theirs'
    const line = { key: `member|${id}`, path: ['member', id], verdict, canTakeBoth: false }
    const merge: Merge<Character | undefined> = {
      ours,
      theirs: undefined,
      lines: [line],
      resultOf: (taken) => (taken[line.key] === 'theirs' ? undefined : ours),
    }
    return [{ kind: 'member', id, merge, left: changed.at(-1) || undefined }]
  }
}
