<script setup lang="ts">
import type { SeenCharacter } from '@shared/live-table/view-types'
import { pictureUrl } from '../device/pictures'
import { t } from '../locales/index'
import SeenEffectTags from './SeenEffectTags.vue'
import PortraitMark from '../ui/PortraitMark.vue'
import WoundBar from './WoundBar.vue'

defineProps<{ party: SeenCharacter[] }>()
</script>

<template>
  <ul class="party-list" :aria-label="t('seen.party')">
    <li v-for="member in party" :key="member.id" :class="{ dead: member.condition === 'dead' }">
      <PortraitMark :name="member.name" :picture="pictureUrl(member.portrait)" size="var(--portrait, 3em)" />
      <div class="about">
        <span class="name">{{ member.name }}</span>
        <WoundBar class="lesser" :member="member" />
        <SeenEffectTags class="lesser" :member="member" />
      </div>
    </li>
  </ul>
</template>

<style scoped>
.party-list {
  display: grid;
  grid-template-columns: repeat(var(--columns, 1), minmax(0, 1fr));
  gap: var(--gap, 0.7em);
}

li {
  display: flex;
  align-items: center;
  gap: 0.6em;
}

.dead > :first-child {
  filter: grayscale(1);
}

.about {
  display: grid;
  flex: 1;
  gap: 0.1em;
  min-width: 0;
}

.name {
  font: 700 1.15em/1.1 var(--serif);
  font-variant-numeric: lining-nums;
  overflow-wrap: anywhere;
}

.lesser {
  font-size: 0.88em;
}
</style>
