<script setup lang="ts">
import { Diamond } from '@lucide/vue'
import { computed, useId } from 'vue'
import { SCALES } from '@shared/game/scales'
import { isSeat } from '../../app/bridge'
import { t } from '../../locales/index'
import RuleCaption from '../../lookup/RuleCaption.vue'
import { showSzilank } from '../../szilank/actions'
import { useSheet } from '../open-sheet'

const { character, edit } = useSheet()
const points = computed(() => character.value.szilank)
const countId = useId()
const toggle = (point: number): void => edit((draft) => (draft.szilank = point <= points.value ? point - 1 : point))
</script>

<template>
  <div class="points" role="group" :aria-label="t('sheet.szilankPoints')">
    <RuleCaption class="caption" :text="t('sheet.szilankPoints')" />
    <!-- Only the KM gives points, so a player's are one button that spends them. -->
    <button
      v-if="isSeat"
      type="button"
      class="button own"
      :aria-label="t('szilank.spend')"
      :aria-describedby="countId"
      @click="showSzilank(character.id)"
    >
      <Diamond v-for="point in SCALES.szilank.max" :key="point" :class="{ filled: point <= points }" />
      <span :id="countId" hidden>{{ points }}</span>
    </button>
    <div v-else class="shards" data-repeats>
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
    <button
      v-if="!isSeat"
      type="button"
      class="link small"
      :aria-label="t('szilank.spend')"
      @click="showSzilank(character.id)"
    >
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

.own {
  gap: 0.1rem;
  margin-top: 0.25rem;
  color: var(--edge);
  font-size: 1.25rem;
}

.filled {
  color: var(--accent);
}

.filled,
[aria-pressed='true'] svg {
  fill: currentColor;
}
</style>
