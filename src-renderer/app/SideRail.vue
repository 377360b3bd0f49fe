<script setup lang="ts">
// What is left of the side bar while it is folded.
import { Search } from '@lucide/vue'
import { RouterLink, useRoute } from 'vue-router'
import PlayersButton from '../live-table/PlayersButton.vue'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import ShardMark from '../ui/ShardMark.vue'
import { openPalette } from './commands'
import { PLACES } from './places'

const route = useRoute()
</script>

<template>
  <nav class="stack tight places side-rail" :aria-label="t('fight.places')">
    <ShardMark class="shard" />
    <RouterLink
      v-for="{ path, icon, label } in PLACES"
      :key="path"
      :to="path"
      class="button quiet icon"
      :aria-label="t(label)"
      :title="t(label)"
      :aria-current="route.path.startsWith(path) ? 'page' : undefined"
    >
      <component :is="icon" />
    </RouterLink>
    <PlayersButton compact />
    <IconButton :icon="Search" :label="t('app.findAnything')" @click="openPalette" />
  </nav>
</template>

<style scoped>
.side-rail {
  align-items: center;
  padding-block: 0.9rem;
  border-right: 1px solid var(--line);
  background: var(--side);
  isolation: isolate;
}

.shard {
  margin-bottom: 0.7rem;
  color: var(--accent);
  font-size: 1.2rem;
}

.button[aria-current] {
  background: var(--surface);
  color: var(--accent);
}
</style>
