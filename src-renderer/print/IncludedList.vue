<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '@shared/game/character/schema'
import { t } from '../locales/index'

const { offered } = defineProps<{ offered: Pick<Character, 'id' | 'name' | 'kind'>[] }>()
const included = defineModel<string[]>({ required: true })

const ticked = computed(() => new Set(included.value))
const kinds = computed(() => [...new Set(offered.map(({ kind }) => kind))].sort())
const title = computed(() => t('print.who', { count: included.value.length, all: offered.length }))

/** In the order of the list, whatever the order of the clicks. */
function include(isWanted: (member: (typeof offered)[number]) => boolean): void {
  included.value = offered.filter(isWanted).map(({ id }) => id)
}
</script>

<template>
  <div class="stack tight" role="group" :aria-label="title">
    <b class="small">{{ title }}</b>
    <div class="row small">
      <button type="button" class="link" @click="include(() => true)">{{ t('print.everyone') }}</button>
      <button
        v-for="kind in kinds.length > 1 ? kinds : []"
        :key="kind"
        type="button"
        class="link"
        @click="include((member) => member.kind === kind)"
      >
        {{ t('print.onlyKind', { kind: t(`game.${kind}`) }) }}
      </button>
    </div>
    <div class="members">
      <label v-for="{ id, name, kind } in offered" :key="id" class="tick">
        <!-- The last one stays, since there is no document of nobody. -->
        <input
          type="checkbox"
          :checked="ticked.has(id)"
          :disabled="ticked.has(id) && ticked.size === 1"
          @change="include((member) => ticked.has(member.id) !== (member.id === id))"
        />
        <span class="grow">{{ name || t('roster.nameless') }}</span>
        <span class="small muted">{{ t(`game.${kind}`) }}</span>
      </label>
    </div>
  </div>
</template>

<style scoped>
.members {
  display: grid;
  gap: 0.2rem;
  max-height: 11rem;
  padding: 0.2rem;
  overflow-y: auto;
}

.grow {
  overflow-wrap: anywhere;
}
</style>
