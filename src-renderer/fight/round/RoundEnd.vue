<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { unmarkedBoxes } from '@shared/game/health/boxes'
import { t } from '../../locales/index'
import SectionCard from '../../ui/SectionCard.vue'
import { useFight } from '../fight'
import { focusNextStep } from '../keyboard'
import { finish, openRound } from '../moves'
import NextStep from '../NextStep.vue'

const fight = useFight()
const title = computed(() => {
  if (!fight.isDecided) return t('fight.roundOver')
  const winner = fight.encounter?.sides[fight.view?.sidesStanding[0] ?? -1]
  return winner ? t('fight.decided', { side: winner.name }) : t('fight.allDown')
})

const wounded = computed(() => fight.rows.filter(({ state }) => state.now.wounded))

onMounted(focusNextStep)
</script>

<template>
  <SectionCard :title="title" :hint="fight.isDecided ? t('fight.endHint') : undefined">
    <p class="caption">{{ t(wounded.length > 0 ? 'fight.woundedThisRound' : 'fight.nobodyWounded') }}</p>
    <ul v-if="wounded.length > 0" class="rows wounded" tabindex="0" :aria-label="t('fight.woundedThisRound')">
      <li v-for="{ id, name, isUp, boxes, state } in wounded" :key="id" class="row">
        <span class="grow">{{ name }}</span>
        <b>{{ isUp ? `${unmarkedBoxes(boxes, state.wounds)}/${boxes} ÉP` : t('fight.down') }}</b>
      </li>
    </ul>
    <NextStep>
      <div class="row">
        <button v-if="!fight.isDecided" type="button" class="button primary" @click="openRound">
          {{ t('fight.nextRound') }}
        </button>
        <button type="button" class="button" :class="{ primary: fight.isDecided }" @click="finish">
          {{ t('fight.end') }}
        </button>
      </div>
    </NextStep>
  </SectionCard>
</template>

<style scoped>
.wounded {
  flex: 1;
  min-height: 4rem;
  overflow-y: auto;
  contain: size;
}
</style>
