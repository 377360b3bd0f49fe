import { describe, expect, it } from 'vitest'
import { K100 } from '../../k100/edition'
import { K20 } from '../../k20/edition'
import { diceFrom } from '../fight/state/dice'
import { asStored } from '../fight/schema'
import { afterWoundsChanged } from '../fight/state/sheets'
import { hazardInFight } from '../fight/turns/hazards'
import { harmFighters } from '../fight/turns/bulk-changes'
import { deriveSheet } from '../sheet'
import { HERO, boutsIn } from '../testing/bout'
import { characterKit } from '../testing/characters'
import { USUAL_HAZARD, afterHazard, landingCheck } from './hazards'

function kit(edition) {
  const { sheetOf } = characterKit(edition)
  return (hazard, faces, spec = {}, victim = {}) => {
    const thrown = []
    const sheet = sheetOf({ edzettseg: 3, skills: { Lovaglás: 3, Akrobatika: 6 }, ...spec })
    const { character, thrownOff } = afterHazard(
      { id: 1, sheet, ...victim },
      { ...USUAL_HAZARD, ...hazard },
      diceFrom({ faces }, thrown),
    )
    expect(thrown).toHaveLength(faces.length)
    return {
      ep: character.wounds.ep,
      veLoss: character.wounds.veLoss,
      thrownOff,
      needs: thrown.map(({ needs }) => needs),
    }
  }
}
const RIDER = { rides: 'lovaglas' }
const LEATHER = { armour: { structure: 'bor' } }

describe('k20', () => {
  const suffers = kit(K20)

  it('064_02_08: a fall is k20 and the metres, a bruise k20 and what the KM says', () => {
    expect(suffers({ metres: 4 }, [7], LEATHER)).toMatchObject({ ep: 11, veLoss: 3 })
    expect(suffers({ metres: 4, sp: -3 }, [7]).ep).toBe(8)
    expect(suffers({ cause: 'bruise', sp: 5 }, [7]).ep).toBe(12)
    expect(suffers({ cause: 'bruise', sp: 5 }, [7], {}, { sfe: 12 })).toMatchObject({ ep: 0, veLoss: 0 })
  })

  it('064_02_08: fire adds by what burns, less a layer of armour, and 4 more on the undead', () => {
    expect(['torch', 'limb', 'top', 'whole'].map((burn) => suffers({ cause: 'burn', burn }, [7]).ep)).toEqual([
      7, 9, 12, 17,
    ])
    expect(suffers({ cause: 'burn' }, [7], LEATHER).ep).toBe(6)
    expect(suffers({ cause: 'burn' }, [7], { effects: [{ id: 'eloholt' }] }).ep).toBe(11)
  })

  it('hatasrol_leeses: a rider checks the saddle from 6 ÉP, and one who falls goes on to the landing', () => {
    const bruise = { cause: 'bruise', pace: 'trot' }
    expect(suffers(bruise, [5], {}, RIDER)).toMatchObject({ ep: 5, thrownOff: false })
    expect(suffers(bruise, [6, 6], {}, RIDER)).toMatchObject({ ep: 6, thrownOff: false, needs: [undefined, 6] })
    expect(suffers(bruise, [11, 9], {}, RIDER).needs).toEqual([undefined, 9])
    expect(suffers(bruise, [6, 5, 8, 12], {}, RIDER)).toMatchObject({ ep: 6 + 17, thrownOff: true })
    expect(suffers(bruise, [6, 5, 9, 12], {}, RIDER)).toMatchObject({ ep: 6 + 2, thrownOff: true })
  })

  it('hatasrol_leeses: the pace sets the target and the SP; from the air the harder target and the height count', () => {
    const sheet = characterKit(K20).sheetOf()
    const targetOf = (hazard) =>
      landingCheck(sheet, sheet.character, { ...USUAL_HAZARD, ...hazard }).rolls[0].target.total
    expect(
      [{}, { pace: 'trot' }, { pace: 'gallop', harder: -3 }, { flyingAt: 2 }, { flyingAt: 10 }].map(targetOf),
    ).toEqual([9, 15, 15, 9, 18])
    expect(suffers({ cause: 'mount' }, [2, 4]).ep).toBe(4)
    expect(suffers({ cause: 'mount' }, [3, 4]).ep).toBe(0)
    expect(suffers({ cause: 'mount', pace: 'gallop' }, [4]).ep).toBe(19)
    expect(suffers({ cause: 'mount', flyingAt: 6 }, [1, 4]).ep).toBe(10)
  })

  it('checks the saddle for 6 ÉP from anything, and asks for it when they were marked on the sheet', () => {
    const { context, fight } = boutsIn(K20)().round(9, 1).give(HERO, 'lovas-harc')
    const told = (ep) => harmFighters(context, fight, [HERO], { ep }, { faces: [1] }).events.map(({ kind }) => kind)
    expect([told(5), told(6)]).toEqual([['harmed'], ['harmed', 'unhorsed']])
    const { character, wounds } = fight.fighters[0]
    const asks = (ep) => {
      const sheet = context.sheetOf(character)
      const hurt = deriveSheet(sheet.rules, { ...sheet.character, wounds: { ...wounds, ep } })
      const now = { ...context, sheetOf: (id) => (id === character ? hurt : context.sheetOf(id)) }
      return afterWoundsChanged(now, asStored(fight), character, wounds).story.at(-1).asks
    }
    expect([asks(5), asks(6)]).toEqual([undefined, ['riding']])
  })

  it('unseats a rider in a fight, and tells the story of it', () => {
    const bout = boutsIn(K20)().give(HERO, 'lovas-harc')
    const hazard = { ...USUAL_HAZARD, cause: 'bruise' }
    const done = hazardInFight(bout.context, bout.fight, [{ id: HERO }], hazard, { faces: [6, 1, 1, 3] })
    expect(done.events.map(({ kind }) => kind)).toEqual(['harmed', 'unhorsed', 'harmed'])
    expect(done.encounter.fighters[0]).toMatchObject({ wounds: { ep: 9 }, conditions: [{ id: 'foldon-fekve' }] })
  })
})

describe('k100', () => {
  const suffers = kit(K100)

  it("064_02_08: everything is k20 and the KM's figure, through the table of wounds", () => {
    for (const cause of ['fall', 'burn', 'bruise'])
      expect(suffers({ cause, sp: 5 }, [7], LEATHER)).toMatchObject({ ep: 6, veLoss: 15 })
  })

  it("067_01, lorol_leeses: any wound checks the saddle against the KM's target, and the fall costs his k6 of ÉP", () => {
    const hazard = { cause: 'bruise', saddleTarget: 9, landingTarget: 12, failedDice: 2, passedDice: 1 }
    expect(suffers(hazard, [2, 10], {}, RIDER)).toMatchObject({ ep: 1, thrownOff: false })
    expect(suffers(hazard, [2, 1, 1, 3, 4], {}, RIDER)).toMatchObject({ ep: 8, thrownOff: true })
    expect(suffers({ ...hazard, cause: 'mount' }, [10, 5]).ep).toBe(5)
  })
})
