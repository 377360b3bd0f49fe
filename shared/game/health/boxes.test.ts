import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { wieldAlone } from '../melee/hands'
import { deriveSheet } from '../sheet'
import { combatValuesOf } from '../table/combat-values'
import { characterKit, melee, ranged } from '../testing/characters'
import { afterBoxToggled, remainingEp } from './boxes'

describe.each(EDITIONS)('in $id', (edition) => {
  const { RULES, character } = characterKit(edition)
  const hurt = (ep, fp) => deriveSheet(RULES, { ...character({}), wounds: { ep, fp, veLoss: 0 } })

  it.each([
    ['a box marks all before it', [0, 0], 4, 'ep', [4, 0]],
    ['a marked box clears itself and those after it', [4, 0], 3, 'ep', [2, 0]],
    ['a wound overwrites FP', [2, 3], 4, 'ep', [4, 1]],
    ['FP follows the wounds', [2, 0], 5, 'fp', [2, 3]],
    ['clearing FP leaves the wounds', [2, 3], 1, 'fp', [2, 0]],
  ])('%s', (_, before, box, kind, [ep, fp]) => {
    expect(afterBoxToggled(hurt(...before), box, kind)).toMatchObject({ ep, fp })
  })

  it('counts wounds and FP off the ÉP, down to 0', () => {
    const full = hurt(0, 0).life.ep.total
    expect([hurt(2, 3), hurt(full, 3)].map((sheet) => remainingEp(sheet).total)).toEqual([full - 5, 0])
  })

  it('puts a pair away for a bow, which leaves bare hands to defend with', () => {
    const archer = structuredClone(
      character({
        weapons: [
          melee('Kard, hosszú', { hand: 'main' }),
          melee('Tőr', { hand: 'off' }),
          melee('Puszta kéz'),
          ranged('Hosszú íj'),
        ],
      }),
    )
    wieldAlone(archer, 3)
    const sheet = deriveSheet(RULES, archer)
    const [, , fists, bow] = sheet.weapons
    const { drawn, ke, ve } = combatValuesOf(sheet)
    expect(drawn).toBe(bow)
    expect([ke.total, ve.total]).toEqual([(bow.equipped.ke ?? sheet.base.ke).total, fists.equipped.ve.total])
  })
})
