<script setup lang="ts">
// A JK has figures, from `member`. Anyone else has a word.
import { computed } from 'vue'
import type { SeenCharacter, SeenFighter } from '@shared/live-table/view-types'
import { describeCondition } from '@shared/wording/seen'
import { pictureUrl } from '../device/pictures'
import { language, t } from '../locales/index'
import SeenEffectTags from './SeenEffectTags.vue'
import { nameLabel } from './labels'
import PortraitMark from '../ui/PortraitMark.vue'
import WoundBar from './WoundBar.vue'

const { fighter } = defineProps<{ fighter: SeenFighter; member?: SeenCharacter; mark?: string }>()
const name = computed(() => nameLabel(fighter))
</script>

<template>
  <span class="fighter-row" :class="[fighter.camp, fighter.condition]">
    <PortraitMark class="portrait" :name="name" :picture="pictureUrl(fighter.portrait)" size="2em" />
    <span class="about">
      <span class="name">{{ name }}</span>
      <span v-if="mark || member || fighter.awaitsInitiative" class="lesser notes">
        <b v-if="mark" class="mark">{{ mark }}</b>
        <b v-if="fighter.awaitsInitiative" class="mark">{{ t('seen.toRoll') }}</b>
        <SeenEffectTags v-if="member" :member="member" />
      </span>
    </span>
    <WoundBar v-if="member" class="lesser state" :member="member" />
    <span v-else class="lesser state word">{{ describeCondition(fighter.condition, language) }}</span>
    <b v-if="fighter.ve !== undefined" class="lesser ve">VÉ {{ fighter.ve }}</b>
  </span>
</template>

<style scoped>
.fighter-row {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.45em;
  min-width: 0;
  text-align: left;
}

.foe > .portrait {
  --accent: var(--danger);
  --accent-wash: var(--danger-wash);
  --edge: var(--danger);
  border-radius: 18%;
}

.about {
  display: grid;
  flex: 1;
  min-width: 0;
}

.name {
  font: 700 1.1em/1.02 var(--serif);
  font-variant-numeric: lining-nums;
  overflow-wrap: anywhere;
}

.lesser {
  font-size: 0.85em;
  line-height: 1.1;
}

.mark {
  margin-right: 0.4em;
  color: var(--accent);
}

.state {
  flex: none;
  text-align: right;
}

.wound-bar {
  width: min-content;
  min-width: 4em;
}

.word {
  max-width: 5.8em;
  color: var(--muted);
}

.hurt .word,
.badly-hurt .word {
  color: var(--danger);
}

.badly-hurt .word {
  font-weight: 600;
}

.ve {
  white-space: nowrap;
}

:is(.down, .dead) .name {
  color: var(--muted);
  font-weight: 500;
}

.dead .name {
  text-decoration: line-through;
}

:is(.down, .dead) > .portrait {
  filter: grayscale(1);
  opacity: 0.55;
}
</style>
