<script setup lang="ts">
import { Info } from '@lucide/vue'
import { t } from '../locales/index'
import RuleName from '../lookup/RuleName.vue'
import { joined } from '../ui/joined'
import type { SpellEntry } from './spell-entries'

defineProps<{ entries: SpellEntry[] }>()
defineEmits<{ pick: [key: string] }>()
</script>

<template>
  <ul class="rows spells">
    <li v-for="{ key, name, figure, gist, terms, spell } in entries" :key="key">
      <button type="button" class="grow spell" :title="terms" aria-haspopup="dialog" @click="$emit('pick', key)">
        <span class="grow">
          <b class="name">{{ name }}</b>
          {{ ' ' }}
          <span class="small muted">{{ joined([gist, !spell && terms], ' · ') }}</span>
        </span>
        <b class="figure" :title="figure.label">{{ figure.text }}</b>
      </button>
      <RuleName v-if="spell" :id="spell.id" kind="spell" class="about muted" :aria-label="t('play.about', { name })">
        <Info />
      </RuleName>
    </li>
  </ul>
</template>

<style scoped>
.spells > li {
  display: flex;
  align-items: start;
  padding: 0;
}

li:hover {
  background: var(--accent-wash);
}

.spell {
  display: flex;
  align-items: baseline;
  gap: 0.5rem;
  min-height: 24px;
  padding: 0.15rem 0;
  line-height: 1.15;
  text-align: left;
  overflow-wrap: anywhere;
}

.name {
  margin-right: 0.2rem;
}

.figure {
  flex: none;
  order: -1;
  min-width: 1rem;
  color: var(--accent);
  text-align: right;
}

.about {
  flex: none;
  width: 24px;
  height: 24px;
  text-align: center;
}
</style>
