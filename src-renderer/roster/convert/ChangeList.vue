<script setup lang="ts">
import { useId } from 'vue'
import type { ConversionChange, SuccessorChoices } from '@shared/convert/changes'
import { describeChange, describeSuccessor } from '@shared/wording/conversion'
import { language } from '../../locales/index'
import TickBox from '../../ui/TickBox.vue'

defineProps<{ changes: ConversionChange[] }>()
const choices = defineModel<SuccessorChoices>({ default: () => [] })
const id = useId()

function pick(key: string, isPicked: boolean): void {
  const others = choices.value.filter((other) => other !== key)
  choices.value = isPicked ? [...others, key] : others
}
</script>

<template>
  <ul class="rows">
    <li v-for="(change, index) in changes" :key="index">
      <p :id="`${id}-${index}`">{{ describeChange(change, language) }}</p>
      <div v-if="change.successors.length > 0" class="row wrap" role="group" :aria-labelledby="`${id}-${index}`">
        <TickBox
          v-for="successor in change.successors"
          :key="successor.key"
          :label="describeSuccessor(successor, language)"
          :model-value="choices.includes(successor.key)"
          @update:model-value="pick(successor.key, $event)"
        />
      </div>
    </li>
  </ul>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}
</style>
