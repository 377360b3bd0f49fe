<script setup lang="ts">
import { t } from '../locales/index'
import { useRoster } from '../roster/roster'
import { useSheet } from '../sheet/open-sheet'
import TextField from '../ui/TextField.vue'

const { character, edit } = useSheet()
const roster = useRoster()
</script>

<template>
  <TextField
    :model-value="character.scene"
    :label="t('creatures.scene')"
    :suggestions="roster.scenes"
    @update:model-value="edit((draft) => (draft.scene = $event || undefined))"
  />
</template>
