<script setup lang="ts">
import { computed } from 'vue'
import { chanceText, t } from '../../locales/index'
import { joined } from '../../ui/joined'
import { throwLabel } from './roll'

const { formula, chance, needs, advantage, note } = defineProps<{
  title: string
  formula?: string
  chance: number
  needs?: number | null
  advantage?: number
  obstacle?: string
  note?: string
}>()

const remark = computed(() => {
  if (note) return note
  if (chance === 1 || chance === 0) return t(chance === 1 ? 'check.sure' : 'check.hopeless')
  return needs ? joined([advantage ? throwLabel(advantage) : false, t('check.needs', { needs })], ' ') : ''
})
</script>

<template>
  <div class="row top" role="status">
    <div class="grow">
      <h2>{{ title }}</h2>
      <p v-if="obstacle" class="danger">{{ obstacle }}</p>
      <p v-else class="small muted">{{ joined([formula && `${formula}.`, remark], ' ') }}</p>
    </div>
    <span class="chance" :class="{ danger: chance === 0 }">{{ chanceText(chance) }}</span>
  </div>
</template>

<style scoped>
.chance {
  font-size: 1.35rem;
  font-weight: 600;
  line-height: 1.1;
}
</style>
