<script setup lang="ts">
// Whom a player can cast on outside a fight: the JKs, whose names are all that a phone has of them.
import { computed } from 'vue'
import type { SpellPayload } from '@shared/game/magic/spell-payload'
import { view } from '../device/view'
import { t } from '../locales/index'
import { displayName } from '../roster/display-name'
import SelectField from '../ui/SelectField.vue'
import TickBox from '../ui/TickBox.vue'

defineProps<{ payload: SpellPayload }>()
const targets = defineModel<string[]>({ required: true })
const receiver = defineModel<string>('receiver')

const party = computed(() => (view.value.shared?.party ?? []).map((jk) => ({ value: jk.id, label: displayName(jk) })))
const tick = (id: string, isTicked: boolean): unknown =>
  (targets.value = [...targets.value.filter((other) => other !== id), ...(isTicked ? [id] : [])])
</script>

<template>
  <fieldset v-if="payload.mostTargets > 0">
    <legend class="caption">{{ t('magic.victim') }}</legend>
    <div class="row wrap">
      <TickBox
        v-for="{ value, label } in party"
        :key="value"
        :model-value="targets.includes(value)"
        :label="label"
        @update:model-value="tick(value, $event)"
      />
    </div>
  </fieldset>
  <SelectField v-if="payload.drains" v-model="receiver" :label="t('magic.receiver')" :options="party" />
</template>
