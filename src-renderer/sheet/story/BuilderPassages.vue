<script setup lang="ts">
import { computed } from 'vue'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import SectionCard from '../../ui/SectionCard.vue'
import { useSheet } from '../open-sheet'

const { character } = useSheet()
const passages = computed(() => useRules().edition.webBuilder?.passagesOf(character.value) ?? [])
</script>

<template>
  <SectionCard v-if="passages.length > 0" :title="t('share.passages')" :hint="t('share.passagesHint')">
    <dl>
      <template v-for="[label, text] in passages" :key="label">
        <dt class="muted" lang="hu">{{ label }}</dt>
        <dd v-text="text" />
      </template>
    </dl>
  </SectionCard>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.3rem 1rem;
}

dd {
  overflow-wrap: anywhere;
  white-space: pre-line;
  user-select: text;
}
</style>
