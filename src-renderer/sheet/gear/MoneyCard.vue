<script setup lang="ts">
import { SCALES } from '@shared/game/scales'
import { t } from '../../locales/index'
import MoneyFields from '../../money/MoneyFields.vue'
import SectionCard from '../../ui/SectionCard.vue'
import { useSheet } from '../open-sheet'

const { character, edit } = useSheet()
</script>

<template>
  <SectionCard :title="t('sheet.money')">
    <div class="row wrap">
      <MoneyFields
        :model-value="character.money"
        :scale="SCALES.coins"
        @update:model-value="edit((draft) => Object.assign(draft.money, $event))"
      />
    </div>
  </SectionCard>
</template>
