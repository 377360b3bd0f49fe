<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import type { FighterRowView } from '@shared/game/fight/view/view'
import { say, t } from '../../locales/index'
import FoldAway from '../../ui/FoldAway.vue'
import SectionCard from '../../ui/SectionCard.vue'
import { useFight } from '../fight'
import { completeOrder } from '../moves'
import NextStep from '../NextStep.vue'
import InitiativeField from './InitiativeField.vue'
import SharedDieField from './SharedDieField.vue'

const fight = useFight()
const standing = (kind: 'jk' | 'njk'): FighterRowView[] =>
  fight.rows.filter(({ isUp, state }) => isUp && fight.context.sheetOf(state.character)?.character.kind === kind)
const players = computed(() => standing('jk'))
const njks = computed(() => standing('njk'))

const list = useTemplateRef('list')
onMounted(() => list.value?.querySelector<HTMLElement>('input, .button')?.focus())
</script>

<template>
  <SectionCard
    :title="t('fight.initiative')"
    :hint="`${say(fight.context.rules.edition.hints.initiative)} ${t('fight.initiativeHint')}`"
  >
    <div ref="list" class="stack tight players" data-order>
      <div v-for="row in players" :key="row.id" class="row">
        <span class="grow">{{ row.name }}</span>
        <InitiativeField :row="row" />
      </div>
      <NextStep>
        <div>
          <button type="button" class="button primary" @click="completeOrder">
            <Play />
            {{ t('fight.begin') }}
          </button>
        </div>
      </NextStep>
    </div>
    <FoldAway v-if="njks.length > 0" :label="t('fight.njkDice')">
      <SharedDieField />
      <div class="stack tight" data-order>
        <div v-for="row in njks" :key="row.id" class="row">
          <span class="grow">{{ row.name }}</span>
          <InitiativeField :row="row" />
        </div>
      </div>
    </FoldAway>
  </SectionCard>
</template>

<style scoped>
.players {
  flex: 1;
}
</style>
