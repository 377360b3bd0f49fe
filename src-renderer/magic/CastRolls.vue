<script setup lang="ts">
// What a cast has to get past: its checks, its shot, and each target who resists.
import { computed } from 'vue'
import type { CastPlan } from '@shared/game/magic/cast-plan'
import { describeAdvantage } from '@shared/wording/terms'
import { isSeat } from '../app/bridge'
import { chanceText, t } from '../locales/index'
import ExplainedValue from '../ui/ExplainedValue.vue'
import { joined } from '../ui/joined'
import TickBox from '../ui/TickBox.vue'
import { willText } from './spell-entries'

const { plan } = defineProps<{ plan: CastPlan }>()
defineEmits<{ resists: [id: string, does: boolean] }>()

const asked = computed(() => (isSeat || plan.spell.payload.nature === 'helpful' ? [] : plan.targets))
const dieText = (faces: number, advantage: number): string =>
  joined([`+ k${faces}`, advantage !== 0 && describeAdvantage(advantage)])
</script>

<template>
  <ul class="stack tight rolls">
    <li
      v-for="({ role, arkanum, base, target, chance, advantage }, index) in plan.casting.checks"
      :key="index"
      class="row"
    >
      <span class="grow">{{ arkanum }}, {{ t(`magic.${role}`) }}</span>
      <ExplainedValue :label="`${arkanum}, ${t(`magic.${role}`)}`" :of="base" />
      {{ joined([dieText(10, advantage), t('check.against', { target: target.total })]) }}
      <b>{{ chanceText(chance) }}</b>
    </li>
    <li v-if="plan.aim" class="row">
      <span class="grow">{{ plan.aim.values.label }}, CÉ</span>
      <ExplainedValue label="CÉ" :of="plan.aim.result.ce" />
      {{ dieText(plan.aim.result.faces, plan.aim.result.advantage) }}, VÉ
      <ExplainedValue label="VÉ" :of="plan.aim.result.ve" />
      <b>{{ chanceText(plan.aim.result.chance) }}</b>
    </li>
    <li v-if="plan.casting.resistance !== undefined" class="row">
      <span class="grow">{{ t('magic.will') }}</span>
      <ExplainedValue
        :label="t('magic.will')"
        :of="plan.casting.will"
        :text="willText(plan.caster.sheet, plan.casting.will.total)"
      />
    </li>
    <li v-for="{ id, name, resistance, chance } in asked" :key="id" class="row">
      <TickBox
        class="grow"
        :label="t('magic.resists', { name })"
        :model-value="resistance !== undefined"
        @update:model-value="$emit('resists', id, $event)"
      />
      <template v-if="resistance !== undefined">
        {{ t('check.against', { target: resistance }) }}
        <b>{{ chanceText(chance) }}</b>
      </template>
    </li>
  </ul>
</template>

<style scoped>
.rolls {
  margin: 0;
  padding: 0;
}

.rolls:empty {
  display: none;
}

b {
  min-width: 3rem;
  text-align: right;
}
</style>
