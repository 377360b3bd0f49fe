import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Skill } from '@shared/game/catalog/schema'
import type { Choice } from '@shared/game/character/knowledge'
import type { Character } from '@shared/game/character/schema'
import { evaluateAttributeCheck } from '@shared/game/checks/attribute-check'
import { contestOf, type Contest } from '@shared/game/checks/opposed'
import { ATTRIBUTE_DIE, SKILL_DIE, rollsOf, type Rolls } from '@shared/game/checks/rolls'
import { evaluateSkillCheck, type CheckResult, type SkillCheck } from '@shared/game/checks/skill-check'
import { samePair } from '@shared/game/rulebook'
import type { CheckSetup, Side } from '@shared/game/table/schema'
import { addUp } from '@shared/game/terms'
import { evaluateGroupCheck } from '@shared/k100/checks/group'
import { useRules } from '../app/rules'
import { useCharacters } from '../roster/characters'
import { useParty } from './party'

export interface Attempt {
  roller: Character
  rolls: Rolls
  /** The same, for a skill check. */
  skilled?: CheckResult
  contest?: Contest
  chance: number
}

const BLANK: CheckSetup = { attributes: ['intelligencia'], called: [], target: 12 }

export const sideWithSkill = (side: Side, skill: Choice & Partial<Pick<Skill, 'attributes'>>): Side => ({
  skill: { id: skill.id, name: skill.name, subject: skill.subject },
  attributes: skill.attributes?.length ? skill.attributes.slice(0, 1) : side.attributes,
  called: [],
})

/** The check that the KM has set, and how it stands for each member. */
export const useCheck = defineStore('check', () => {
  const rules = useRules()
  const party = useParty()

  const setup = shallowRef(BLANK)
  const kind = ref<'skill' | 'attribute'>('skill')
  const hint = ref('')
  const rollerId = ref<string>()
  const helperIds = shallowRef<string[]>([])
  /** A character's id, or none for an opponent who is only a number. */
  const opponentId = ref<string>()
  const opponentBase = ref(0)

  const isSet = computed(() => kind.value === 'attribute' || setup.value.skill !== undefined)
  const opponent = computed(() => useCharacters().loaded.get(opponentId.value ?? ''))

  /** A house rule may have removed a link since it was ticked. */
  function asSkillCheck<Own extends Side>(side: Own, skill: Choice): Own & { skill: Choice } {
    const isLinked = ({ id, kind: own }: Side['called'][number]): boolean =>
      own !== undefined || rules.rulebook.links.some((link) => samePair(link, { skill: skill.id, fortely: id }))
    return { ...side, skill, called: side.called.filter(isLinked) }
  }

  const skillCheck = computed((): SkillCheck | undefined => {
    const { skill, opposing, then } = setup.value
    return skill && asSkillCheck({ ...setup.value, then: opposing ? [] : then }, skill)
  })

  const opposingRolls = computed((): Rolls | undefined => {
    const side = setup.value.opposing && { ...setup.value.opposing, target: 0 }
    if (!side) return undefined
    if (opponent.value && side.skill)
      return evaluateSkillCheck(rules.rulebook, asSkillCheck(side, side.skill), opponent.value)
    if (opponent.value) return evaluateAttributeCheck(side, opponent.value)
    const base = addUp([{ source: 'constant', amount: opponentBase.value }])
    return rollsOf(kind.value === 'skill' ? SKILL_DIE : ATTRIBUTE_DIE, [{ base, target: addUp([]) }])
  })

  function attemptOf(roller: Character, rolls: Rolls, skilled?: CheckResult): Attempt {
    const { skill, attributes, opposing } = setup.value
    const isEroContest = !skill && `${attributes}` === 'ero' && `${opposing?.attributes}` === 'ero'
    const contest = opposingRolls.value && contestOf(rolls, opposingRolls.value, isEroContest)
    return { roller, rolls, skilled, contest, chance: contest?.win ?? rolls.chance }
  }

  const ofSkilled = (result: CheckResult): Attempt => attemptOf(result.roller, result, result)

  function attemptBy(roller: Character, helpers: Character[] = []): Attempt {
    if (skillCheck.value) return ofSkilled(evaluateSkillCheck(rules.rulebook, skillCheck.value, roller, helpers))
    return attemptOf(roller, evaluateAttributeCheck(setup.value, roller))
  }

  const candidates = computed(() => party.present.filter(({ id }) => !setup.value.opposing || id !== opponentId.value))
  const alone = computed(
    () => new Map(isSet.value ? candidates.value.map((member) => [member.id, attemptBy(member)]) : []),
  )

  const strength = ({ rolls }: Attempt): number => rolls.rolls[0].base.total
  /** Until the KM names the roller, the one with the best chance stands ready. */
  const roller = computed(() => {
    const best = [...alone.value.values()].sort(
      (first, other) => other.chance - first.chance || strength(other) - strength(first),
    )[0]
    return (alone.value.get(rollerId.value ?? '') ?? best)?.roller
  })

  const attempt = computed((): Attempt | undefined => {
    const [first, ...others] = candidates.value
    if (skillCheck.value && setup.value.group && first) {
      return ofSkilled(evaluateGroupCheck(rules.rulebook, skillCheck.value, setup.value.group, [first, ...others]))
    }
    return (
      roller.value &&
      attemptBy(
        roller.value,
        candidates.value.filter(({ id }) => helperIds.value.includes(id)),
      )
    )
  })

  function change(changes: Partial<CheckSetup>): void {
    setup.value = { ...setup.value, ...changes }
    void rules.refreshLinks()
  }

  function start(
    next: CheckSetup,
    nextHint = '',
    nextKind: typeof kind.value = next.skill ? 'skill' : 'attribute',
  ): void {
    setup.value = next
    kind.value = nextKind
    hint.value = nextHint
    helperIds.value = []
    change({})
  }

  function chooseSkill(skill: Parameters<typeof sideWithSkill>[1]): void {
    const { target, group, opposing } = kind.value === 'skill' ? setup.value : BLANK
    start({ ...sideWithSkill(setup.value, skill), target, group, opposing })
  }

  function chooseKind(next: typeof kind.value): void {
    start({ ...BLANK, attributes: setup.value.attributes, target: next === 'skill' ? 12 : 5 }, '', next)
  }

  function chooseTeam(id: string, helpers: string[] = []): void {
    rollerId.value = id
    helperIds.value = helpers
  }

  return {
    setup,
    kind,
    hint,
    opponentId,
    opponentBase,
    opponent,
    isSet,
    skillCheck,
    candidates,
    alone,
    attempt,
    ofSkilled,
    attemptBy,
    change,
    start,
    chooseSkill,
    chooseKind,
    chooseTeam,
  }
})
