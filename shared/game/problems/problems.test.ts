import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { describeWaiver } from '../../wording/problems'
import { primerLimit } from '../character/budgets'
import { levelledUp } from '../character/ledger'
import { characterMerge } from '../file/character-update'
import { mergeResultOf } from '../file/merge-lines'
import { characterKit, melee, type Spec } from '../testing/characters'
import type { ProblemCode } from './problem'
import { openProblems } from './problems'
import { dormantWaivers, waiversGranting } from './waivers'

describe.each(EDITIONS)('$id', (edition) => {
  const { character, sheetOf } = characterKit(edition)
  const isOpen = (code: ProblemCode, spec: Spec) =>
    openProblems(sheetOf(spec).problems).some((problem) => problem.code === code)

  function waiving(code: ProblemCode, spec: Spec) {
    const sheet = sheetOf(spec)
    const problem = openProblems(sheet.problems).find((open) => open.code === code)!
    return waiversGranting(sheet, problem, 'Jutalom')
  }

  describe('a waiver', () => {
    const cm = (level: number) => ({ level, cm: edition.tables.cmPerLevel * level + 2 })

    it('does not cover a higher fok', () => {
      const mastery = (mesterfegyver: number) => ({ weapons: [melee('Kard, hosszú', { mesterfegyver })] })
      const waivers = waiving('prerequisite-unmet', mastery(1))
      expect([1, 3].map((fok) => isOpen('prerequisite-unmet', { ...mastery(fok), waivers }))).toEqual([false, true])
    })

    it('does not come back to life for a later breach of the same size', () => {
      const waivers = waiving('cm-over-limit', cm(3))
      expect([3, 4].map((level) => isOpen('cm-over-limit', { ...cm(level), waivers }))).toEqual([false, true])
    })

    it('is listed while it covers nothing', () => {
      const waivers = waiving('cm-over-limit', cm(3))
      expect(dormantWaivers(sheetOf({ ...cm(3), waivers }))).toEqual([])
      expect(dormantWaivers(sheetOf({ waivers })).map((waiver) => describeWaiver(waiver, 'hu'))).toEqual(['CM-keret'])
    })

    it('takes the place of a dormant one for the same rule', () => {
      const waivers = waiving('cm-over-limit', { ...cm(4), waivers: waiving('cm-over-limit', cm(3)) })
      expect([waivers.length, isOpen('cm-over-limit', { ...cm(4), waivers })]).toEqual([1, false])
    })

    it('leaves that of a namesake in force', () => {
      const weapons = ['melee', 'ranged'].map((kind) => ({ name: 'Tőr', kind, mesterfegyver: 1 }))
      const waivers = waiving('prerequisite-unmet', { weapons, waivers: waiving('prerequisite-unmet', { weapons }) })
      expect([waivers.length, isOpen('prerequisite-unmet', { weapons, waivers })]).toEqual([2, false])
    })

    it("outlasts a player's file that has an older one", () => {
      const [stored, incoming] = [4, 3].map((level) => character({ waivers: waiving('cm-over-limit', cm(level)) }))
      const merge = characterMerge({
        bases: [incoming],
        ours: stored,
        carried: stored,
        theirs: { ...incoming, notes: 'New' },
        source: 'own',
        mayHaveNoBase: false,
        hasExchange: true,
        isOfItsFormat: true,
      })
      const { notes, waivers } = mergeResultOf(merge, {})
      expect([notes, isOpen('cm-over-limit', { ...cm(4), waivers })]).toEqual(['New', false])
    })

    it('that names no breach holds while the problem is no worse', () => {
      const waivers = [{ problem: 'cm-over-limit/', excess: 2 }]
      const open = [-1, 0, 1].map((more) => isOpen('cm-over-limit', { level: 3, cm: cm(3).cm + more, waivers }))
      expect(open).toEqual([false, false, true])
    })
  })

  describe('after two level-ups', () => {
    const start = character({ level: 6, skills: { Lexikum: 3, Mászás: 3 } })
    const isTooFast = (between: Spec['skills'], Lexikum: number) => {
      const first = { ...levelledUp(start), skills: character({ skills: between }).skills }
      const { level, milestones } = levelledUp(first)
      return isOpen('raised-too-fast', { level, milestones, skills: { ...between, Lexikum } })
    }

    it('the allowance of an unspent one counts too', () => {
      expect([7, 8].map((level) => isTooFast({ Lexikum: 3, Mászás: 3 }, level))).toEqual([false, true])
    })

    it('that of a spent one does not', () => {
      expect([5, 6].map((level) => isTooFast({ Lexikum: 3, Mászás: 4 }, level))).toEqual([false, true])
    })
  })

  it('no more is left for primer knowledge than is left at all', () => {
    const fresh = sheetOf().budgets
    const learned = sheetOf({ skills: { Lexikum: 6, Mászás: 6 } }).budgets
    expect(learned.kp.left).toBeLessThan(learned.primerKp.left)
    expect([primerLimit(fresh).left, primerLimit(learned).left]).toEqual([fresh.primerKp.left, learned.kp.left])
  })
})
