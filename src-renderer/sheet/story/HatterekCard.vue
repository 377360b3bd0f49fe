<script setup lang="ts">
import { X } from '@lucide/vue'
import { customId } from '@shared/game/catalog/custom'
import { HATTER_KINDS } from '@shared/game/catalog/vocabulary'
import type { Character } from '@shared/game/character/schema'
import { language, t } from '../../locales/index'
import RuleName from '../../lookup/RuleName.vue'
import IconButton from '../../ui/IconButton.vue'
import type { PickerOption } from '../../ui/options'
import SectionCard from '../../ui/SectionCard.vue'
import TextField from '../../ui/TextField.vue'
import TypeAhead from '../../ui/TypeAhead.vue'
import { useSheet } from '../open-sheet'

type Entry = Character['hatterek'][number]

const { character, rules, edit, amend, remove } = useSheet()

const optionOf = (entry: Entry, hint?: string): PickerOption<Entry> => ({
  value: entry,
  label: entry.name,
  tag: t(`game.${entry.category}`),
  hint,
})
const options = (): PickerOption<Entry>[] =>
  rules.value.hatterek.all.map(({ id, name, kind, description }) =>
    optionOf({ id, name, category: kind }, description?.[language.value]),
  )
const customOptions = (name: string): PickerOption<Entry>[] =>
  rules.value.hatterek.find(name)
    ? []
    : HATTER_KINDS.map((category) => ({
        ...optionOf({ id: customId(name), name, category }, t('game.custom')),
        role: 'custom',
      }))
</script>

<template>
  <SectionCard :title="t('game.hatterek')" data-field="hatterek">
    <TypeAhead
      :label="t('sheet.addHatter')"
      :options="options"
      :fallbacks="customOptions"
      @pick="edit((draft) => draft.hatterek.push($event))"
    />
    <ul class="stack tight">
      <li v-for="(entry, index) in character.hatterek" :key="index" class="row">
        <b class="name">
          <RuleName :id="entry.id" kind="hatter">{{ entry.name }}</RuleName>
        </b>
        <span class="chip">{{ t(`game.${entry.category}`) }}</span>
        <TextField
          bare
          class="grow"
          :model-value="entry.note"
          :label="t('sheet.noteOn', { name: entry.name })"
          :placeholder="t('sheet.note')"
          @update:model-value="amend('hatterek', index, { note: $event || undefined })"
        />
        <IconButton :icon="X" :label="t('app.remove', { name: entry.name })" @click="remove('hatterek', index)" />
      </li>
    </ul>
  </SectionCard>
</template>

<style scoped>
.chip {
  min-width: 3.4rem;
  justify-content: center;
  text-align: center;
}

.name {
  width: 11rem;
  overflow-wrap: anywhere;
}

@container tab (width < 34rem) {
  li {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .name {
    flex: 1;
  }

  li > .field {
    flex-basis: 100%;
    order: 1;
  }
}
</style>
