<script setup lang="ts">
import { Forward, HandCoins } from '@lucide/vue'
import { gearOf, withGear } from '@shared/game/money/gear'
import { SCALES } from '@shared/game/scales'
import { isSeat } from '../../app/bridge'
import { t } from '../../locales/index'
import { handOver, showPay } from '../../money/actions'
import GearPicker from '../../money/GearPicker.vue'
import MoneyFields from '../../money/MoneyFields.vue'
import { becoming } from '../../roster/characters'
import { useSheet } from '../open-sheet'
import ItemRows from './ItemRows.vue'
import PlaySection from './PlaySection.vue'

const { character, rules, edit } = useSheet()
</script>

<template>
  <PlaySection :title="t('sheet.gear')">
    <template #aside>
      <button
        v-if="!isSeat && gearOf(character).length > 0"
        type="button"
        class="button compact"
        @click="handOver(character.id)"
      >
        <Forward />
        {{ t('evening.handOver') }}
      </button>
      <button type="button" class="button compact" @click="showPay(character.id)">
        <HandCoins />
        {{ t('money.pay') }}
      </button>
    </template>
    <ItemRows v-if="isSeat && character.equipment.length > 0" />
    <ul v-else-if="character.equipment.length > 0" class="items">
      <li v-for="({ name, count, note }, index) in character.equipment" :key="index" class="chip">
        {{ count === 1 ? '' : `${count} ×` }} {{ name || t('sheet.item') }}
        <span v-if="note" class="muted">({{ note }})</span>
      </li>
    </ul>
    <GearPicker :rules="rules" @pick="(gear) => edit(becoming((now) => withGear(rules, now, gear)))" />
    <div class="coins" role="group" :aria-label="t('sheet.money')">
      <MoneyFields
        :model-value="character.money"
        :scale="SCALES.coins"
        @update:model-value="edit((draft) => Object.assign(draft.money, $event))"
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

/* The three stay in one row however narrow the column is. */
.coins {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, max-content));
  gap: 0.5rem;
}

.coins :deep(.box) {
  max-width: 100%;
}

.coins :deep(input) {
  min-width: 0;
}

.coins :deep(button) {
  flex: none;
}

.chip {
  border: 1px solid var(--line);
  background: var(--surface);
  font-size: 0.93rem;
}

/* Three steppers that a thumb can hit do not fit abreast. */
@media (pointer: coarse) {
  .coins {
    grid-template-columns: 100%;
    gap: 0.3rem;
  }

  .coins > * {
    flex-direction: row;
    align-items: center;
    justify-content: space-between;
  }

  .coins :deep(.caption) {
    color: inherit;
    font-size: 1rem;
  }
}
</style>
