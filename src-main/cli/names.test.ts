import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { characterKit, ranged } from '@shared/game/testing/characters'
import { choiceNamed, weaponNamed } from './names'

describe.each(EDITIONS)('$id: a command', (edition) => {
  const { sheetOf, rulesWith } = characterKit(edition)

  it.each(['hosszúíj', 'íj, hosszú', 'hosszu-ij'])('takes "%s" for the long bow', (typed) => {
    const sheet = sheetOf({ weapons: [ranged('Rövid íj'), ranged('Hosszú íj')] })
    expect(weaponNamed(sheet, typed).weapon.name).toBe('Hosszú íj')
  })

  it('goes by the accents, and refuses to guess without them', () => {
    const rules = rulesWith({
      skills: ['Kör', 'Kór'].map((name, place) => ({ id: `custom-${place}`, name, category: 'szekunder' })),
    })
    expect(choiceNamed(rules, 'skills', 'kór', []).name).toBe('Kór')
    expect(() => choiceNamed(rules, 'skills', 'kor', [])).toThrow('ambiguous-entry')
  })
})
