<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { say, t } from '../../locales/index'
import ClippedName from '../../ui/ClippedName.vue'
import SectionCard from '../../ui/SectionCard.vue'
import { useFight } from '../fight'
import { completeOrder } from '../moves'
import InitiativeField from './InitiativeField.vue'

const fight = useFight()
const players = computed(() =>
  fight.rows.filter(({ isUp, state }) => isUp && fight.arena.sheetOf(state.character)?.character.kind === 'jk'),
)

const list = useTemplateRef('list')
onMounted(() => list.value?.querySelector<HTMLElement>('input, .button')?.focus())
</script>

<template>
  <SectionCard
    :title="t('fight.initiative')"
    :hint="`${say(fight.arena.rules.edition.hints.initiative)} ${t('fight.initiativeHint')}`"
  >
    <div ref="list" class="stack tight" data-order>
      <div v-for="row in players" :key="row.id" class="row">
        <ClippedName class="grow" :name="row.name" />
        <InitiativeField :row="row" />
      </div>
      <div>
        <button type="button" class="button primary" @click="completeOrder">
          <Play />
          {{ t('fight.begin') }}
        </button>
      </div>
    </div>
  </SectionCard>
</template>
