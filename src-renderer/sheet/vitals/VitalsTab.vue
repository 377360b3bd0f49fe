<script setup lang="ts">
import { t } from '../../locales/index'
import SectionCard from '../../ui/SectionCard.vue'
import { useSheet } from '../open-sheet'
import ConditionPanel from './ConditionPanel.vue'
import MagicCard from './MagicCard.vue'

const { sheet, edit } = useSheet()
</script>

<template>
  <SectionCard :title="t('sheet.life')" data-field="life">
    <ConditionPanel :sheet="sheet" @change="edit((draft) => Object.assign(draft, $event))" />
  </SectionCard>
  <MagicCard />
</template>
