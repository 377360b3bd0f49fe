<script setup lang="ts">
import { say, t } from '../../locales/index'
import { steady } from '../../ui/steady'
import WhenInSight from '../../ui/WhenInSight.vue'
import OfferPicker from '../knowledge/OfferPicker.vue'
import { customWeaponPicks, weaponPicks } from '../knowledge/offers'
import { useSheet } from '../open-sheet'
import ModifiersCard from './ModifiersCard.vue'
import TwoWeaponsCard from './TwoWeaponsCard.vue'
import WeaponCard from './WeaponCard.vue'
import WeaponPreview from './WeaponPreview.vue'

const { sheet, rules } = useSheet()

const cards = steady(() => {
  const all = sheet.value.weapons.map(({ kind, entry }, index) => ({ kind, entry, index }))
  return [...all.filter(({ kind }) => kind === 'ranged'), ...all.filter(({ kind }) => kind === 'melee')]
})
</script>

<template>
  <ModifiersCard />
  <OfferPicker field="weapons" :label="t('combat.addWeapon')" :offers="weaponPicks" :custom-offers="customWeaponPicks">
    <template #preview="{ offer }"><WeaponPreview :offer="offer" /></template>
    <div v-if="cards.length > 0" class="stack">
      <WhenInSight
        v-for="{ entry, index } in cards"
        :key="index"
        v-slot="{ shown }"
        :value="() => sheet.weapons[index]"
        :subject="entry"
      >
        <WeaponCard v-if="shown" :values="shown" :index="index" />
      </WhenInSight>
    </div>
    <p class="small muted">{{ say(rules.edition.hints.bare) }}</p>
  </OfferPicker>
  <TwoWeaponsCard />
</template>
