<script setup lang="ts">
// With `explained`, each tag has a line to itself that says what it does.
import type { Sheet } from '@shared/game/sheet'
import { effectLines, tagText } from '../../effects/labels'

defineProps<{ sheet: Sheet; explained?: boolean }>()
</script>

<template>
  <div v-if="sheet.character.effects.length > 0" class="effects small" :class="{ explained }">
    <p v-for="(effect, index) in sheet.character.effects" :key="index" class="whole">
      <b class="tag">{{ tagText(effect) }}</b>
      <template v-if="explained">{{ effectLines(sheet, effect).join('. ') }}</template>
    </p>
  </div>
</template>

<style scoped>
.effects {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6mm 1mm;
  margin-block: 0.8mm;
}

.effects p {
  max-width: 100%;
}

.explained p {
  width: 100%;
}

.tag {
  display: inline-block;
  max-width: 100%;
  padding-inline: 1.2mm;
  border: var(--rule);
  border-radius: 1.5mm;
  overflow-wrap: anywhere;
}

.explained .tag {
  margin-right: 1.5mm;
}
</style>
