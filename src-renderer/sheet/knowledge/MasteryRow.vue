<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { slug } from '@shared/core/names'
import type { Purchase } from '@shared/game/character/kp'
import { MESTERFEGYVER, masteredWeapons, weaponKey } from '@shared/game/character/knowledge'
import { setMesterfegyver } from '@shared/game/character/mastery'
import { SCALES } from '@shared/game/scales'
import { isSeat } from '../../app/bridge'
import { t } from '../../locales/index'
import RuleName from '../../lookup/RuleName.vue'
import IconButton from '../../ui/IconButton.vue'
import NumberField from '../../ui/NumberField.vue'
import { useSheet } from '../open-sheet'
import PriceTag from './PriceTag.vue'

const { purchase } = defineProps<{ purchase: Purchase }>()
const { character, rules, edit } = useSheet()
const isCarried = computed(() => character.value.weapons.some((entry) => weaponKey(entry) === purchase.id))

function set(fok: number): void {
  const weapon = masteredWeapons(character.value).find((entry) => weaponKey(entry) === purchase.id)
  if (weapon) edit((draft) => setMesterfegyver(draft, weapon, fok))
}
</script>

<template>
  <li class="row line">
    <b class="grow">
      <RuleName :id="MESTERFEGYVER" kind="fortely" :fok="purchase.value">{{ purchase.name }}</RuleName>
    </b>
    <span v-if="!isCarried" class="small muted subject">
      {{ t('combat.notCarried') }}
    </span>
    <NumberField
      bare
      class="amount"
      :model-value="purchase.value"
      :label="t('sheet.fokOf', { name: purchase.name })"
      :scale="{ min: 1, max: SCALES.fok.max }"
      :data-control="slug(purchase.name)"
      @update:model-value="set"
    />
    <span class="small muted most">/ {{ rules.fortelyok.get(MESTERFEGYVER)?.foks.length }}</span>
    <PriceTag :class="{ 'no-gift': !isSeat }" :purchase="purchase" />
    <IconButton :icon="X" :label="t('app.remove', { name: purchase.name })" @click="set(0)" />
  </li>
</template>

<style scoped>
.line {
  gap: 0.35rem;
}

/* The room of a fortély's gift button, so that the columns line up. */
.no-gift {
  margin-right: 2.25rem;
}
</style>

<style scoped src="./narrow-row.css"></style>
