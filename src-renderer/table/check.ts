import { computed, shallowRef, watch } from 'vue'
import { isDeepEqual } from '@shared/core/patches'
import type { Skill } from '@shared/game/catalog/schema'
import type { CatalogChoice } from '@shared/game/character/knowledge'
import type { Character } from '@shared/game/character/schema'
import {
  attemptBy,
  attemptFrom,
  byBestChance,
  skillCheckOf,
  type CheckAttempt,
  type CheckContext,
} from '@shared/game/checks/attempt'
import { changedSetup } from '@shared/game/checks/setup-changes'
import { evaluateGroupCheck } from '@shared/game/checks/skill-check'
import { renamedSetup } from '@shared/game/table/present-names'
import type { CheckSetup, Side } from '@shared/game/table/schema'
import { BLANK_CHECK, BLANK_RESISTANCE } from '@shared/game/table/setup'
import { isVitalCheck } from '@shared/game/table/situations'
import { defineCampaignStore } from '../app/campaign-store'
import { useRules } from '../app/rules'
import { useSession } from '../app/session'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { joined } from '../ui/joined'
import { useLog, type RollDocument } from './dice/log'
import { useSavedSetup } from './saved-setup'
import { useParty } from './party'

export const sideWithSkill = (side: Side, skill: CatalogChoice & Partial<Pick<Skill, 'attributes'>>): Side => ({
  skill: { id: skill.id, name: skill.name, subject: skill.subject },
  attributes: skill.attributes?.length ? skill.attributes.slice(0, 1) : side.attributes,
  called: [],
})

/** A scene's, the campaign's or the book's. */
export interface SavedCheck {
  name: string
  setup: CheckSetup
  hint?: string
  secret?: boolean
}

/** The check that the KM has set, and how it stands for each member. */
export const useCheck = defineCampaignStore('check', (campaignId) => {
  const rules = useRules()
  const party = useParty()
  const characters = useCharacters()
  const { now: kept, change: keep } = useSavedSetup(campaignId, 'check')
  const stored = computed(() => kept.value.setup)
  const setup = computed(() => renamedSetup(rules.rulebook, stored.value))
  const kind = computed(() => kept.value.kind)
  /** Whether this is the check for life or consciousness that the roller's wounds call for, still. */
  const isVital = computed(
    () => roller.value !== undefined && isVitalCheck({ rules: rules.rulebook, character: roller.value }, setup.value),
  )
  const hint = computed(() =>
    isVital.value ? t(setup.value.skill ? 'table.mayFaint' : 'table.dying') : kept.value.hint,
  )
  const name = computed(() => kept.value.name)
  const opponent = computed(() => characters.getUndeleted(kept.value.opponentId))
  const opponentBase = computed(() => kept.value.opponentBase)
  const isSecret = computed(() => kept.value.isSecret === true)
  const showsOpenRoll = computed(() => kept.value.showsOpenRoll === true)

  /** Each roller's entry in the log, with the check that they answered, so that they are not shown under another. */
  const rolled = shallowRef<{ setup: CheckSetup; ids: Record<string, string> }>()
  const rollIds = computed(() => (isDeepEqual(rolled.value?.setup, setup.value) ? rolled.value?.ids : undefined))
  const lastRollOf = (rollerId: string): RollDocument | undefined => useLog().standingRollOf(rollIds.value?.[rollerId])
  function noteRolled(rollerId: string, rollId: string): void {
    rolled.value = { setup: setup.value, ids: { ...rollIds.value, [rollerId]: rollId } }
  }

  const isSet = computed(() => (kind.value === 'skill' ? setup.value.skill !== undefined : !kept.value.awaitsAttribute))
  /** An opposed check has no answer until there is somebody to roll against. */
  const isReady = computed(
    () => isSet.value && (!setup.value.opposing || (opponent.value ?? opponentBase.value) !== undefined),
  )
  const checkContext = computed((): CheckContext => ({
    rules: rules.rulebook,
    setup: setup.value,
    opponent: opponent.value ?? opponentBase.value ?? 0,
  }))
  const skillCheck = computed(() => skillCheckOf(rules.rulebook, setup.value))

  const isOnOurSide = ({ id }: Character): boolean => !setup.value.opposing || id !== opponent.value?.id
  /** Those who may be suggested, help, or count in a group: the camp of whoever was clicked, or else the friends. */
  const candidates = computed(() => {
    const able = party.able.filter(isOnOurSide)
    const named = characters.getUndeleted(kept.value.rollerId)
    const camp = named && isOnOurSide(named) ? party.campOf(named) : 'friend'
    const own = able.filter((member) => party.campOf(member) === camp)
    const ticked = (members: Character[]): Character[] => members.filter(({ id }) => !party.absent.has(id))
    // The unticked cast counts only where nobody of its camp is ticked.
    return [ticked(own), own, ticked(able)].find((members) => members.length > 0) ?? able
  })
  /** A foe has no odds against another foe, unless a foe was asked to roll. */
  function sidesWithOpponent(member: Character): boolean {
    const camp = setup.value.opposing && opponent.value && party.campOf(opponent.value)
    return camp !== 'friend' && camp === party.campOf(member) && !candidates.value.some(({ id }) => id === member.id)
  }
  const alone = computed(() => {
    const members = isReady.value
      ? party.available.filter((member) => isOnOurSide(member) && !sidesWithOpponent(member))
      : []
    return new Map(members.map((member) => [member.id, attemptBy(checkContext.value, member)]))
  })

  /** Whoever was clicked, seated or not; until then the one with the best chance stands ready. */
  const roller = computed(() => {
    const named = characters.getUndeleted(kept.value.rollerId)
    if (named && isOnOurSide(named)) return named
    return candidates.value.flatMap(({ id }) => alone.value.get(id) ?? []).sort(byBestChance)[0]?.roller
  })

  /** The whole group, or those who are asked to help. */
  const team = computed(() =>
    candidates.value.filter(({ id }) => setup.value.group || kept.value.helperIds.includes(id)),
  )

  const attempt = computed((): CheckAttempt | undefined => {
    if (!isReady.value) return undefined
    const [first, ...others] = team.value
    const { group } = setup.value
    if (skillCheck.value && group)
      return (
        first &&
        attemptFrom(checkContext.value, evaluateGroupCheck(rules.rulebook, skillCheck.value, group, [first, ...others]))
      )
    return roller.value && attemptBy(checkContext.value, roller.value, team.value)
  })

  function change(changes: Partial<CheckSetup>): void {
    keep({ setup: changedSetup(rules.rulebook, setup.value, changes), awaitsAttribute: undefined })
    void useSession().refreshLinks()
  }

  function start(
    next: CheckSetup,
    nextHint = '',
    nextKind: typeof kind.value = next.poison ? 'poison' : next.skill ? 'skill' : 'attribute',
  ): void {
    rolled.value = undefined
    // Whoever was clicked was clicked for the last check.
    keep({
      setup: next,
      kind: nextKind,
      name: undefined,
      hint: nextHint,
      rollerId: undefined,
      helperIds: [],
      awaitsAttribute: undefined,
      showsOpenRoll: undefined,
    })
    void useSession().refreshLinks()
  }

  function startSaved({ name, setup, hint, secret }: SavedCheck): void {
    start(setup, joined([name, hint], '. '))
    keep({ name, ...(secret && { isSecret: true }) })
  }

  /** One of the camp who was clicked stays for another skill, unless it has no chance at that. */
  function startWithRoller(...next: Parameters<typeof start>): void {
    const rollerId = candidates.value.find(({ id }) => id === kept.value.rollerId)?.id
    start(...next)
    if (rollerId && alone.value.get(rollerId)?.chance !== 0) keep({ rollerId })
  }

  function chooseSkill(skill: Parameters<typeof sideWithSkill>[1]): void {
    const { target, group, opposing } = kind.value === 'skill' ? setup.value : BLANK_CHECK
    startWithRoller({ ...sideWithSkill(setup.value, skill), target, group, opposing })
  }

  function chooseKind(next: typeof kind.value): void {
    if (next === 'poison') return start(BLANK_RESISTANCE)
    startWithRoller({ ...BLANK_CHECK, attributes: setup.value.attributes, target: next === 'skill' ? 12 : 5 }, '', next)
    if (next === 'attribute') keep({ awaitsAttribute: true })
  }

  function chooseTeam(rollerId: string, helperIds: string[] = []): void {
    const { group, ...single } = setup.value
    const opponentId = kept.value.opponentId === rollerId ? undefined : kept.value.opponentId
    keep({ rollerId, helperIds, opponentId, showsOpenRoll: undefined, setup: group ? single : setup.value })
  }

  /** Whoever is unticked or sent from the table is no longer the one who rolls. */
  watch(
    () => party.available.some(({ id }) => id === kept.value.rollerId) && kept.value.rollerId,
    (now, before) => !now && before === kept.value.rollerId && keep({ rollerId: undefined }),
  )

  return {
    setup,
    kind,
    name,
    hint,
    isVital,
    opponent,
    opponentBase,
    isSecret,
    showsOpenRoll,
    lastRollOf,
    noteRolled,
    isSet,
    isReady,
    checkContext,
    skillCheck,
    candidates,
    alone,
    team,
    attempt,
    keep,
    change,
    start,
    startSaved,
    chooseSkill,
    chooseKind,
    chooseTeam,
  }
})
