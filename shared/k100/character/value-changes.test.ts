import { describe, expect, it } from 'vitest'
import { valueChangesBetween } from '../../game/character/value-changes'
import { melee, ranged, sheetOf, type Spec } from '../testing/characters'

const weapons = [melee('Tőr'), melee('Kés'), ranged('Nyílpuska')]
const effectsOf = (before: Spec, after: Spec) =>
  valueChangesBetween(sheetOf({ ...before, weapons }), sheetOf({ ...after, weapons }))

describe('the effects of an edit', () => {
  it('are none when no played number moves', () => {
    expect(effectsOf({}, { fortelyok: { Heraldika: 1 } })).toEqual([])
  })

  it('tell a base value once, not for every weapon', () => {
    expect(effectsOf({}, { fortelyok: { 'Gyors kezdeményezés': 1 } })).toEqual([
      { value: 'ke', change: 3, weapons: [] },
      { value: 'hmLimit', change: 3, weapons: [] },
    ])
  })

  it('name the weapons that a harcmodor touches', () => {
    expect(effectsOf({ skills: { Közelharc: 4 } }, { skills: { Közelharc: 5 } })).toEqual([
      { value: 'ke', change: 1, weapons: ['Tőr', 'Kés'] },
      { value: 'te', change: 3, weapons: ['Tőr', 'Kés'] },
      { value: 've', change: 3, weapons: ['Tőr', 'Kés'] },
      { value: 'hmLimit', change: 3, weapons: [] },
    ])
  })
})
