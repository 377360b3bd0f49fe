<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { sameButForCase } from '@shared/core/names'
import { t } from '../../locales/index'
import { useRoster } from '../../roster/roster'
import { optionsOf } from '../../ui/options'
import TypeAhead from '../../ui/TypeAhead.vue'
import { useSheet } from '../open-sheet'

const { character, edit } = useSheet()
const roster = useRoster()

const tags = computed(() => character.value.tags)
const add = (tag: string): void =>
  edit((draft) => draft.tags.some((own) => sameButForCase(own, tag)) || draft.tags.push(tag))
</script>

<template>
  <div class="row wrap tags">
    <TypeAhead
      :label="t('sheet.addTag')"
      :options="() => optionsOf(roster.tags, String)"
      :fallbacks="(typed) => [{ value: typed, label: typed, tag: t('sheet.newTag') }]"
      picks-on-leaving
      @pick="add"
    />
    <span v-for="(tag, index) in tags" :key="tag" class="chip">
      {{ tag }}
      <button
        type="button"
        :aria-label="t('app.remove', { name: tag })"
        @click="edit((draft) => draft.tags.splice(index, 1))"
      >
        <X />
      </button>
    </span>
  </div>
</template>

<style scoped>
.tags {
  margin-top: 0.3rem;
}
</style>
