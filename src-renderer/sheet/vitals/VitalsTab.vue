<script setup lang="ts">
import { t } from '../../locales/index'
import CasterPanel from '../../magic/CasterPanel.vue'
import FaithCard from '../../magic/FaithCard.vue'
import OwnSpellsCard from '../../magic/OwnSpellsCard.vue'
import SectionCard from '../../ui/SectionCard.vue'
import { useSheet } from '../open-sheet'
import ConditionPanel from './ConditionPanel.vue'
import MagicCard from './MagicCard.vue'

const { sheet, edit } = useSheet()
</script>

<template>
  <SectionCard :title="t('sheet.life')" data-field="life">
    <ConditionPanel :sheet="sheet" @change="edit" />
  </SectionCard>
  <CasterPanel :sheet="sheet" />
  <FaithCard />
  <OwnSpellsCard />
  <MagicCard />
</template>
