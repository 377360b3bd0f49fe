<script setup lang="ts">
import { computed } from 'vue'
import { say, t } from '../../locales/index'
import OfferPicker from '../knowledge/OfferPicker.vue'
import { customWeaponPicks, weaponPicks } from '../knowledge/offers'
import { useSheet } from '../open-sheet'
import ModifiersCard from './ModifiersCard.vue'
import TwoWeaponsCard from './TwoWeaponsCard.vue'
import WeaponCard from './WeaponCard.vue'
import WeaponPreview from './WeaponPreview.vue'

const { sheet, rules } = useSheet()

const cards = computed(() => {
  const all = sheet.value.weapons.map((values, index) => ({ values, index }))
  return [
    ...all.filter(({ values }) => values.kind === 'ranged'),
    ...all.filter(({ values }) => values.kind === 'melee'),
  ]
})
</script>

<template>
  <ModifiersCard />
  <OfferPicker field="weapons" :label="t('combat.addWeapon')" :offers="weaponPicks" :custom-offers="customWeaponPicks">
    <template #preview="{ offer }"><WeaponPreview :offer="offer" /></template>
    <div v-if="cards.length > 0" class="stack">
      <WeaponCard v-for="{ values, index } in cards" :key="index" :values="values" :index="index" />
    </div>
    <p class="small muted">{{ say(rules.edition.hints.bare) }}</p>
  </OfferPicker>
  <TwoWeaponsCard />
</template>
