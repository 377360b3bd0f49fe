import type { Link } from '@shared/game/catalog/schema'
import { rankTeams } from '@shared/game/checks/best-team'
import { generateCharacter } from '@shared/game/generator/generate'
import { suggestedArchetypes } from '@shared/game/generator/suggestions'
import { createRulebook, linksOfSkill } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import type { Edition } from '../shared/game/edition'
import { inventor, veteran } from './roster'
import { median, ms, timed, type Figures } from './statistics'

const RUNS = 500
const CROWD = { size: 300, called: 9, runs: 20 }

/** The five best teams of a full table, where everybody has a few of the fortélyok called for. */
function measureCrowd(edition: Edition): number {
  const rules = createRulebook(edition)
  const links = (id: string): Link[] => linksOfSkill(rules, id).filter(({ kind }) => kind !== 'bonus')
  const skill = rules.skills.all.reduce((most, next) => (links(next.id).length > links(most.id).length ? next : most))
  const called = links(skill.id)
    .slice(0, CROWD.called)
    .map(({ fortely }) => ({ id: fortely, name: fortely }))
  const invent = inventor(edition, CROWD.size)
  const party = Array.from({ length: CROWD.size }, (_, index) =>
    invent(12, {
      skills: [{ id: skill.id, name: skill.name, level: 1 + (index % 13) }],
      fortelyok: called
        .filter((_call, position) => position === index % 9 || position === (index % 11) % 9)
        .map((call) => ({ ...call, fok: Math.min(1 + (index % 2), rules.fortelyok.get(call.id)?.foks.length ?? 1) })),
    }),
  )
  const rank = (): unknown => rankTeams(rules, { skill, attributes: ['emlekezet'], target: 18, called }, party, 5)
  return median(Array.from({ length: CROWD.runs }, () => timed(rank)))
}

function measureGenerator(edition: Edition): number {
  const rules = createRulebook(edition)
  const order = { id: crypto.randomUUID(), kind: 'jk', level: 21 } as const
  const medians = suggestedArchetypes('en').map((archetype) =>
    median(
      Array.from({ length: 9 }, (_, seed) => timed(() => generateCharacter(rules, { ...order, archetype, seed }))),
    ),
  )
  return Math.max(...medians)
}

export function measureRules(edition: Edition): Figures {
  const rules = createRulebook(edition)
  const character = veteran(edition)
  const derivations = Array.from({ length: RUNS }, () => {
    const fresh = structuredClone(character)
    return timed(() => deriveSheet(rules, fresh))
  })

  // A hard party: everybody lends something, nobody has it all, and few are worse than another in everything.
  const skill = { id: 'kvantikum', name: 'Kvantikum' }
  const called = linksOfSkill(rules, skill.id)
    .filter(({ kind }) => kind === 'eros')
    .map(({ fortely }) => ({ id: fortely, name: fortely }))
  const invent = inventor(edition, 12)
  const party = Array.from({ length: 12 }, (_, index) =>
    invent(12, {
      skills: [{ ...skill, level: 3 + index }],
      fortelyok: called
        .filter((_call, position) => position === index % 4 || position === (index * index) % 7)
        .map((call) => ({ ...call, fok: Math.min(1 + (index % 2), rules.fortelyok.get(call.id)?.foks.length ?? 1) })),
    }),
  )
  const rankings = Array.from({ length: RUNS }, () =>
    timed(() => rankTeams(rules, { skill, attributes: ['emlekezet'], target: 18, called }, party)),
  )
  return {
    'Deriving a level 21 sheet, uncached (median)': ms(median(derivations)),
    'Generating a level 21 character, the slowest archetype (median)': ms(measureGenerator(edition)),
    [`Best team among ${party.length}, ${called.length} called fortélyok (median)`]: ms(median(rankings)),
    [`Best five teams among ${CROWD.size}, up to ${CROWD.called} called fortélyok (median)`]: ms(measureCrowd(edition)),
  }
}
