<script setup lang="ts">
// Anybody in the campaign, at the table or not.
import { X } from '@lucide/vue'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { useRoster } from '../roster/roster'
import IconButton from '../ui/IconButton.vue'
import type { PickerOption } from '../ui/options'
import TypeAhead from '../ui/TypeAhead.vue'

defineProps<{ label: string }>()
const id = defineModel<string>()
const characters = useCharacters()
const roster = useRoster()

const options = (): PickerOption<string>[] =>
  roster.active.map((entry) => ({
    value: entry.id,
    label: displayName(entry),
    tag: `${t(`game.${entry.kind}`)} · ${entry.isCreature ? t('creatures.creature') : entry.raceName}`,
  }))

async function pick(picked: string): Promise<void> {
  await characters.load([picked])
  id.value = picked
}
</script>

<template>
  <div class="row picker">
    <TypeAhead
      class="grow"
      :label="label"
      :current="characters.getUndeleted(id)?.name"
      :options="options"
      @pick="pick"
    />
    <IconButton
      v-if="characters.getUndeleted(id)"
      :icon="X"
      :label="t('app.remove', { name: label })"
      @click="id = undefined"
    />
  </div>
</template>

<style scoped>
.picker {
  gap: 0;
}
</style>
