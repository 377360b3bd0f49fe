import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import { matching } from '../../core/names'
import { EDITIONS } from '../../editions'
import { freshCustomId } from '../catalog/custom'
import { deriveSheet } from '../sheet'
import { characterKit, melee, ranged } from '../testing/characters'
import { fortelyokNamed, skillsNamed } from './named-offers'
import { fortelyOffers, weaponOffers, type PurchaseOffer } from './offers'

const listed = (offers: PurchaseOffer[], typed: string) =>
  matching(
    offers.map((offer) => ({ label: offer.name, offer })),
    typed,
  ).map(({ offer }) => offer)

it('a new custom id passes over those that are taken', () => {
  expect(freshCustomId('Kór', () => false)).toBe('custom-kor')
  expect(freshCustomId('Kór', (id) => ['custom-kor', 'custom-kor-2'].includes(id))).toBe('custom-kor-3')
})

describe.each(EDITIONS)('$id', (edition) => {
  const { RULES, character, sheetOf, rulesWith } = characterKit(edition)
  const blank = sheetOf()

  it('every name of the book finds its own entry, in either word order', () => {
    for (const list of ['skills', 'fortelyok', 'melee', 'ranged', 'races', 'traditions'] as const)
      for (const { id, name } of RULES[list].all) {
        const turned = name.split(' ').reverse().join('')
        expect([RULES[list].find(name)?.id, RULES[list].find(turned)?.id], name).toEqual([id, id])
      }
  })

  it("a compound is the book's weapon, in the picker and in a file", () => {
    const picked = ['hosszúkard', 'hosszúíj'].map((typed) => listed(weaponOffers(blank), typed)[0]?.weapon?.id)
    const { weapons } = character({ weapons: [melee('hosszúkard'), ranged('íj, hosszú'), { name: 'lovagkard' }] })
    expect(picked).toEqual(['kard-hosszu', 'hosszu-ij'])
    expect(weapons.map(({ id }) => id)).toEqual([...picked, 'kard-lovag'])
  })

  it('the dagger in the hand comes before the thrown one', () => {
    expect(listed(weaponOffers(blank), 'tőr').slice(0, 2)).toMatchObject([
      { name: 'Tőr', weaponKind: 'melee' },
      { name: 'Tőr', weaponKind: 'ranged' },
    ])
  })

  it.each([
    'Nyelvismeret: sárkány',
    'nyelvism:sárkány',
    'nyelvismeret sárkány',
    'Nyelvismeret (sárkány)',
    'sárkány nyelvismeret',
  ])('"%s" is a language', (typed) => {
    const { meant, custom } = fortelyokNamed(blank, typed)
    expect(custom).toBeUndefined()
    expect(produce(blank.character, (draft) => void meant[0]!.take(draft)).fortelyok).toMatchObject([
      { id: 'nyelvismeret', subject: 'sárkány', fok: 1 },
    ])
  })

  it('a subject that is known already is offered at its next fok', () => {
    const sheet = sheetOf({ fortelyok: { 'Nyelvismeret: ork': 1 } })
    expect(fortelyokNamed(sheet, 'Nyelvismeret: ORK').meant).toMatchObject([{ value: 2, field: 'fortelyok.0' }])
  })

  it('a skill takes a subject, and a listed tradition is not offered again', () => {
    const { meant, custom } = skillsNamed(blank, 'Ősi nyelv ismerete: sárkány')
    expect([meant.map(({ name }) => name), custom]).toEqual([['Ősi nyelv ismerete: sárkány'], undefined])
    expect(skillsNamed(blank, 'Tradíció: bárd')).toEqual({ meant: [] })
  })

  it('Mesterfegyver is found for a weapon that is not carried', () => {
    const typed = 'Mesterfegyver: hosszúíj'
    expect(fortelyokNamed(blank, typed)).toEqual({ meant: [] })
    expect(listed(fortelyOffers(blank), typed)[0]?.name).toBe('Mesterfegyver: Hosszú íj')
  })

  it("a custom entry does not take another's id", () => {
    const rules = rulesWith({ skills: [{ id: 'custom-sakk', name: 'Táblajáték', category: 'szekunder' }] })
    const { custom } = skillsNamed(deriveSheet(rules, blank.character), 'Sakk')
    expect(custom?.skill).toMatchObject({ id: 'custom-sakk-2', name: 'Sakk' })
  })

  describe('a file with the house entries Kör and Kór', () => {
    const houseRules = {
      skills: [
        { id: 'custom-kor', name: 'Kör', category: 'szekunder' },
        { id: 'custom-kor-2', name: 'Kór', category: 'szekunder' },
      ],
    }

    it('tells them apart by their accents', () => {
      const { skills } = character({ houseRules, skills: { kór: 1, KÖR: 2 } })
      expect(skills.map(({ id }) => id)).toEqual(['custom-kor-2', 'custom-kor'])
    })

    it('is refused where it could mean either', () => {
      expect(() => character({ houseRules, skills: { Kor: 1 } })).toThrow('ambiguous-entry')
    })
  })

  it('a custom entry in a file is not turned into a look-alike', () => {
    const houseRules = { skills: [{ id: 'custom-sajat-kor', name: 'Saját kör', category: 'szekunder' }] }
    const { skills } = character({ houseRules, skills: { 'Saját kór': { id: 'custom-sajat-kor-2', level: 1 } } })
    expect(skills).toMatchObject([{ id: 'custom-sajat-kor-2', name: 'Saját kór' }])
  })
})
