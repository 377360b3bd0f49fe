<script setup lang="ts">
import { Diamond } from '@lucide/vue'
import { computed } from 'vue'
import { SCALES } from '@shared/game/scales'
import { t } from '../../locales/index'
import RuleCaption from '../../lookup/RuleCaption.vue'
import { showSzilank } from '../../szilank/actions'
import { useSheet } from '../open-sheet'

const { character, edit } = useSheet()
const points = computed(() => character.value.szilank)
const toggle = (point: number): void => edit((draft) => (draft.szilank = point <= points.value ? point - 1 : point))
</script>

<template>
  <div class="points" role="group" :aria-label="t('sheet.szilankPoints')">
    <RuleCaption class="caption" :text="t('sheet.szilankPoints')" />
    <div class="shards" data-repeats>
      <button
        v-for="point in SCALES.szilank.max"
        :key="point"
        type="button"
        :aria-label="t('play.szilankN', { point })"
        :aria-pressed="point <= points"
        @click="toggle(point)"
      >
        <Diamond />
      </button>
    </div>
    <button type="button" class="link small" :aria-label="t('szilank.spend')" @click="showSzilank(character.id)">
      {{ t('szilank.spendShort') }}
    </button>
  </div>
</template>

<style scoped>
.points {
  display: grid;
  flex: none;
  justify-items: center;
  line-height: 1.2;
}

.shards button {
  padding: 1px;
  color: var(--edge);
  font-size: 1.4rem;
}

.shards button:hover,
.shards [aria-pressed='true'] {
  color: var(--accent);
}

[aria-pressed='true'] svg {
  fill: currentColor;
}
</style>
