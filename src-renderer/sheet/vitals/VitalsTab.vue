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

<style scoped>
/* The boxes need the whole width to stay big enough for a thumb. */
@container tab (width < 22.5rem) {
  section.card[data-field='life'] {
    margin-inline: -0.5rem;
    padding-inline: 0.5rem;
    overflow-x: clip;
    border-inline: 0;
    border-radius: 0;
  }
}
</style>
