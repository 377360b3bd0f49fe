// Time passes and the harm dialog, through the window's real stores.
import { describe, expect, it, vi } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { giveFighterEffect } from '@shared/game/fight/turns/effects'
import { CLOCK_START } from '@shared/game/time/clock'
import { serviceOn } from '../../src-main/service/testing/service'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

const { t } = await import('../locales/index')
const { useActions } = await import('../app/actions')
const { useEveningDraft } = await import('../evening/draft')
const { useHarmDraft } = await import('../harm/draft')
const { useCharacters } = await import('../roster/characters')
const { useRoster } = await import('../roster/roster')
const { useFight } = await import('../fight/fight')
const { bringIn, openRound } = await import('../fight/moves')
const { dueResistances, rollResistances } = await import('../poison/dosing')
const { dangerLabel, outcomeLabel } = await import('./outcome-label')
const { useRemainder } = await import('./remainder')
const { clockNow } = await import('./clock')
const { useTimeDraft } = await import('./draft')

const HOUR = 60
const own = (name, rest) => ({ kind: 'own', id: '', name, ...rest })

describe.each(EDITIONS)('in $id', (edition) => {
  /** Two are hurt, and a third has effects; after a restart the window holds only the first two. */
  async function open(effects) {
    const { store, campaignId } = storeWithParty(edition)
    const service = serviceOn(store)
    await openWindow(service, campaignId)
    const ids = useRoster()
      .active.slice(0, 3)
      .map(({ id }) => id)
    await useCharacters().load(ids)
    for (const id of ids) await useCharacters().edit(id, (draft) => (draft.wounds = { ep: 0, fp: 9, veLoss: 0 }))
    await useCharacters().edit(ids[2], (draft) => (draft.effects = effects))
    const restart = async (loaded = ids) => {
      await openWindow(service, campaignId)
      await useCharacters().load(loaded)
    }
    await restart(ids.slice(0, 2))
    return {
      ids,
      restart,
      all: () => ids.map((id) => useCharacters().getUndeleted(id)),
      undo: () => useActions().run('actions.step', { scope: { campaignId }, direction: 'undo' }),
    }
  }

  async function form(ids, minutes, spent?) {
    const made = useTimeDraft(ids, minutes, spent)
    await vi.waitFor(() => expect(made.isRead.value).toBe(true), { interval: 1 })
    return made
  }

  it("heals the chosen by their own activities, ends everybody's effects, and is one undo after a restart", async () => {
    const { ids, all, restart, undo } = await open([
      own('Áldás', { minutes: HOUR }),
      own('Átok', { minutes: 3 * HOUR }),
    ])
    const { draft, rows, pass } = await form(ids.slice(0, 2), 2 * HOUR)
    const before = all()
    draft.personal[ids[1]] = { activity: 'asleep' }
    expect(rows.value.map(({ activity }) => activity)).toEqual(['active', 'asleep', undefined])
    await pass()
    await restart()
    expect(all().map(({ wounds }) => wounds.fp)).toEqual({ k20: [5, 1, 9], k100: [7, 5, 9] }[edition.id])
    expect([clockNow(), all()[2].effects]).toMatchObject([CLOCK_START + 2 * HOUR, [{ name: 'Átok', minutes: HOUR }]])
    await undo()
    expect([clockNow(), all()]).toEqual([CLOCK_START, before])
  })

  it("stops at the onset of anybody's poison, after the evening too", async () => {
    const { ids } = await open([own('Méreg', { minutes: 30, dose: { strength: 5 } })])
    const evening = useEveningDraft()
    evening.draft.restDays = 3
    await vi.waitFor(() => expect(evening.restMinutes.value).toBe(30), { interval: 1 })
    expect(evening.remainder()).toMatchObject({ clock: CLOCK_START + 30, minutes: 72 * HOUR - 30, activity: 'resting' })
    expect(evening.victims.value).toMatch(/ \(Méreg\)$/)
    expect(evening.edits()).toContainEqual(expect.objectContaining({ set: { clock: CLOCK_START + 30 } }))
    const { minutes, pass } = await form([ids[0]], 8 * HOUR)
    await pass()
    expect([clockNow(), minutes.value]).toEqual([CLOCK_START + 30, 0])
  })

  it('keeps the time after an onset, with who spent it how, across a restart and an undo', async () => {
    const { ids, restart, undo } = await open([own('Méreg', { minutes: 30, dose: { strength: 5 } })])
    const { draft, pass } = await form(ids.slice(0, 2), 8 * HOUR)
    Object.assign(draft, { activity: 'asleep', personal: { [ids[1]]: { activity: 'active' } } })
    await pass()
    await rollResistances(dueResistances()).stored
    await restart()
    const left = useRemainder().now
    expect(left).toMatchObject({ minutes: 450, ids: ids.slice(0, 2) })
    const rest = await form(left.ids, left.minutes, left)
    expect(rest.rows.value.slice(0, 2).map(({ activity }) => activity)).toEqual(['asleep', 'active'])
    await rest.pass()
    expect([clockNow(), useRemainder().now]).toEqual([CLOCK_START + 8 * HOUR, undefined])
    await undo()
    expect(useRemainder().now).toEqual(left)
  })

  it('foretells whose poison falls due, chosen or not, and calls the dead dead', async () => {
    const { ids } = await open([own('Méreg', { minutes: 30, dose: { strength: 5 } })])
    await useCharacters().edit(ids[0], (draft) => (draft.wounds.state = 'dead'))
    for (const chosen of [[ids[0]], [ids[0], ids[2]]]) {
      const [dead, victim] = (await form(chosen, HOUR)).rows.value
      expect([dead.activity, outcomeLabel(dead)]).toEqual([undefined, t('game.dead')])
      expect(dangerLabel(victim)).toBe(t('time.beginsToAct', { name: 'Méreg' }))
    }
  })

  it("runs down a numbered copy's effects and stops at its poison, as one undo", async () => {
    const { ids, all, undo } = await open([])
    await useCharacters().edit(ids[1], (draft) => (draft.kind = 'njk'))
    const fight = useFight()
    fight.create()
    await vi.waitFor(() => expect(fight.encounter).toBeDefined(), { interval: 1 })
    bringIn(
      all()
        .slice(0, 2)
        .map((character, side) => ({ character, side, count: side + 1 })),
    )
    openRound()
    const copy = () => fight.encounter.fighters.find(({ number }) => number === 2)
    for (const effect of [
      own('Áldás', { minutes: 10 }),
      own('Átok', { minutes: HOUR }),
      own('Méreg', { minutes: 20, dose: { strength: 5 } }),
    ])
      fight.act((now) => giveFighterEffect(fight.context, now, copy().id, effect))
    const { rows, pass } = await form([ids[0]], HOUR)
    const before = copy().effects
    expect(outcomeLabel(rows.value[1])).toBe(t('time.ends', { name: 'Áldás' }))
    await pass()
    expect(copy().effects.map(({ name, minutes }) => [name, minutes])).toEqual([
      ['Átok', 40],
      ['Méreg', undefined],
    ])
    expect(dueResistances().map((due) => due.copy)).toEqual([copy().id])
    await undo()
    expect(copy().effects).toMatchObject(before)
  })

  it('marks a bruise on two with a die each, as one undo', async () => {
    const { ids, all, undo } = await open([])
    const before = all().slice(0, 2)
    const { step } = useHarmDraft({ ids: ids.slice(0, 2), cause: 'bruise' })
    expect(step({ faces: [3] }).asks).toMatchObject({ by: 2, faces: 20 })
    await step({ faces: [3, 7] }).mark()
    expect(
      all()
        .slice(0, 2)
        .map(({ wounds }) => wounds.ep),
    ).toEqual({ k20: [3, 7], k100: [1, 3] }[edition.id])
    await undo()
    expect(all().slice(0, 2)).toEqual(before)
  })
})
