<script setup lang="ts">
// A creature's whole sheet, for the KM. It buys nothing, so it has no tabs, budgets or problems.
import { t } from '../locales/index'
import PortraitPicker from '../sheet/basics/PortraitPicker.vue'
import TagList from '../sheet/basics/TagList.vue'
import { provideSheet } from '../sheet/open-sheet'
import HistoryCard from '../sheet/record/HistoryCard.vue'
import SheetHeader from '../sheet/SheetHeader.vue'
import ConditionPanel from '../sheet/vitals/ConditionPanel.vue'
import SectionCard from '../ui/SectionCard.vue'
import TextField from '../ui/TextField.vue'
import AttacksCard from './AttacksCard.vue'
import CheckValuesCard from './CheckValuesCard.vue'
import SceneField from '../scenes/SceneField.vue'
import StatBlockFields from './StatBlockFields.vue'

const TEXTS = ['notes', 'kmNotes'] as const

const { id } = defineProps<{ id: string }>()
const { character, sheet, edit } = provideSheet(() => id)
</script>

<template>
  <div class="sheet">
    <div class="head stack tight"><SheetHeader /></div>
    <div v-if="character.creature" :key="id" class="page stack">
      <section class="card row top" :aria-label="t('creatures.values')">
        <div class="stack grow">
          <TextField
            :model-value="character.name"
            :label="t('sheet.name')"
            @update:model-value="edit((draft) => (draft.name = $event))"
          />
          <StatBlockFields
            :block="character.creature"
            @change="edit(({ creature }) => creature && Object.assign(creature, $event))"
          />
          <TagList />
          <SceneField />
        </div>
        <PortraitPicker />
      </section>
      <AttacksCard :attacks="character.creature.attacks" />
      <SectionCard :title="t('sheet.life')">
        <ConditionPanel :sheet="sheet" @change="edit" />
      </SectionCard>
      <CheckValuesCard />
      <div class="columns">
        <SectionCard v-for="text in TEXTS" :key="text" :title="t(`sheet.${text}`)">
          <TextField
            bare
            multiline
            :model-value="character[text]"
            :label="t(`sheet.${text}`)"
            @update:model-value="edit((draft) => (draft[text] = $event))"
          />
        </SectionCard>
      </div>
      <HistoryCard />
    </div>
  </div>
</template>

<style scoped>
.sheet {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

.head {
  padding: 0.7rem 1.25rem;
  border-bottom: 1px solid var(--line);
}
</style>
