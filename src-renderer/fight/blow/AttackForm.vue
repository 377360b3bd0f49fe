<script setup lang="ts">
// One blow or shot: its odds with their terms, and its dice.
import { computed } from 'vue'
import { DAMAGE_TYPES } from '@shared/game/catalog/vocabulary'
import { previewAttack, strike, type Attack } from '@shared/game/fight/attack/attack'
import type { DiceSource } from '@shared/game/fight/state/dice'
import type { BlowDraft } from '@shared/game/fight/attack/draft'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import type { Encounter } from '@shared/game/fight/schema'
import { SCALES } from '@shared/game/scales'
import { BLIND_SHOOTER, describeShotObstacle } from '@shared/wording/obstacles'
import { useSession } from '../../app/session'
import { language, percent, say, t } from '../../locales/index'
import OddsHeadline from '../../table/dice/OddsHeadline.vue'
import { useSavedSetup } from '../../table/saved-setup'
import FoldAway from '../../ui/FoldAway.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TermList from '../../ui/TermList.vue'
import TickBox from '../../ui/TickBox.vue'
import NumberBoxes from '../NumberBoxes.vue'
import type { ResolvedStep } from '../steps'
import ThrowTray from './ThrowTray.vue'

const { context, encounter, attack } = defineProps<{
  context: FightContext
  encounter: Encounter
  attack: Attack
  subject: string
  title: string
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

const ruled = computed((): Attack => {
  const { type, numbers, hit } = own.value
  return { ...attack, type, overrules: { ...numbers, hit } }
})
const preview = computed(() => previewAttack(context, encounter, ruled.value))
const step = computed(() => {
  const given = [context, encounter, ruled.value] as const
  return (throws: DiceSource) => strike(...given, throws)
})

const valueName = computed(() => t(attack.shot ? 'game.ce' : 'game.te'))
const formula = computed(() => {
  const { te, ve, faces } = preview.value
  return faces > 0 ? t('fight.formula', { own: `${valueName.value} ${te.total}`, faces, ve: ve.total }) : undefined
})
const note = computed(() => {
  const { faces, chance } = preview.value
  if (faces === 0) return t('fight.noDie')
  if (own.value.hit !== undefined) return t(own.value.hit ? 'fight.ruledHit' : 'fight.ruledMiss')
  return chance === 1 ? t('fight.sure') : chance === 0 && !attack.shot ? t('fight.hopeless') : undefined
})
const obstacle = computed(() => preview.value.shot?.obstacle)
const outcomes = computed(() =>
  optionsOf([undefined, true, false], (hit) => t(hit === undefined ? 'fight.byDie' : hit ? 'fight.hit' : 'fight.miss')),
)
const types = computed(() => optionsOf([undefined, ...DAMAGE_TYPES], (type) => type ?? t('fight.usual')))

function settle(after: Encounter): void {
  const { te, ve } = preview.value
  const struck = ruled.value
  emit('settled', {
    encounter: after,
    again: (now, before, throws) => strike(now, before, struck, throws),
    attackDie: { terms: te.terms, target: ve.total, targetTerms: ve.terms },
  })
}
</script>

<template>
  <OddsHeadline
    :title="title"
    :formula="formula"
    :chance="preview.faces === 0 && !preview.ban ? 1 : preview.chance"
    :needs="preview.needs"
    :advantage="preview.advantage"
    :note="note"
    :obstacle="obstacle ? describeShotObstacle(obstacle, range, language) : preview.ban && say(preview.ban.reason)"
  />
  <ThrowTray v-if="!preview.ban" :step="step" :subject="subject" @settled="settle" />
  <p v-if="preview.shot?.isBlind" class="banner small">{{ say(BLIND_SHOOTER) }}</p>
  <p v-if="preview.dodge" class="small">{{ t('fight.dodgeChance', { chance: percent(preview.dodge.chance) }) }}</p>
  <slot />
  <div class="sums small">
    <TermList :terms="preview.te.terms" :total="preview.te.total" :label="valueName" />
    <TermList :terms="preview.ve.terms" :total="preview.ve.total" label="VÉ" />
  </div>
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
</template>

<style scoped>
.sums {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 1rem;
}
</style>
