<script setup lang="ts">
import { computed } from 'vue'
import { withSpareInUse, type CarriedGear } from '@shared/game/money/gear'
import { t } from '../../locales/index'
import { gearName } from '../../money/labels'
import { becoming } from '../../roster/characters'
import { useSheet } from '../open-sheet'
import { piecesLabel } from './armour-labels'

const { spare } = defineProps<{ spare: CarriedGear }>()
const { rules, edit } = useSheet()
const name = computed(() => gearName(rules.value.edition, spare))
</script>

<template>
  <div class="row">
    <p class="grow">
      {{ t('money.spare', { name }) }}
      <span v-if="spare.kind === 'armour'" class="small muted">{{ piecesLabel(spare.entry) }}</span>
    </p>
    <button
      type="button"
      class="button compact"
      :aria-label="t('money.useNamed', { name })"
      @click="edit(becoming((now) => withSpareInUse(now, spare)))"
    >
      {{ t('money.use') }}
    </button>
    <slot :label="name" />
  </div>
</template>
