// A number is the same wherever it is shown.
import { describe, expect, it } from 'vitest'
import { total } from '../../core/breakdown'
import { EDITIONS } from '../../editions'
import { describeEvent, describeFigures } from '../../wording/fights'
import { newStatus } from '../effects/effects'
import { protectionOf } from '../health/damage'
import { deriveSheet } from '../sheet'
import { combatValuesOf } from '../table/combat-values'
import { boutsIn } from '../testing/bout'

describe.each(EDITIONS)('in $id', (edition) => {
  const bout = boutsIn(edition)

  it.each([[[]], [[{ count: 1 }]], [[{ count: 2 }]]])('a creature with the attacks %j fights as typed', (attacks) => {
    const fight = bout({ creature: { ke: 4, te: 28, ve: 40, ep: 30, attacks } })
    const table = combatValuesOf(fight.context.sheetOf(fight.row().state.character)!)
    for (const { ke, te, ve } of [table, fight.row()]) expect([ke.total, te.total, ve.total]).toEqual([4, 28, 40])
    expect(fight.preview().te.total).toBe(28)
  })

  it('one with the Élőholt status is undead outside a fight too', () => {
    const { context, fight } = bout()
    const { rules, character } = context.sheetOf(fight.fighters[0]!.character)!
    const isUndead = (effects) => protectionOf(deriveSheet(rules, { ...character, effects }), 'S').undead
    expect([isUndead([]), isUndead([newStatus(rules, 'eloholt')])]).toEqual([undefined, true])
  })

  it('an overruled outcome is sure', () => {
    expect([true, false].map((hit) => bout().preview({ overrules: { hit } }).chance)).toEqual([1, 0])
  })

  it.each([{ hit: false }, { ve: 999 }])('a miss by %j deals none of the damage that was typed', (miss) => {
    const { encounter, events, result } = bout().strike([5], { overrules: { ...miss, ep: 7, fp: 2 } })
    expect(result.harm).toMatchObject({ ep: 0, fp: 0 })
    expect(describeEvent(encounter, events[0]!, 'en')).not.toContain('ÉP')
  })

  it.each([2, 20])('the terms of a blow at the undead add up, with a damage die of %i', (die) => {
    const [event] = bout({}, { creature: { ep: 40, undead: true } }).strike([5, die], {
      overrules: { hit: true },
    }).events
    const { addedSp = 0, margin, spTerms = [], sp } = event!
    expect(total([die, addedSp, margin!.sp, ...spTerms.map(({ amount }) => amount)])).toBe(sp)
    expect(describeFigures(event!, 'en')).toMatch(/Against the undead -\d+ SP/)
  })
})
