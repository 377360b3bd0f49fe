<script setup lang="ts">
import { COINS } from '@shared/game/catalog/vocabulary'
import { SCALES } from '@shared/game/scales'
import { t } from '../../locales/index'
import NumberField from '../../ui/NumberField.vue'
import { useSheet } from '../open-sheet'
import EmptyNote from './EmptyNote.vue'
import PlaySection from './PlaySection.vue'

const { character, edit } = useSheet()
</script>

<template>
  <PlaySection :title="t('sheet.gear')">
    <ul v-if="character.equipment.length > 0" class="items">
      <li v-for="({ name, count, note }, index) in character.equipment" :key="index" class="chip">
        {{ count === 1 ? '' : `${count} ×` }} {{ name || t('sheet.item') }}
        <span v-if="note" class="muted">({{ note }})</span>
      </li>
    </ul>
    <EmptyNote v-else :text="t('play.noItems')" tab="gear" />
    <div class="row wrap" role="group" :aria-label="t('sheet.money')">
      <NumberField
        v-for="coin in COINS"
        :key="coin"
        :model-value="character.money[coin]"
        :label="t(`game.${coin}`)"
        :scale="SCALES.coins"
        amount
        @update:model-value="edit((draft) => (draft.money[coin] = $event))"
      />
    </div>
  </PlaySection>
</template>

<style scoped>
.items {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
}

.chip {
  border: 1px solid var(--line);
  background: var(--surface);
  font-size: 0.93rem;
}
</style>
