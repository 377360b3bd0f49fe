<script setup lang="ts">
// E2: the skill or the attribute decides these, until the KM switches one.
import { computed } from 'vue'
import type { Side } from '@shared/game/table/schema'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import TickBox from '../../ui/TickBox.vue'
import { traitsOfSide } from './traits'

const KINDS = ['physical', 'social', 'mental'] as const

const { side } = defineProps<{ side: Side }>()
const emit = defineEmits<{ change: [changes: Partial<Side>] }>()
const rules = useRules()
const traits = computed(() => traitsOfSide(rules.rulebook, side))
</script>

<template>
  <div class="row wrap small" role="group" :aria-label="t('effects.kindOfCheck')">
    <TickBox
      v-for="kind in KINDS"
      :key="kind"
      :model-value="traits[kind]"
      :label="t(`effects.${kind}`)"
      :title="kind === 'physical' ? rules.hint('physical') : undefined"
      @update:model-value="emit('change', { [kind]: $event })"
    />
  </div>
</template>
