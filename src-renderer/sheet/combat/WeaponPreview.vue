<script setup lang="ts">
import { computed } from 'vue'
import { entriesOf } from '@shared/core/keys'
import type { CombatValue } from '@shared/game/character/base-values'
import type { PurchaseOffer } from '@shared/game/character/offers'
import type { Breakdown } from '@shared/game/terms'
import { t } from '../../locales/index'
import { changed, useCharacters } from '../../roster/characters'
import { damageLabel } from './weapon-labels'
import { useSheet } from '../open-sheet'

const { offer } = defineProps<{ offer: PurchaseOffer }>()
const { character } = useSheet()
const characters = useCharacters()

const figures = computed(() => {
  const values = characters.sheetOf(changed(character.value, offer.take)).weapons.at(-1)
  if (!values) return []
  return [
    ...entriesOf<CombatValue, Breakdown>(values.equipped).map(([value, { total }]) => `${t(`game.${value}`)} ${total}`),
    `${t('game.attacks')} ${values.attacks.total}`,
    `SP ${damageLabel(values)}`,
  ]
})
</script>

<template>
  <p class="row wrap">
    <span class="muted">{{ t('combat.inYourHands') }}</span>
    <b v-for="figure in figures" :key="figure" class="chip accent">{{ figure }}</b>
  </p>
</template>
