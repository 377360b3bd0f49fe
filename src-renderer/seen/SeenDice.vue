<script setup lang="ts">
import { computed } from 'vue'
import type { SeenDie } from '@shared/live-table/view-types'
import { aroundFace } from '@shared/wording/seen'
import { language } from '../locales/index'

const { dice } = defineProps<{ dice: SeenDie[] }>()
const told = computed(() => dice.map((die) => ({ face: die.face, around: aroundFace(die, language.value) })))
</script>

<template>
  <p v-if="dice.length > 0" class="seen-dice">
    <span v-for="({ face, around }, index) in told" :key="index">
      <span class="muted">{{ around[0] }}</span>
      <b class="face">{{ face }}</b>
      {{ around[1] }}
    </span>
  </p>
</template>

<style scoped>
.seen-dice {
  display: flex;
  flex-wrap: wrap;
  gap: 0.15em 0.7em;
}

.face {
  display: inline-block;
  min-width: 1.5em;
  padding: 0 0.2em;
  border: 0.07em solid;
  border-radius: 0.22em;
  line-height: 1.2;
  text-align: center;
}
</style>
