import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { createRulebook, weaponOf } from '../rulebook'
import { alternativesOf } from './archetype'
import { generateCharacter } from './generate'
import { suggestedArchetypes } from './suggestions'

const ID = '00000000-0000-4000-8000-000000000001'
const ARCHETYPES = suggestedArchetypes('en')
const SEEDS = [1, 2, 3, 4, 31, 91, 92, 93]
const ABOUT_HALF = 0.55
/** Everybody gets these with the levels. */
const UNIVERSAL = ['kulturkor', 'helyismeret', 'nyelvismeret']

describe.each(EDITIONS)('$id', (edition) => {
  const rules = createRulebook(edition)

  // k100 has so few Szabad fortélyok that a character of level 18 must hold more than half of them.
  it.each(edition.id === 'k100' ? [5, 12] : [5, 12, 18])(
    'shares no filler among the characters of level %i',
    (level) => {
      const crowd = ARCHETYPES.flatMap((archetype) => {
        const asked = [...archetype.skills.map(({ wish }) => wish), ...archetype.fortelyok].flatMap(
          (wish) => alternativesOf(wish).ids,
        )
        return SEEDS.map((seed) => {
          const { skills, fortelyok, weapons } = generateCharacter(rules, {
            id: ID,
            kind: 'jk',
            archetype,
            level,
            seed,
          })
          const harcmodorok = weapons.map((weapon) => weaponOf(rules, weapon).harcmodor)
          return { asked: [...asked, ...harcmodorok], held: [...skills, ...fortelyok].map(({ id }) => id) }
        })
      })
      const shared = [...new Set(crowd.flatMap(({ held }) => held))].filter((id) => {
        const unasked = crowd.filter(({ asked }) => !asked.includes(id))
        return unasked.filter(({ held }) => held.includes(id)).length > ABOUT_HALF * unasked.length
      })
      expect(shared.filter((id) => !UNIVERSAL.includes(id))).toEqual([])
    },
  )
})
