// 077 has a formula and no worked example; these are worked from it by hand.
import { expect, it } from 'vitest'
import { editionNamed } from '../../editions'
import { diceFrom } from '../fight/state/dice'
import { characterKit } from '../testing/characters'
import { afterVolley, raisedShield, volleyBows, volleyChance, volleyHits, volleyTargetNumber } from './volley'

const k20 = editionNamed('k20')
const { RULES: rulebook, sheetOf } = characterKit(k20)
const rules = k20.shots.volley
const volley = { archers: 5, level: 7, distance: 110, bow: rulebook.ranged.get('hosszu-ij') }
const shoot = (spec, faces, shot = volley) =>
  afterVolley(rules, shot, { id: 1, sheet: sheetOf(spec) }, diceFrom({ faces }, []))

it('adds up the target number, rounding the distance and the level down', () => {
  const shields = [undefined, 'kis', 'kozepes', 'nagy']
  expect(shields.map((shield) => volleyTargetNumber(rules, volley, shield))).toEqual([8, 11, 14, 17])
  expect([119, 120].map((distance) => volleyTargetNumber(rules, { ...volley, distance }))).toEqual([8, 9])
  expect([8.9, 9].map((level) => volleyTargetNumber(rules, { ...volley, level }))).toEqual([8, 7])
})

it('hits from the target number, and once more for every 3 over it', () => {
  expect([7, 8, 10, 11, 14, 20].map((face) => volleyHits(rules, 8, face))).toEqual([0, 1, 1, 2, 3, 5])
  expect([-2, 8, 21].map((target) => volleyChance(rules, target))).toEqual([1, 0.65, 0])
  expect(volleyHits(rules, -2, 1)).toBe(2)
})

it('is shot with bows only, and only in k20', () => {
  expect(volleyBows(rulebook).map(({ id }) => id)).toEqual(['rovid-ij', 'hosszu-ij', 'visszacsapo-ij', 'elf-ij'])
  expect(editionNamed('k100').shots.volley).toBeUndefined()
})

it('takes a shield as raised only in the hand of one who can act', () => {
  const shield = { size: 'kis' }
  const specs = [{ shield }, { shield: { ...shield, place: 'back' } }, { shield, wounds: { state: 'unconscious' } }]
  expect(specs.map((spec) => raisedShield(sheetOf(spec)))).toEqual(['kis', undefined, undefined])
})

it('K43: each arrow meets the armour by itself', () => {
  expect(shoot({}, [7])).toMatchObject({ hits: 0, character: { wounds: { ep: 0, veLoss: 0 } } })
  expect(shoot({}, [11, 4, 9])).toMatchObject({
    hits: 2,
    harm: { ep: 19, veLoss: 6 },
    character: { wounds: { ep: 19 } },
  })
  // 4 and 9, + 3 of the bow, + 3 of a thrust against leather, - 7 SFÉ.
  const armour = { structure: 'bor', pieces: ['mellvert'] }
  expect(shoot({ armour }, [11, 4, 9]).harm.ep).toBe(3 + 8)
})

it('K43: a wound in S4 calls for the fainting check, and an arrow kills the dying', () => {
  const skills = { Fájdalomtűrés: 4 }
  expect(shoot({ skills }, [8, 20, 1])).toMatchObject({ faints: true, incapacity: 'unconscious' })
  expect(shoot({ skills: { Fájdalomtűrés: 15 } }, [11, 20, 20])).toMatchObject({
    faints: undefined,
    incapacity: 'dying',
  })
  expect(shoot({ wounds: { ep: 20 } }, [11, 10, 1]).incapacity).toBe('dead')
})
