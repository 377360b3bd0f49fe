<script setup lang="ts">
import { computed } from 'vue'
import { keysOf } from '@shared/core/keys'
import type { CombatValue } from '@shared/game/character/base-values'
import type { Breakdown } from '@shared/game/terms'
import { t } from '../../locales/index'
import { changed, useCharacters } from '../../roster/characters'
import type { Offer } from '../knowledge/offers'
import { damageLabel } from '../labels'
import { useSheet } from '../open-sheet'

const { offer } = defineProps<{ offer: Offer }>()
const { character } = useSheet()
const characters = useCharacters()

const figures = computed(() => {
  const values = characters.sheetOf(changed(character.value, offer.take)).weapons.at(-1)
  if (!values) return []
  const equipped = values.equipped as Record<CombatValue, Breakdown>
  return [
    ...keysOf(equipped).map((value) => `${t(`game.${value}`)} ${equipped[value].total}`),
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
