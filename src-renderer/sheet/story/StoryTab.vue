<script setup lang="ts">
import { isSeat } from '../../app/bridge'
import { t } from '../../locales/index'
import SectionCard from '../../ui/SectionCard.vue'
import TextField from '../../ui/TextField.vue'
import { useSheet } from '../open-sheet'
import BuilderPassages from './BuilderPassages.vue'
import HatterekCard from './HatterekCard.vue'

const TEXTS = (['description', 'notes', 'kmNotes'] as const).filter((text) => text !== 'kmNotes' || !isSeat)

const { character, edit } = useSheet()
</script>

<template>
  <HatterekCard />
  <SectionCard v-for="text in TEXTS" :key="text" :title="t(`sheet.${text}`)">
    <TextField
      bare
      multiline
      :model-value="character[text]"
      :label="t(`sheet.${text}`)"
      :placeholder="t(`sheet.${text}Hint`)"
      @update:model-value="edit((draft) => (draft[text] = $event))"
    />
  </SectionCard>
  <BuilderPassages />
</template>
