import { computed, shallowRef, watch } from 'vue'
import type { ActionResult, Edit, UndoScope } from '@shared/api/actions'
import { creationOf, editOf } from '@shared/api/edits'
import { idInCampaign } from '@shared/api/keys'
import { failureOf } from '@shared/core/refusal'
import { draftKeyOf, type TurnDraft } from '@shared/game/fight/attack/draft'
import type { SettledStep } from '@shared/game/fight/consequences'
import { endFight } from '@shared/game/fight/turns/ending'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import { newEncounter } from '@shared/game/fight/turns/roster'
import { isRunning as runs } from '@shared/game/fight/state/running'
import { isHidden } from '@shared/game/fight/for-players'
import { asStored, type Encounter, type FighterId } from '@shared/game/fight/schema'
import { syncedWithSheets } from '@shared/game/fight/state/sheets'
import { foesFirst, targetsOf } from '@shared/game/fight/view/on-turn'
import { viewOf, type FighterRowView } from '@shared/game/fight/view/view'
import { withEncounterUids } from '@shared/game/uids'
import { halfThrownOf } from '@shared/live-table/commands/fight/turn'
import { withRepeat, type RerollOffer } from '@shared/live-table/commands/rerolls'
import { useActions } from '../app/actions'
import { defineCampaignStore } from '../app/campaign-store'
import { useDocuments } from '../app/documents'
import { loadedCampaignState } from '../app/loaded-campaign'
import { newId } from '../app/ids'
import { dismissErrors } from '../app/notices'
import { offerUndo } from '../app/undo'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { useSavedSetup } from '../table/saved-setup'
import { useEncounters } from './encounters'
import { currentFightContext, consequencesOf, nameOfStep } from './steps'

const NO_DRAFT: Partial<TurnDraft> = {}

/** The encounter that is open. */
export const useFight = defineCampaignStore('fight', (campaignId) => {
  const documents = useDocuments()
  const encounters = useEncounters()
  const characters = useCharacters()
  const kept = useSavedSetup(campaignId, 'fight')

  // It stays on one that is deleted, so that Undo brings that back and does not reach into another.
  const openId = computed(() => kept.now.value.encounterId ?? encounters.listed.at(-1)?.id)
  const key = computed(() => openId.value && idInCampaign(campaignId, openId.value))
  const soughtKey = shallowRef<string>()
  watch(
    [key, () => documents.unseenChanges.encounter],
    async ([id]) => {
      if (id) await documents.load([{ kind: 'encounter', id }])
      soughtKey.value = id
    },
    { immediate: true },
  )
  const stored = computed(() => {
    const held = documents.held.encounter.get(key.value ?? '')
    return held?.deleted ? undefined : held
  })
  const isEmpty = computed(() => encounters.isRead && !stored.value && soughtKey.value === key.value)
  const undoScope = computed((): UndoScope => ({ campaignId, screen: `fight/${openId.value ?? campaignId}` }))
  const cast = computed(() => [...new Set(stored.value?.fighters.map(({ character }) => character))])
  const otherKeys = computed(() =>
    encounters.running.flatMap(({ id }) => (id === openId.value ? [] : [idInCampaign(campaignId, id)])),
  )
  watch(otherKeys, (ids) => documents.load(ids.map((id) => ({ kind: 'encounter', id }))), { immediate: true })
  // One blow asks for every fighter's sheet many times over.
  const context = computed((): FightContext => {
    const { rules, sheetOf } = currentFightContext()
    const sheets = new Map(cast.value.map((id) => [id, sheetOf(id)]))
    const running = otherKeys.value.flatMap((id) => documents.held.encounter.get(id) ?? [])
    return { rules, running, sheetOf: (id) => sheets.get(id) ?? sheetOf(id) }
  })

  // A fighter whose sheet is still on its way would lose its turn.
  const askedFor = shallowRef<string[]>([])
  watch(cast, (ids) => characters.load(ids).then(() => (askedFor.value = ids)), { immediate: true })
  const isLoaded = computed(() => cast.value.every((id) => characters.loaded.has(id) || askedFor.value.includes(id)))

  const encounter = computed(() =>
    stored.value && isLoaded.value ? syncedWithSheets(context.value, stored.value) : undefined,
  )
  const view = computed(() => encounter.value && viewOf(context.value, encounter.value))
  const rows = computed(() => view.value?.rows ?? [])
  const rowOf = (id?: FighterId): FighterRowView | undefined => rows.value.find((row) => row.id === id)
  const isRunning = computed(() => !!encounter.value && runs(encounter.value))
  const isDecided = computed(() => isRunning.value && (view.value?.sidesStanding.length ?? 0) <= 1)

  const turnKey = computed(() => draftKeyOf(encounter.value))
  const draft = computed((): Partial<TurnDraft> =>
    kept.now.value.draft?.of === turnKey.value ? kept.now.value.draft : NO_DRAFT,
  )
  /** Without anything the turn is as it began. */
  const setDraft = (next?: Partial<TurnDraft>): void => kept.change({ draft: next && { ...next, of: turnKey.value } })
  /** The target is noted too, as a player's own attack takes the draft only against that one. */
  const changeDraft = (changes: Partial<TurnDraft>): void =>
    setDraft({ ...draft.value, ...changes, target: target.value?.id })

  /** What the KM has set for a blow was for the last target. */
  function aimAt(id?: FighterId): void {
    const { outOfTurn, manover } = draft.value
    if (id !== target.value?.id) setDraft({ outOfTurn, manover, target: id })
  }

  const attacker = computed(() => {
    const granted = isRunning.value && rowOf(draft.value.outOfTurn)
    if (granted) return granted
    const onTurn = encounter.value?.phase === 'turns' ? rowOf(encounter.value.turn) : undefined
    // One who was felled by a tied foe still has its blow.
    return isDecided.value && onTurn?.isUp ? undefined : onTurn
  })
  const targets = computed(() => targetsOf(rows.value, attacker.value))
  const isFoeInSight = ({ state }: FighterRowView): boolean =>
    state.side !== attacker.value?.state.side && !!encounter.value && !isHidden(encounter.value, state)
  /** A blow that the attacker's player has begun with real dice. Its target is then settled. */
  const begun = computed(() => {
    const fighter = attacker.value?.state
    return fighter && encounter.value && halfThrownOf({ context: context.value, encounter: encounter.value, fighter })
  })
  const target = computed(
    () =>
      attacker.value &&
      (rowOf(begun.value?.target) ??
        targets.value.find(({ id }) => id === draft.value.target) ??
        rowOf(attacker.value.target) ??
        foesFirst(targets.value, attacker.value).find(isFoeInSight)),
  )

  const perform = (id: string, name: string, ...edits: Edit[]): Promise<ActionResult> =>
    useActions().perform({ campaignId, name, screen: `fight/${id}` }, ...edits)

  /** The encounter, the sheets' wounds and the log. */
  function editsFor(before: Encounter, settled: SettledStep, deleted = false): Edit[] {
    const held = stored.value
    if (!held) return []
    const after = withEncounterUids({ ...asStored(settled.encounter), campaignId, deleted }, newId)
    return [editOf('encounter', idInCampaign(campaignId, held.id), held, after), ...consequencesOf(before, settled)]
  }

  /** One action. Without a name it is named for what happened. */
  async function commit(settled: SettledStep, name?: string, offer?: RerollOffer): Promise<void> {
    const before = encounter.value
    if (!before || settled.encounter === before) return
    // What was refused was about the fight as it stood.
    dismissErrors()
    const edits = withRepeat(loadedCampaignState(), editsFor(before, settled), offer)
    await perform(before.id, name ?? nameOfStep(before, settled.encounter), ...edits)
  }

  /** The transition may run again, on a newer state. */
  function act(transition: (now: Encounter) => Encounter, name?: string): void {
    const attempt = (): Promise<void> | undefined =>
      encounter.value && commit({ encounter: transition(encounter.value) }, name)
    // The first attempt is made here, so that a move which the rules forbid is refused to the caller.
    attempt()?.catch((error: unknown) => {
      if (failureOf(error).code !== 'stale-edit') throw error
      return useActions().untilCurrent(async () => attempt())
    })
  }

  const open = (encounterId?: string): void => kept.change({ encounterId })

  /** Stores a new encounter, and opens it. */
  function add(made: Encounter, name: string, ...more: Edit[]): void {
    const placed = withEncounterUids({ ...asStored(made), campaignId, deleted: false }, newId)
    void perform(made.id, name, creationOf('encounter', idInCampaign(campaignId, made.id), placed), ...more)
    open(made.id)
  }

  function create(): void {
    const nameAt = (number: number): string => t('fight.numbered', { number })
    let number = encounters.listed.length + encounters.older + 1
    while (encounters.listed.some(({ name }) => name === nameAt(number))) number += 1
    add(newEncounter(newId(), nameAt(number), [t('fight.friends'), t('fight.foes')]), t('fight.new'))
  }

  /** A running fight ends for its fighters in the same action. */
  async function remove(): Promise<void> {
    const gone = encounter.value
    if (!gone) return
    const name = t('fight.removed', { name: gone.name })
    open(gone.id)
    const ended = runs(gone) ? endFight(context.value, gone) : gone
    offerUndo(name, await perform(gone.id, name, ...editsFor(gone, { encounter: ended }, true)))
  }

  return {
    openId,
    isEmpty,
    undoScope,
    context,
    encounter,
    view,
    rows,
    isRunning,
    isDecided,
    turnKey,
    draft,
    setDraft,
    changeDraft,
    aimAt,
    attacker,
    begun,
    targets,
    target,
    rowOf,
    commit,
    act,
    open,
    add,
    create,
    remove,
  }
})
