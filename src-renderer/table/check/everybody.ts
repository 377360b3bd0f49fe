import { computed, shallowRef, watch } from 'vue'
import type { ActionResult, Edit } from '@shared/api/actions'
import { isDeepEqual } from '@shared/core/patches'
import type { Character } from '@shared/game/character/schema'
import { attemptBy, type CheckAttempt } from '@shared/game/checks/attempt'
import { callRoll, contextOfOpenRoll, failedIds, withCalled } from '@shared/game/checks/everybody'
import { subjectOfCheck } from '@shared/game/checks/logging'
import type { Poison } from '@shared/game/poison/schema'
import { CAMPS, type Camp } from '@shared/game/table/camps'
import type { TypedFaces } from '@shared/game/table/dice'
import type { OpenRoll, OpenRollRow } from '@shared/game/table/schema'
import { describeRollAction } from '@shared/wording/commands'
import { useActions } from '../../app/actions'
import { defineCampaignStore } from '../../app/campaign-store'
import { newId } from '../../app/ids'
import { useRules } from '../../app/rules'
import { runCommand } from '../../app/run-command'
import { currentScreen } from '../../app/undo-controls'
import { hasSeatAtTable, liveStatus } from '../../live-table/status'
import { language, t } from '../../locales/index'
import { actOnResisted } from '../../poison/dosing'
import { useCharacters } from '../../roster/characters'
import { displayName } from '../../roster/display-name'
import { useRerolls } from '../../szilank/rerolls'
import { useCheck } from '../check'
import { rollLabel } from '../dice/log'
import { useParty } from '../party'

export type CalledRow = OpenRollRow & { character: Character; attempt: CheckAttempt }

/** The check that several characters have been called to roll. It is stored, so a row can wait for its player. */
export const useEverybody = defineCampaignStore('everybody', (campaignId) => {
  const party = useParty()
  const check = useCheck()
  const characters = useCharacters()

  const open = computed(() => party.state.openRoll)
  watch(open, (now) => now && characters.load([...now.rows.map(({ id }) => id), ...[now.opponentId ?? []].flat()]), {
    immediate: true,
  })
  const context = computed(
    () =>
      open.value && contextOfOpenRoll(useRules().rulebook, open.value, characters.getUndeleted(open.value.opponentId)),
  )
  const label = computed(() =>
    context.value ? rollLabel({ who: [], dice: [], about: subjectOfCheck(context.value) }) : '',
  )
  /** It gives way to another check that the KM sets up, and its rows go on waiting. */
  const isShown = computed(() => check.showsOpenRoll && isDeepEqual(open.value?.setup, check.setup))
  const rows = computed(() =>
    (open.value?.rows ?? []).flatMap((row): CalledRow[] => {
      const character = characters.getUndeleted(row.id)
      return character && context.value ? [{ ...row, character, attempt: attemptBy(context.value, character) }] : []
    }),
  )
  const waiting = computed(() => rows.value.filter(({ result }) => !result))

  const failed = computed(() => {
    const ids = open.value ? failedIds(open.value) : []
    return rows.value.filter(({ id }) => ids.includes(id))
  })

  const ticked = computed(() =>
    party.present.filter(({ id, wounds }) => wounds.state !== 'dead' && check.alone.has(id)),
  )
  const camps = computed(() => CAMPS.filter((each) => ticked.value.some((member) => party.campOf(member) === each)))
  /** Which of the ticked are called, where both camps have some. */
  const camp = shallowRef<Camp | 'both'>('friend')
  const chosen = computed(() =>
    ticked.value.filter((member) => camps.value.length < 2 || [party.campOf(member), 'both'].includes(camp.value)),
  )

  const editTo = (openRoll: OpenRoll | null): Edit => ({ kind: 'table', id: campaignId, set: { openRoll } })
  const asOne = (name: string, work: () => unknown): Promise<ActionResult> =>
    useActions().asOne({ name, screen: currentScreen() }, work)
  const store = (...edits: Edit[]): void => void party.perform('', ...edits)

  function rollWaiting(id: string, typed?: TypedFaces): void {
    if (open.value && waiting.value.some((row) => row.id === id))
      runCommand(id, { kind: 'answer', call: open.value.uid, typed })
  }

  const rollAllWaiting = (): void => waiting.value.forEach(({ id }) => rollWaiting(id))

  /** Those of the called who can answer on a device. A secret roll is not shown there. */
  const seatedIds = computed(() => {
    const isAsked = liveStatus.value.campaign?.id === campaignId && !check.isSecret
    return chosen.value.flatMap(({ id, kind }) => (isAsked && kind === 'jk' && hasSeatAtTable(id) ? [id] : []))
  })

  function callOn(called: Character[], asked: string[] = []): void {
    const roll = callRoll(check.checkContext, called, newId(), check.isSecret)
    store(
      editTo({
        ...roll,
        at: new Date().toISOString(),
        ...(check.name && { name: check.name }),
        ...(asked.length > 0 && { asked }),
      }),
    )
  }

  /** The rows of `waitIds` are left for the players' own dice or devices. */
  function call(waitIds: string[] = []): Promise<ActionResult> {
    const what = rollLabel({ who: [], dice: [], about: subjectOfCheck(check.checkContext) })
    check.keep({ showsOpenRoll: true })
    return asOne(t('check.everybodyAction', { what }), () => {
      callOn(chosen.value, waitIds)
      for (const { id } of waiting.value) if (!waitIds.includes(id)) rollWaiting(id)
    })
  }

  const callAgain = (): Promise<ActionResult> => call(open.value?.asked)

  /** One who was not called joins the roll that is shown, or else starts one. */
  function rollFor(character: Character, typed?: TypedFaces): Promise<ActionResult> {
    const shown = isShown.value ? open.value : undefined
    const record = { who: [displayName(character)], dice: [], about: subjectOfCheck(check.checkContext) }
    check.keep({ showsOpenRoll: true })
    return asOne(describeRollAction(useRules().edition, record, language.value), () => {
      if (!shown || !context.value) callOn([character])
      else store(editTo(withCalled(context.value, shown, [character])))
      rollWaiting(character.id, typed)
    })
  }

  const rollRest = (): Promise<ActionResult> => asOne(t('check.everybodyAction', { what: label.value }), rollAllWaiting)

  /** Those who have rolled their resistance, and on whom no poison has acted yet. */
  const unpoisoned = computed(() => rows.value.filter(({ result, poisoned }) => result && !poisoned))

  function letPoisonAct(poison: Poison): Promise<ActionResult> | undefined {
    const [called, victims] = [open.value, unpoisoned.value]
    if (!called?.setup.poison || victims.length === 0) return undefined
    const names = victims.map(({ character }) => displayName(character)).join(', ')
    return asOne(t('poison.given', { poison: poison.name, names }), () => {
      for (const { character, result, rollId = '' } of victims) {
        const resisted = { strength: called.setup.target, hasPassed: result?.outcome === 'success' }
        useRerolls().follow(rollId, () => actOnResisted(character, poison, resisted, called.secret))
      }
      const isVictim = (id: string): boolean => victims.some((victim) => victim.id === id)
      store(
        editTo({ ...called, rows: called.rows.map((row) => (isVictim(row.id) ? { ...row, poisoned: true } : row)) }),
      )
    })
  }

  function show(): void {
    if (!open.value) return
    const { name, setup, opponentId, opponentBase, secret } = open.value
    if (name) check.startSaved({ name, setup })
    else check.start(setup)
    check.keep({ showsOpenRoll: true, isSecret: secret, ...(setup.opposing && { opponentId, opponentBase }) })
  }

  function showTarget(isShown: boolean): Promise<ActionResult> | undefined {
    const name = t(isShown ? 'seen.targetOn' : 'seen.targetOff', { what: label.value })
    return open.value && party.perform(name, editTo({ ...open.value, targetShown: isShown || undefined }))
  }

  const close = (): Promise<ActionResult> => party.perform(t('check.closeAction', { what: label.value }), editTo(null))

  return {
    open,
    label,
    isShown,
    rows,
    waiting,
    failed,
    unpoisoned,
    camps,
    camp,
    chosen,
    seatedIds,
    call,
    callAgain,
    rollFor,
    rollRest,
    letPoisonAct,
    show,
    showTarget,
    close,
  }
})
