import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../../editions'
import { newStatus } from '../../effects/effects'
import { encounterMerge } from '../../file/encounter-update'
import { deriveSheet } from '../../sheet'
import { BACK, Bout, FOE, HERO, THIRD, boutsIn } from '../../testing/bout'
import { ID, melee, ranged } from '../../testing/characters'
import { withEncounterUids } from '../../uids'
import { simulation } from '../odds/simulate'
import { asStored, encounterSchema, isOriginal } from '../schema'
import { fighterName } from '../fighter-names'
import { syncedWithSheets } from '../state/sheets'
import { addCondition, removeCondition } from './conditions'
import { giveFighterEffect } from './effects'
import { endFight } from './ending'
import { armFighter, changeEach, harmFighters, healFighters } from './bulk-changes'
import { encounterToReplay } from './replay'
import { formUp, joinEncounter, moveToSide } from './roster'
import { endSharedSituation, shareSituation } from './shared-situations'

const SURPRISE = 'meglepetes'

describe.each(EDITIONS.map((edition) => [edition.id, edition]))('%s', (_, edition) => {
  const bout = boutsIn(edition)
  const known = (...ids: string[]) => ids.find((id) => edition.fights.conditions.get(id)?.id === id)
  const DARK = known('vakharc-sotetben', 'zajok-es-sotet')
  const DUSK = known('vakharc-felhomalyban', 'felhomalyban')
  const share = (from: Bout, scope, id) => from.take(shareSituation, scope, { id })
  const withCopy = (from: Bout, side = 1) =>
    from.take(joinEncounter, from.context.sheetOf(from.row(FOE).state.character).character, side, 1)

  describe('a shared situation', () => {
    it('counts as the same situation on each fighter does, in a blow and in the odds', () => {
      const [shared, single] = [share(bout(), 1, DARK), bout().give(FOE, DARK)]
      const aim = (from: Bout) => [from.preview(BACK).te.total, from.preview(BACK).advantage]
      expect(aim(shared)).toEqual(aim(single))
      expect(aim(shared)).not.toEqual(aim(bout()))
      const odds = ({ context, fight }) => simulation(context, fight, 1).run(100).sides[0].win
      expect(odds(shared)).toBe(odds(single))
      expect(odds(shared)).toBeGreaterThan(odds(bout()))
    })

    it('counts once, and stays for as long as the fighter, its side or the encounter has it', () => {
      const all = share(share(bout().give(HERO, DARK), 1, DARK), 'everyone', DARK)
      expect([all.has(HERO), all.has(FOE)]).toEqual([[DARK], [DARK]])
      const sideless = all.take(endSharedSituation, 1, DARK)
      expect(sideless.has(FOE)).toEqual([DARK])
      const lit = sideless.take(endSharedSituation, 'everyone', DARK)
      expect([lit.has(HERO), lit.has(FOE)]).toEqual([[DARK], []])
    })

    it('reaches who joins later, and follows a change of sides', () => {
      const late = withCopy(share(share(bout(), 'everyone', DARK), 1, 'magasabbrol').round(5, 3))
      expect(late.has(THIRD)).toEqual(['magasabbrol', DARK])
      expect(late.take(moveToSide, THIRD, 0).has(THIRD)).toEqual([DARK])
    })

    it("gives way to the side's and to the fighter's own, and comes when they are gone", () => {
      const mixed = share(share(bout().give(HERO, DUSK), 1, DUSK), 'everyone', DARK)
      expect([mixed.has(HERO), mixed.has(FOE)]).toEqual([[DUSK], [DUSK]])
      const dark = mixed.take(removeCondition, HERO, DUSK).take(endSharedSituation, 1, DUSK)
      expect([dark.has(HERO), dark.has(FOE)]).toEqual([[DARK], [DARK]])
    })

    it('stays off one from whom it was dropped, after a restart too, until it is given again', () => {
      const torch = share(bout(), 'everyone', DARK).take(removeCondition, HERO, DARK)
      const stored = encounterSchema.parse(JSON.parse(JSON.stringify(torch.fight)))
      const resumed = new Bout(torch.context, syncedWithSheets(torch.context, stored)).round(5, 3)
      expect([resumed.has(HERO), resumed.has(FOE)]).toEqual([[], [DARK]])
      expect(share(resumed, 'everyone', DARK).has(HERO)).toEqual([DARK])
    })

    it("is spent by each fighter's own blow if it is a surprise, and is over with the round", () => {
      const ambush = share(bout({}, {}, {}).give(FOE, SURPRISE), 1, SURPRISE).round(1, 9, 5)
      const struck = ambush.strike([2], BACK).next
      expect([struck.has(FOE), struck.has(THIRD)]).toEqual([[], [SURPRISE]])
      const next = withCopy(struck.round(1, 9, 5))
      expect([next.has(THIRD), next.has(4), next.fight.sides[1].conditions]).toEqual([[], [], undefined])
    })

    it('cannot be a grapple or a status', () => {
      for (const id of [known('belharci-helyzet', 'belharci-szituacio'), 'verzes'])
        expect(() => share(bout(), 0, id)).toThrow(/forbidden-move/)
    })

    it('comes back in a returning file', () => {
      let uids = 0
      const start = bout()
      const base = new Bout(
        start.context,
        withEncounterUids(start.fight, () => `u${++uids}`),
      )
      const [ours, theirs] = [{ ...base.fight, name: 'Rév' }, share(share(base, 1, SURPRISE), 'everyone', DARK).fight]
      const merge = encounterMerge(ID, { ours, theirs, bases: [base.fight] }, false, true)
      const merged = merge.resultOf(Object.fromEntries(merge.lines.map(({ key }) => [key, 'theirs'])))
      expect(merged).toEqual({ ...theirs, name: 'Rév' })
    })
  })

  describe('several fighters', () => {
    const arm = (from: Bout, arms) => {
      const done = changeEach(from.fight, [HERO, FOE], (now, id) => armFighter(from.context, now, id, arms))
      return { next: new Bout(from.context, done.encounter), skipped: done.skipped.map(({ id }) => id) }
    }

    it('take their fists, their bows if they have any, and their blades again', () => {
      const start = bout({ weapons: [melee('Kard, hosszú'), ranged('Rövid íj')] })
      const fists = arm(start, 'fists').next
      expect([fists.row(HERO).weapon, fists.row(FOE).weapon]).toEqual(['Puszta kéz', 'Puszta kéz'])
      const bows = arm(fists, 'ranged')
      expect([!!bows.next.row(HERO).state.opensWith, bows.skipped]).toEqual([true, [FOE]])
      const { next } = arm(bows.next, 'melee')
      expect([next.row(HERO).weapon, next.row(HERO).state.opensWith]).toEqual([start.row(HERO).weapon, undefined])
      expect(next.row(FOE).te.total).toBe(start.row(FOE).te.total)
    })

    it('mount, but for one who lies on the ground', () => {
      const { context, fight } = bout().give(HERO, 'foldon-fekve')
      const done = changeEach(fight, [HERO, FOE], (now, id) => addCondition(context, now, id, { id: 'lovas-harc' }))
      expect(done.skipped).toMatchObject([{ id: HERO, refusal: { code: 'forbidden-move' } }])
      expect(new Bout(context, done.encounter).has(FOE)).toEqual(['lovas-harc'])
    })

    it('fall by FP and stand up when healed', () => {
      const start = bout().round(5, 3)
      const fp = start.row().boxes
      const { next } = start.settled(harmFighters(start.context, start.fight, [HERO, FOE], { fp }, {}))
      expect([next.row(HERO).isUp, next.row(FOE).isUp]).toEqual([false, false])
      const healed = next.take(healFighters, [HERO, FOE], { fp: 3 })
      expect([healed.row(HERO).isUp, healed.row(FOE).state.wounds.fp]).toEqual([true, fp - 3])
      expect(healed.take(healFighters, [HERO], { ep: 1 }).fight).toBe(healed.fight)
    })
  })

  describe('playing again', () => {
    /** The sheets have what the fight left on them, and the first is a JK's. */
    function replayed({ context, fight }: Bout, gone?: number) {
      const sheets = fight.fighters
        .filter(({ number, members, id }) => !number && !members && id !== gone)
        .map(({ id, character, wounds, effects = [] }) =>
          deriveSheet(context.rules, {
            ...context.sheetOf(character).character,
            kind: id === HERO ? 'jk' : 'njk',
            wounds,
            effects,
          }),
        )
      const now = { rules: context.rules, sheetOf: (id) => sheets.find((sheet) => sheet.character.id === id) }
      return new Bout(now, encounterToReplay(now, fight, ID, 'Újra'))
    }

    it('begins as the fight began, with fresh foes and the party as it is', () => {
      const ready = share(share(withCopy(bout()), 'everyone', DARK), 1, SURPRISE).take(armFighter, THIRD, 'fists')
      const running = ready.round(1, 9, 5).round(1, 9, 5).give(FOE, 'foldon-fekve').take(armFighter, FOE, 'fists')
      const undead = running.take(giveFighterEffect, FOE, newStatus(ready.context.rules, 'eloholt'))
      const hurt = undead.settled(harmFighters(ready.context, undead.fight, [HERO, FOE, THIRD], { ep: 4 }, {})).next
      const ended = hurt.take(endSharedSituation, 'everyone', DARK).take(endFight)
      const record = structuredClone(ended.fight)
      const again = replayed(ended)

      expect(ended.fight).toEqual(record)
      expect(again.fight).toMatchObject({ phase: 'prepared', round: 0, story: [] })
      expect(again.fight.fighters.map((fighter) => [isOriginal(fighter), fighter.wounds.ep])).toEqual([
        [true, 4],
        [false, 0],
        [false, 0],
      ])
      expect([HERO, FOE, THIRD].map((id) => again.has(id))).toEqual([[DARK], [SURPRISE, DARK], [SURPRISE, DARK]])
      expect([again.row(FOE).weapon, again.row(THIRD).weapon]).toEqual([ready.row(FOE).weapon, 'Puszta kéz'])
      expect(encounterSchema.parse(again.fight)).toEqual(asStored(again.fight))
      const third = again.round(1, 9, 5).take(endFight).take(encounterToReplay, ID, '')
      expect([FOE, THIRD].map((id) => third.has(id))).toEqual([
        [SURPRISE, DARK],
        [SURPRISE, DARK],
      ])
    })

    it('calls the foes what they were called, in the replay of a replay too', () => {
      const ended = withCopy(bout()).take(syncedWithSheets).round(1, 9, 5).take(endFight)
      const again = replayed(ended)
      const third = again.round(1, 9, 5).take(endFight).take(encounterToReplay, ID, '')
      for (const { fight } of [again, third])
        expect(fight.fighters.map(fighterName)).toEqual(ended.fight.fighters.map(fighterName))
    })

    it('leaves out a character who has been deleted', () => {
      expect(replayed(bout({}, {}, {}).round(1, 2, 3).take(endFight), THIRD).fight.fighters).toHaveLength(2)
    })

    it.runIf(edition.fights.formations)('forms a formation anew', () => {
      const formed = withCopy(withCopy(bout())).take(formUp, [2, 3, 4], 'Fal')
      const again = replayed(formed.round(5).take(endFight))
      expect(again.row(2)).toMatchObject({ name: 'Fal', heads: 3 })
    })
  })
})
