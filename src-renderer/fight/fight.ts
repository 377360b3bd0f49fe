import { computed, shallowRef, watch } from 'vue'
import type { TurnDraft } from '@shared/game/fight/draft'
import type { Arena } from '@shared/game/fight/field'
import { newEncounter } from '@shared/game/fight/roster'
import type { Encounter, FighterId } from '@shared/game/fight/schema'
import { withSheets } from '@shared/game/fight/sheets'
import { viewOf, type Row } from '@shared/game/fight/view'
import { defineCampaignStore } from '../app/campaign-store'
import { dismissErrors } from '../app/notices'
import { offerUndo } from '../app/undo'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { keptSetup } from '../table/kept-setup'
import { useParty } from '../table/party'
import { steady } from '../ui/steady'
import { arenaNow, consequencesOf, nameOfStep, type Settled } from './steps'

const NO_DRAFT: Partial<TurnDraft> = {}

/** The campaign's encounters, and the one that is open. */
export const useFight = defineCampaignStore('fight', (campaignId) => {
  const party = useParty()
  const characters = useCharacters()
  const kept = keptSetup(campaignId, 'fight')

  const encounters = computed(() => party.state.encounters ?? [])
  const stored = computed(
    () => encounters.value.find(({ id }) => id === kept.now.value.encounterId) ?? encounters.value.at(-1),
  )
  const cast = steady(() => [...new Set(stored.value?.fighters.map(({ character }) => character))])
  // One blow asks for every fighter's sheet many times over.
  const arena = computed((): Arena => {
    const { rules, sheetOf } = arenaNow()
    const sheets = new Map(cast.value.map((id) => [id, sheetOf(id)]))
    return { rules, sheetOf: (id) => sheets.get(id) ?? sheetOf(id) }
  })

  // A fighter whose sheet is still on its way would lose its turn.
  const askedFor = shallowRef<string[]>([])
  watch(cast, (ids) => characters.load(ids).then(() => (askedFor.value = ids)), { immediate: true })
  const isLoaded = computed(() => cast.value.every((id) => characters.loaded.has(id) || askedFor.value.includes(id)))

  const encounter = computed(() => (stored.value && isLoaded.value ? withSheets(arena.value, stored.value) : undefined))
  const view = computed(() => encounter.value && viewOf(arena.value, encounter.value))
  const rows = computed(() => view.value?.rows ?? [])
  const rowOf = (id?: FighterId): Row | undefined => rows.value.find((row) => row.id === id)
  const isRunning = computed(() => !['prepared', 'ended', undefined].includes(encounter.value?.phase))
  const isDecided = computed(() => isRunning.value && (view.value?.sidesStanding.length ?? 0) <= 1)

  const turnKey = computed(() => {
    const { id, round, pass, turn } = encounter.value ?? {}
    return [id, round, pass, turn].join()
  })
  const draft = computed((): Partial<TurnDraft> =>
    kept.now.value.draft?.of === turnKey.value ? kept.now.value.draft : NO_DRAFT,
  )
  /** Without anything the turn is as it began. */
  const setDraft = (next?: Partial<TurnDraft>): void => kept.change({ draft: next && { ...next, of: turnKey.value } })
  const changeDraft = (changes: Partial<TurnDraft>): void => setDraft({ ...draft.value, ...changes })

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
  const targets = computed(() => rows.value.filter((row) => row.isUp && row !== attacker.value))
  const target = computed(
    () => attacker.value && (targets.value.find(({ id }) => id === draft.value.target) ?? rowOf(attacker.value.target)),
  )

  /** One action over the encounter, the sheets' wounds and the log. Without a name it is named for what happened. */
  function commit(settled: Settled, name?: string): void {
    const before = encounter.value
    const after = settled.encounter
    if (!before || after === before) return
    // What was refused was about the fight as it stood.
    dismissErrors()
    void party.perform(
      name ?? nameOfStep(before, after),
      party.editFor({ encounters: encounters.value.map((each) => (each.id === after.id ? after : each)) }),
      ...consequencesOf(before, settled),
    )
  }

  function act(transition: (now: Encounter) => Encounter, name?: string): void {
    if (encounter.value) commit({ encounter: transition(encounter.value) }, name)
  }

  const open = (encounterId?: string): void => kept.change({ encounterId })

  function create(): void {
    const nameAt = (number: number): string => t('fight.numbered', { number })
    let number = encounters.value.length + 1
    while (encounters.value.some(({ name }) => name === nameAt(number))) number += 1
    const made = newEncounter(crypto.randomUUID(), nameAt(number), [t('fight.friends'), t('fight.foes')])
    void party.edit(t('fight.new'), { encounters: [...encounters.value, made] })
    open(made.id)
  }

  async function remove(): Promise<void> {
    const gone = stored.value
    if (!gone) return
    const name = t('fight.removed', { name: gone.name })
    const done = await party.edit(name, { encounters: encounters.value.filter((each) => each !== gone) })
    offerUndo(name, done)
  }

  return {
    encounters,
    arena,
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
    targets,
    target,
    rowOf,
    commit,
    act,
    open,
    create,
    remove,
  }
})
