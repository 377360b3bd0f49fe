<script setup lang="ts">
import { computed } from 'vue'
import { valueChangesBetween } from '@shared/game/character/value-changes'
import type { PurchaseOffer } from '@shared/game/character/offers'
import { linksOfFortely, linksOfSkill } from '@shared/game/rulebook'
import { signed, t } from '../../locales/index'
import { changed, useCharacters } from '../../roster/characters'
import LinkBadge from '../../ui/LinkBadge.vue'
import { useSheet } from '../open-sheet'

const { offer } = defineProps<{ offer: PurchaseOffer }>()
const { character, sheet } = useSheet()
const characters = useCharacters()

const after = computed(() => characters.sheetOf(changed(character.value, offer.take)))
const effects = computed(() => valueChangesBetween(sheet.value, after.value))
const links = computed(() => {
  const { rules } = sheet.value
  if (offer.fortely)
    return linksOfFortely(rules, offer.fortely.id).map(({ kind, skill }) => ({
      kind,
      name: rules.skills.get(skill)?.name,
    }))
  return linksOfSkill(rules, offer.skill?.id ?? '').map(({ kind, fortely }) => ({
    kind,
    name: rules.fortelyok.get(fortely)?.name,
  }))
})
</script>

<template>
  <p class="row wrap">
    <span :class="after.budgets.kp.left < 0 ? 'danger' : 'muted'">
      {{ t('sheet.kpAfter', { kp: after.budgets.kp.left }) }}
    </span>
    <span v-for="({ value, change, weapons }, index) in effects" :key="index" class="chip accent">
      <b>{{ t(`game.${value}`) }} {{ signed(change) }}</b>
      <template v-if="weapons.length > 0">({{ weapons.join(' / ') }})</template>
    </span>
  </p>
  <p v-if="links.length > 0" class="row wrap">
    <span class="muted">{{ t(offer.fortely ? 'sheet.extends' : 'sheet.extendedBy') }}</span>
    <span v-for="({ kind, name }, index) in links" :key="index">
      {{ name }}
      <LinkBadge :kind="kind" :short="links.length > 4" />
    </span>
  </p>
</template>
