<script setup lang="ts">
import { percent, t } from '../../locales/index'
import { joined } from '../../ui/joined'
import { throwLabel } from './roll'

defineProps<{
  title: string
  formula?: string
  chance: number
  needs?: number | null
  advantage?: number
  obstacle?: string
  note?: string
}>()
</script>

<template>
  <div class="row top" role="status">
    <div class="grow">
      <h2>{{ title }}</h2>
      <p v-if="obstacle" class="danger">{{ obstacle }}</p>
      <p v-else class="small muted">
        <template v-if="formula">{{ `${formula}. ` }}</template>
        <template v-if="note">{{ note }}</template>
        <template v-else-if="chance === 1">{{ t('check.sure') }}</template>
        <template v-else-if="chance === 0">{{ t('check.hopeless') }}</template>
        <template v-else-if="needs">
          {{ joined([Boolean(advantage) && throwLabel(advantage ?? 0), t('check.needs', { needs })], ' ') }}
        </template>
      </p>
    </div>
    <span class="chance" :class="{ danger: chance === 0 }">{{ percent(chance) }}</span>
  </div>
</template>

<style scoped>
.chance {
  font-size: 1.35rem;
  font-weight: 600;
  line-height: 1.1;
}
</style>
