<script setup lang="ts">
// One blow or shot: its chance and its dice.
import { computed } from 'vue'
import { DAMAGE_TYPES } from '@shared/game/catalog/vocabulary'
import { previewAttack, strike, type Attack } from '@shared/game/fight/attack/attack'
import type { DiceSource } from '@shared/game/fight/state/dice'
import { withBlowDraft, type BlowDraft } from '@shared/game/fight/attack/draft'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import type { Encounter } from '@shared/game/fight/schema'
import type { FinishedStep } from '@shared/game/fight/throwing'
import { SCALES } from '@shared/game/scales'
import { BLIND_SHOOTER, describeShotObstacle } from '@shared/wording/obstacles'
import { describeDie } from '@shared/wording/terms'
import { useSession } from '../../app/session'
import { language, chanceText, say, t } from '../../locales/index'
import { throwLabel } from '../../table/dice/roll'
import { useSavedSetup } from '../../table/saved-setup'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import FoldAway from '../../ui/FoldAway.vue'
import { joined } from '../../ui/joined'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import NextStep from '../NextStep.vue'
import NumberBoxes from '../NumberBoxes.vue'
import type { ResolvedStep } from '../steps'
import AttackChance from './AttackChance.vue'
import ThrowTray from './ThrowTray.vue'

const { context, encounter, attack, range } = defineProps<{
  context: FightContext
  encounter: Encounter
  attack: Attack
  subject: string
  range?: number
}>()
const emit = defineEmits<{ settled: [settled: ResolvedStep] }>()
const kept = useSavedSetup(useSession().campaignId, 'fight')

const own = defineModel<BlowDraft>({ default: () => ({}) })

const scales = computed(() => {
  const { count, wounds, advantage } = SCALES
  const steps = context.rules.edition.checks.hasAdvantage && { advantage }
  return { te: count, ve: count, ...steps, sp: wounds, ep: wounds, fp: wounds, veLoss: wounds }
})

const ruled = computed(() => withBlowDraft(attack, own.value))
const preview = computed(() => previewAttack(context, encounter, ruled.value))
const step = computed(() => {
  const given = [context, encounter, ruled.value] as const
  return (throws: DiceSource) => strike(...given, throws)
})

const valueName = computed(() => t(attack.shot ? 'game.ce' : 'game.te'))
const note = computed(() => {
  const { faces, chance, needs, advantage } = preview.value
  if (faces === 0) return t('fight.noDie')
  if (own.value.hit !== undefined) return t(own.value.hit ? 'fight.ruledHit' : 'fight.ruledMiss')
  if (chance === 1) return t('fight.sure')
  if (chance === 0) return t(attack.shot ? 'fight.hopelessShot' : 'fight.hopeless')
  return joined([advantage !== 0 && throwLabel(advantage), !!needs && t('fight.needs', { needs })], ' ')
})
const obstacle = computed(() => {
  const { shot, ban } = preview.value
  return shot?.obstacle ? describeShotObstacle(shot.obstacle, range, language.value) : ban && say(ban.reason)
})
const outcomes = computed(() =>
  optionsOf([undefined, true, false], (hit) => t(hit === undefined ? 'fight.byDie' : hit ? 'fight.hit' : 'fight.miss')),
)
const types = computed(() => optionsOf([undefined, ...DAMAGE_TYPES], (type) => type ?? t('fight.usual')))

function settle({ encounter: after, thrown }: FinishedStep): void {
  const { te, ve } = preview.value
  emit('settled', {
    encounter: after,
    thrown,
    move: { kind: 'attack', attack: ruled.value },
    attackDie: { terms: te.terms, target: ve.total, targetTerms: ve.terms },
  })
}
</script>

<template>
  <slot />
  <p v-if="preview.shot?.isBlind" class="banner small">{{ say(BLIND_SHOOTER) }}</p>
  <p v-if="preview.dodge" class="small">{{ t('fight.dodgeChance', { chance: chanceText(preview.dodge.chance) }) }}</p>
  <FoldAway :label="t('fight.overrule')" :in-use="Object.keys(own).length > 0">
    <p class="small muted">{{ t('fight.overruleBlow') }}</p>
    <NumberBoxes
      :key="subject"
      :model-value="own.numbers ?? {}"
      :scales="scales"
      :labels="{ te: valueName }"
      @update:model-value="own = { ...own, numbers: $event }"
    />
    <div class="fields">
      <SelectField
        :model-value="own.hit"
        :label="t('fight.outcome')"
        :options="outcomes"
        @update:model-value="own = { ...own, hit: $event }"
      />
      <SelectField
        v-if="!attack.shot"
        :model-value="own.type"
        :label="t('fight.damageType')"
        :options="types"
        @update:model-value="own = { ...own, type: $event }"
      />
    </div>
    <TickBox
      :model-value="kept.now.value.everyDie"
      :label="t('fight.everyDie')"
      @update:model-value="kept.change({ everyDie: $event })"
    />
  </FoldAway>
  <NextStep>
    <AttackChance :chance="preview.faces === 0 ? 1 : preview.chance" :obstacle="obstacle">
      <b v-if="preview.faces > 0" class="formula">
        {{ valueName }}
        <ExplainedValue :label="valueName" :of="preview.te" />
        {{ `+ ${describeDie(preview.faces, preview.advantage)} ≥ VÉ` }}
        <ExplainedValue label="VÉ" :of="preview.ve" />
      </b>
      {{ note }}
    </AttackChance>
    <ThrowTray v-if="!preview.ban" :step="step" :subject="subject" @settled="settle" />
  </NextStep>
</template>

<style scoped>
.formula {
  display: block;
}
</style>
