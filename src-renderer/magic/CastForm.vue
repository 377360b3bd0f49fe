<script setup lang="ts">
// One cast, from its targets to its dice: the same in a dialog and in a fight's turn.
import { computed, reactive, ref } from 'vue'
import { USUAL_METRES, mayCast, planCast, type CastOrder, type CastContext } from '@shared/game/magic/cast-plan'
import { rolledChecks } from '@shared/game/magic/casting-checks'
import { isQuick, type KnownSpell } from '@shared/game/magic/known-spells'
import { KEGY_BONUS } from '@shared/game/magic/priest'
import type { Shot } from '@shared/game/ranged/shot'
import { PLAIN_CONDITIONS, type Conditions } from '@shared/game/ranged/target'
import { SCALES } from '@shared/game/scales'
import type { TypedFaces } from '@shared/game/table/dice'
import { isSeat } from '../app/bridge'
import { t } from '../locales/index'
import DiceTray from '../table/dice/DiceTray.vue'
import OddsHeadline from '../table/dice/OddsHeadline.vue'
import { joined } from '../ui/joined'
import NumberField from '../ui/NumberField.vue'
import TickBox from '../ui/TickBox.vue'
import AimFields from './AimFields.vue'
import CastCircumstances from './CastCircumstances.vue'
import CastRolls from './CastRolls.vue'
import { planObstacleLabel } from './spell-entries'
import { payloadLabel } from './payload-label'

/** `motion` is how an aimed spell's target is taken to move. With `hasCast`, what stands in the way is about the next cast. */
const {
  castContext,
  spell,
  targets,
  receiver,
  motion = 'still',
} = defineProps<{
  castContext: CastContext
  spell: KnownSpell
  targets: string[]
  receiver?: string
  motion?: Conditions['motion']
  hasCast?: boolean
}>()
const emit = defineEmits<{ cast: [order: CastOrder, typed?: TypedFaces] }>()

const setup = ref<Omit<CastOrder, 'spell' | 'targets'>>({})
const strengths = reactive<Record<number, number>>({})
const distance = ref(USUAL_METRES)
const conditions = ref<Partial<Conditions>>({})
const shot = computed((): Shot & { conditions: Conditions } => ({
  distance: distance.value,
  conditions: { ...PLAIN_CONDITIONS, motion, ...conditions.value },
}))
const order = computed((): CastOrder => ({
  ...setup.value,
  spell: spell.key,
  targets,
  receiver,
  strengths: spell.own?.formulas.map(({ strength }, place) => strengths[place] ?? strength),
  shot: shot.value,
}))
const plan = computed(() => planCast(castContext, order.value))
const formulas = computed(() => plan.value.spell.own?.formulas ?? [])
const obstacle = computed(() => planObstacleLabel(plan.value))

/** A phone does not know what a fighter resists with. */
const isChanceUnknown = computed(() => isSeat && castContext.isFighting && plan.value.casting.resistance !== undefined)

/** Tells like dice apart: by Arkánum, or by target. */
const subjects = computed(() => {
  const { casting, dice, targets: aimedAt } = plan.value
  const checks = rolledChecks(casting)
  const count = (role: string, end: number): number => dice.slice(0, end).filter((die) => die.role === role).length
  return dice.map(({ role }, index) => {
    if (checks[index]) return formulas.value.length > 1 ? checks[index].arkanum : ''
    if (count(role, dice.length) === 1) return ''
    return (role !== 'scatter' && aimedAt[count(role, index)]?.name) || `${count(role, index) + 1}.`
  })
})
const note = computed(() => {
  const { casting, dice, caster } = plan.value
  const slots = joined(casting.spends.slots.map((place) => String(caster.sheet.magic.slots?.[place])))
  return joined([dice.length === 0 && t('magic.noDice'), slots && t('magic.usesSlots', { strengths: slots })], ' ')
})

function cast(typed?: TypedFaces): void {
  emit('cast', order.value, typed)
  setup.value.kegy = false
}
</script>

<template>
  <p class="small">
    <b>{{ payloadLabel(castContext.caster.sheet.rules, plan.spell, plan.aim) }}{{ spell.priest && '.' }}</b>
    <span v-if="spell.priest" class="muted">{{ ' ' }}{{ t('magic.restIsKms') }}</span>
    <span v-if="castContext.isFighting && !isQuick(spell)" class="danger">{{ ' ' }}{{ t('magic.tooSlow') }}</span>
  </p>
  <div v-if="spell.own" class="row wrap bottom">
    <NumberField
      v-for="({ arkanum, strength }, place) in formulas"
      :key="place"
      :label="joined([formulas.length > 1 && arkanum, t('magic.strength')])"
      :scale="SCALES.formula"
      :model-value="strength"
      @update:model-value="strengths[place] = $event"
    />
    <AimFields
      v-if="plan.aim"
      v-model:distance="distance"
      :conditions="shot.conditions"
      @change="Object.assign(conditions, $event)"
    />
  </div>
  <p v-if="plan.obstacle === 'no-target' && !plan.casting.obstacle" class="muted">{{ obstacle }}</p>
  <p v-else-if="hasCast && obstacle" class="muted">{{ t('magic.notAgain') }} {{ obstacle }}</p>
  <template v-else>
    <p v-if="isChanceUnknown && mayCast(plan)" class="small muted">{{ note }}</p>
    <OddsHeadline
      v-else
      :title="t('check.chance')"
      :chance="mayCast(plan) ? plan.chance : 0"
      :obstacle="obstacle"
      :note="note"
    />
    <template v-if="mayCast(plan)">
      <CastRolls :plan="plan" @resists="(id, does) => (setup.resists = { ...setup.resists, [id]: does })" />
      <TickBox
        v-if="spell.priest && plan.casting.resistance !== undefined && castContext.caster.sheet.character.caster?.kegy"
        v-model="setup.kegy"
        :label="t('magic.useKegy', { bonus: KEGY_BONUS })"
      />
      <DiceTray
        v-if="plan.dice.length > 0"
        :dice="plan.dice"
        :subjects="subjects"
        :label="t('magic.cast')"
        @throw="cast"
      />
      <div v-else class="row">
        <button type="button" class="button primary" @click="cast()">{{ t('magic.cast') }}</button>
      </div>
    </template>
  </template>
  <slot />
  <CastCircumstances v-model="setup" :plan="plan" :has-no-stranger="isSeat && castContext.isFighting" />
</template>
