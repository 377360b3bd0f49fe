<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { t } from '../../locales/index'
import SectionCard from '../../ui/SectionCard.vue'
import { useFight } from '../fight'
import { finish, openRound } from '../moves'

const fight = useFight()
const title = computed(() => {
  if (!fight.isDecided) return t('fight.roundOver')
  const winner = fight.encounter?.sides[fight.view?.sidesStanding[0] ?? -1]
  return winner ? t('fight.decided', { side: winner.name }) : t('fight.allDown')
})

const buttons = useTemplateRef('buttons')
onMounted(() => buttons.value?.querySelector('button')?.focus())
</script>

<template>
  <SectionCard :title="title" :hint="fight.isDecided ? t('fight.endHint') : undefined">
    <div ref="buttons" class="row">
      <button v-if="!fight.isDecided" type="button" class="button primary" @click="openRound">
        {{ t('fight.nextRound') }}
      </button>
      <button type="button" class="button" :class="{ primary: fight.isDecided }" @click="finish">
        {{ t('fight.end') }}
      </button>
    </div>
  </SectionCard>
</template>
