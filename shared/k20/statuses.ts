// 082, with the burning of 065_01_03 and the regeneration of 064_02_09. E# is a ruling in docs/rulings-effects.md.
import { sameName } from '../core/names'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '../game/attributes'
import { fokOf, skillLevel, type CharacterContext } from '../game/character/knowledge'
import type { Effect } from '../game/effects/schema'
import { commonStatuses, defineStatuses, type Status } from '../game/effects/status'
import { add, bans, fails, steps, type Change, type Changes, type Target } from '../game/effects/vocabulary'
import { lifeOf } from '../game/health/life'
import texts from './data/statuses.json'
import { withGradeNames } from './status-grades'

const page = '082_statuszok'
const REGENERATION_PAGE = '064_02_09_ve_regeneralodas'
const BURNING_PAGE = '065_01_03_negativ_helyzetek'
const upTo = (max: number): Status['grades'] => ({ min: 1, max })
const graded = (...grades: Changes[]): Pick<Status, 'page' | 'grades' | 'changes'> => ({
  page,
  grades: upTo(grades.length),
  changes: (grade) => grades[grade - 1] ?? [],
})
const worse = (count: number, ...targets: Target[]): Change[] => targets.map((target) => steps(target, -count))

/** 065_02: 3, and one more from each of these levels of the best melee harcmodor. */
const CAP_LEVELS = [6, 9, 12]

export function tacticCap(owner: CharacterContext): number {
  const best = Math.max(...owner.rules.harcmodorok.melee.map((id) => skillLevel(owner, id)))
  return 3 + CAP_LEVELS.filter((level) => level <= best).length
}

const ONE_ATTACK = add('maxAttacks', 1)
const DOUBLE_VE_LOSS: Change = { target: 'veLossDoubled' }
const HELPLESS = [fails('check'), ...bans('fighting', 'pszi', 'casting')]
const UNCONSCIOUS = [...HELPLESS, ...bans('moving', 'speaking')]
const RAGE: Change[] = [add('forcedTactic', 3, { tactic: 'tamado' })]
const HATRED: Change[] = [...RAGE, { target: 'forcedCharge', tactic: 'ongyilkos-roham' }]
const anxiety = (owner: CharacterContext): Change[] => [add('forcedTactic', tacticCap(owner), { tactic: 'vedo' })]

const FEAR: Changes[] = [
  worse(1, 'socialCheck'),
  [ONE_ATTACK, { target: 'forcedTactic', tactic: 'teljes-vedekezes' }, fails('socialCheck')],
  bans('moving', 'fighting', 'casting', 'pszi'),
]

const WEARINESS: Changes[] = [
  worse(1, 'ke', 'mentalCheck'),
  [DOUBLE_VE_LOSS, steps('ke', -1), steps('mentalCheck', -2), add('fpColumns', 1)],
  [
    ...worse(2, 'ke', 'nonCombatSkillCheck'),
    ONE_ATTACK,
    DOUBLE_VE_LOSS,
    add('fpColumns', 2),
    ...bans('combatAcrobatics'),
  ],
]

/** E8: a tick, on the checks of the skill or attribute that the subject names, or else on any. */
function blessing(count: number, when: string, { rules }: CharacterContext, subject = ''): Change {
  const attribute = ATTRIBUTES.find((id) => sameName(ATTRIBUTE_NAMES[id], subject))
  if (attribute) return steps('attributeCheck', count, { attribute, when })
  const skill = subject ? rules.skills.find(subject)?.id : undefined
  return skill ? steps('skillCheck', count, { skill, when }) : steps('check', count, { when })
}

const SENSES = { sight: 'Látás', hearing: 'Hallás', smell: 'Szaglás' }

/** E6: the blind fight as in the dark (065_01_03). */
function lostSense(grade: number, { character }: CharacterContext, subject = ''): Changes {
  const when = 'sense'
  if (grade < 3) return [steps('check', -grade, { when })]
  const inTheDark = [steps('te', Math.min(0, fokOf(character, 'vakharc-fejlesztese') - 2)), ...bans('seeing')]
  return [fails('check', { when }), ...(sameName(subject, SENSES.sight) ? inTheDark : [])]
}

const trauma = (count: number): Changes =>
  (['onuralom', 'erzekenyseg'] as const).flatMap((attribute) => [
    steps('attributeCheck', -count, { attribute }),
    steps('socialCheck', -count, { attribute }),
  ])

const confusion = (count: number): Change[] => [
  ONE_ATTACK,
  steps('ke', -count),
  steps('attributeCheck', -count, { attribute: 'gyorsasag' }),
  steps('attributeCheck', -count, { attribute: 'ugyesseg' }),
]

/** E4: only what the wound column does not take already. */
const wounded = (grade: number, owner: CharacterContext): Changes =>
  grade > 2 ? HELPLESS : [steps('check', Math.min(0, -grade - (lifeOf(owner).penalty.other?.advantage ?? 0)))]

const creative = steps('check', 1, { when: 'creative' })
const blessed = { page, grades: upTo(2), subject: 'roll' } as const

const OWN_STATUSES = defineStatuses(texts, {
  aldott: { ...blessed, changes: (grade, owner, subject) => [blessing(grade, 'applies', owner, subject)] },
  atkozott: { ...blessed, changes: (grade, owner, subject) => [blessing(-grade, 'applies', owner, subject)] },
  'aldott-atkozott': {
    ...blessed,
    changes: (grade, owner, subject) => [
      blessing(grade, 'helps', owner, subject),
      blessing(-grade, 'hinders', owner, subject),
    ],
  },
  benultsag: { ...graded(bans('fighting', 'moving'), bans('fighting', 'moving', 'speaking')), frequent: true },
  blokkolt: graded(worse(1, 'te'), worse(2, 'te')),
  eszmelet: {
    ...graded(
      [...worse(1, 'ke', 'te', 'manover', 'check'), steps('socialCheck', -2), add('lostAttacks', 1)],
      [...worse(2, 'ke', 'te', 'manover', 'check'), fails('socialCheck'), ONE_ATTACK, ...bans('casting')],
      UNCONSCIOUS,
      UNCONSCIOUS,
    ),
    frequent: true,
  },
  erzekvesztes: { page, grades: upTo(3), subject: 'sense', subjects: Object.values(SENSES), changes: lostSense },
  'fegyver-pajzs-akadalyoztatasa': graded(worse(1, 'physicalCheck'), worse(2, 'physicalCheck')),
  felelem: {
    page,
    grades: upTo(3),
    excludes: ['indulat'],
    frequent: true,
    changes: (grade, owner) => [...(grade === 1 ? anxiety(owner) : []), ...(FEAR[grade - 1] ?? [])],
  },
  // E4
  fizikai: {
    page,
    frequent: true,
    grades: upTo(3),
    changes: (grade, { character }) => WEARINESS[grade - 1 - Math.min(1, fokOf(character, 'szivossag'))] ?? [],
  },
  hangulat: graded(
    [steps('check', 1, { when: 'helps' }), steps('check', -1, { when: 'hinders' })],
    [creative, steps('check', -1, { when: 'concentration' })],
    [creative, steps('check', -2, { when: 'concentration' })],
    [fails('check', { when: 'blinded' }), steps('check', 1, { when: 'obsession' }), steps('skillCheck', -1)],
  ),
  indulat: graded(RAGE, HATRED, [...HATRED, fails('socialCheck'), fails('mentalCheck')]),
  kesztetes: {
    page,
    grades: upTo(3),
    subject: 'free',
    changes: (grade) => [steps('attributeCheck', 1 - grade, { attribute: 'onuralom' })],
  },
  mergezes: { page, subject: 'free' },
  'pancel-akadalyoztatasa': { page, derived: true },
  rosszullet: {
    ...graded(worse(1, 'ke', 'te', 'physicalCheck'), [
      ...worse(2, 'ke', 'te', 'physicalCheck'),
      steps('socialCheck', -1),
    ]),
    frequent: true,
  },
  serult: { page, grades: upTo(3), derived: true, changes: wounded },
  szellemi: graded(
    [steps('skillCheck', -1, { skill: 'eszleles' })],
    [...worse(1, 'mentalCheck', 'socialCheck', 'casting'), ...bans('pszi')],
    [...worse(2, 'mentalCheck', 'socialCheck', 'casting'), ...bans('pszi')],
  ),
  trauma: graded(trauma(1), trauma(2)),
  zavar: {
    ...graded(
      [...confusion(1), ...worse(2, 'mentalCheck', 'socialCheck')],
      [...confusion(2), fails('mentalCheck'), fails('socialCheck')],
      HELPLESS,
    ),
    rounds: [1, 2],
  },
  'tuz-ruhan-eg': {
    page: BURNING_PAGE,
    excludes: ['tuz-ruhan-langol'],
    frequent: true,
    changes: () => [...worse(1, 'te', 'ce'), add('burning', -5)],
  },
  'tuz-ruhan-langol': { page: BURNING_PAGE, changes: () => [...worse(2, 'te', 'ce'), add('burning', 0)] },
  've-regeneracio': {
    page: REGENERATION_PAGE,
    grades: upTo(3),
    changes: (grade) => [add('veRegeneration', grade > 2 ? Infinity : grade)],
  },
  'ep-regeneracio': {
    page: REGENERATION_PAGE,
    grades: upTo(99),
    changes: (grade) => [add('epRegeneration', grade), add('veRegeneration', Infinity)],
  },
})

export const STATUSES: Status[] = [...OWN_STATUSES.map(withGradeNames), ...commonStatuses(RAGE, anxiety)]

const HANDICAPS = { vaksag: SENSES.sight, suketseg: SENSES.hearing }

/** E6 */
export const lastingEffects = ({ character }: CharacterContext): Effect[] =>
  Object.entries(HANDICAPS)
    .filter(([id]) => fokOf(character, id) > 0)
    .map(([, subject]) => ({ kind: 'status', id: 'erzekvesztes', name: texts.erzekvesztes.name, grade: 3, subject }))
