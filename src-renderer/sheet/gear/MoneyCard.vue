<script setup lang="ts">
import { COINS } from '@shared/game/catalog/vocabulary'
import { SCALES } from '@shared/game/scales'
import { t } from '../../locales/index'
import NumberField from '../../ui/NumberField.vue'
import SectionCard from '../../ui/SectionCard.vue'
import { useSheet } from '../open-sheet'

const { character, edit } = useSheet()
</script>

<template>
  <SectionCard :title="t('sheet.money')">
    <div class="row wrap">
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
  </SectionCard>
</template>
