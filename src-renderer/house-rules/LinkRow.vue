<script setup lang="ts">
import { RotateCcw, X } from '@lucide/vue'
import { computed } from 'vue'
import { LINK_KINDS } from '@shared/game/catalog/vocabulary'
import { bonusAt } from '@shared/game/checks/extensions'
import { samePair } from '@shared/game/rulebook'
import { SCALES } from '@shared/game/scales'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import IconButton from '../ui/IconButton.vue'
import LinkBadge from '../ui/LinkBadge.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import { resetLink, setLink, type Pair } from './links'

const { pair } = defineProps<{ pair: Pair; name: string }>()
const emit = defineEmits<{ open: [] }>()
const rules = useRules()

const link = computed(() => rules.rulebook.links.find((other) => samePair(other, pair)))
const isHouseRule = computed(() => rules.houseRules.links.some((other) => samePair(other, pair)))
</script>

<template>
  <li class="row">
    <span class="grow">
      <button type="button" class="link" :class="{ gone: !link }" @click="emit('open')">{{ name }}</button>
      <LinkBadge v-if="link" :kind="link.kind" />
      <span v-if="isHouseRule" class="chip">{{ t(link ? 'rules.houseRule' : 'rules.removed') }}</span>
    </span>
    <NumberField
      v-if="link?.kind === 'bonus'"
      bare
      :model-value="bonusAt(link, 1)"
      :label="t('rules.bonusOf', { name })"
      :title="t('rules.bonusOf', { name })"
      :scale="SCALES.linkBonus"
      @update:model-value="setLink(pair, 'bonus', $event)"
    />
    <ChoiceGroup
      bare
      class="kinds"
      :model-value="link?.kind"
      :label="t('rules.kindOf', { name })"
      :options="optionsOf(LINK_KINDS, (kind) => t(`game.${kind}`))"
      @update:model-value="setLink(pair, $event ?? 'none')"
    />
    <IconButton
      :icon="RotateCcw"
      :label="t('rules.resetLink', { name })"
      :disabled="!isHouseRule"
      @click="resetLink(pair)"
    />
    <IconButton :icon="X" :label="t('app.remove', { name })" :disabled="!link" @click="setLink(pair, 'none')" />
  </li>
</template>

<style scoped>
.kinds {
  flex: none;
}

.gone {
  text-decoration: line-through;
}
</style>
