import { computed, ref, shallowRef } from 'vue'
import type { Skill } from '@shared/game/catalog/schema'
import type { Choice } from '@shared/game/character/knowledge'
import {
  attemptBy,
  attemptFrom,
  byPromise,
  skillCheckOf,
  type Attempt,
  type Staging,
} from '@shared/game/checks/attempt'
import { evaluateGroupCheck } from '@shared/game/checks/skill-check'
import type { CheckSetup, Side } from '@shared/game/table/schema'
import { defineCampaignStore } from '../app/campaign-store'
import { useRules } from '../app/rules'
import { useCharacters } from '../roster/characters'
import { useParty } from './party'

const BLANK: CheckSetup = { attributes: ['intelligencia'], called: [], target: 12 }

export const sideWithSkill = (side: Side, skill: Choice & Partial<Pick<Skill, 'attributes'>>): Side => ({
  skill: { id: skill.id, name: skill.name, subject: skill.subject },
  attributes: skill.attributes?.length ? skill.attributes.slice(0, 1) : side.attributes,
  called: [],
})

/** The check that the KM has set, and how it stands for each member. */
export const useCheck = defineCampaignStore('check', () => {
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
  const staging = computed((): Staging => ({
    rules: rules.rulebook,
    setup: setup.value,
    opponent: opponent.value ?? opponentBase.value,
  }))
  const skillCheck = computed(() => skillCheckOf(rules.rulebook, setup.value))

  const candidates = computed(() => party.present.filter(({ id }) => !setup.value.opposing || id !== opponentId.value))
  const alone = computed(
    () => new Map(isSet.value ? candidates.value.map((member) => [member.id, attemptBy(staging.value, member)]) : []),
  )

  /** Until the KM names the roller, the one with the best chance stands ready. */
  const roller = computed(
    () => (alone.value.get(rollerId.value ?? '') ?? [...alone.value.values()].sort(byPromise)[0])?.roller,
  )

  const attempt = computed((): Attempt | undefined => {
    const [first, ...others] = candidates.value
    const { group } = setup.value
    if (skillCheck.value && group && first)
      return attemptFrom(staging.value, evaluateGroupCheck(rules.rulebook, skillCheck.value, group, [first, ...others]))
    const helpers = candidates.value.filter(({ id }) => helperIds.value.includes(id))
    return roller.value && attemptBy(staging.value, roller.value, helpers)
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
    staging,
    skillCheck,
    candidates,
    alone,
    attempt,
    change,
    start,
    chooseSkill,
    chooseKind,
    chooseTeam,
  }
})
