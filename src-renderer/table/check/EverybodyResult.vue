<script setup lang="ts">
// The open roll: who failed, each character's row, and what follows.
import { Dices, EyeOff, X } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { outcomeForParty } from '@shared/game/table/camps'
import { t } from '../../locales/index'
import IconButton from '../../ui/IconButton.vue'
import TickBox from '../../ui/TickBox.vue'
import { useParty } from '../party'
import { useEverybody } from './everybody'
import EverybodyRow from './EverybodyRow.vue'
import FollowUps from './FollowUps.vue'

const everybody = useEverybody()
const party = useParty()

const name = computed(() => (everybody.open?.name === everybody.label ? undefined : everybody.open?.name))
const headline = computed(() => {
  const { failed, waiting } = everybody
  if (failed.length > 0) return t('check.failedCount', { count: failed.length })
  return waiting.length > 0 ? t('check.waitingCount', { count: waiting.length }) : t('check.nobodyFailed')
})
/** By those whom the headline is about. One piece of bad news makes it bad. */
const tone = computed(() => {
  const { failed, waiting, rows } = everybody
  const told = failed.length > 0 ? failed : waiting.length > 0 ? [] : rows
  const tones = told.map(({ result, character }) => outcomeForParty(result?.outcome ?? 'tie', party.campOf(character)))
  return (['bad', 'good'] as const).find((each) => tones.includes(each)) ?? 'even'
})

const list = useTemplateRef('list')
async function focusNextDie(): Promise<void> {
  await nextTick()
  if (document.activeElement === document.body) list.value?.querySelector('input')?.focus()
}
</script>

<template>
  <section class="card stack everybody" :aria-label="t('check.everybody')">
    <div class="row top">
      <h2 class="grow">
        {{ name ?? everybody.label }}
        <EyeOff v-if="everybody.open?.secret" role="img" :aria-label="t('check.secret')" />
        <small v-if="name" class="small muted">{{ everybody.label }}</small>
      </h2>
      <IconButton :icon="X" :label="t('check.close')" @click="everybody.close()" />
    </div>
    <div class="outcome-box" :class="tone" role="status">
      <b class="word numeric">{{ headline }}</b>
      <p v-if="everybody.failed.length > 0" class="row wrap names">
        <b v-for="{ id, character } in everybody.failed" :key="id" class="chip">{{ party.nameOf(character) }}</b>
      </p>
    </div>
    <FollowUps v-if="everybody.waiting.length === 0" />
    <TickBox
      v-if="everybody.open && !everybody.open.secret && !everybody.open.setup.opposing"
      class="small"
      :model-value="everybody.open.targetShown"
      :label="t('seen.target')"
      @update:model-value="everybody.showTarget"
    />
    <ul ref="list" class="rows" @submit="focusNextDie">
      <EverybodyRow v-for="row in everybody.rows" :key="row.id" :row="row" />
    </ul>
    <button v-if="everybody.waiting.length > 0" type="button" class="button primary" @click="everybody.rollRest()">
      <Dices />
      {{ t('check.rollRest') }} ({{ everybody.waiting.length }})
    </button>
    <button v-else-if="everybody.chosen.length > 0" type="button" class="button" @click="everybody.callAgain()">
      <Dices />
      {{ t('check.rollAgain') }}
    </button>
    <!-- Below the rows for now, so that no die box moves while the table calls out its dice. -->
    <FollowUps v-if="everybody.waiting.length > 0" />
  </section>
</template>

<style scoped>
.everybody {
  gap: 0.45rem;
}

.row.names {
  justify-content: center;
  gap: 0.2rem;
}

.names .chip {
  background: var(--surface);
  font-size: 1rem;
}

h2 small {
  display: block;
  font-weight: 400;
}

h2 {
  align-self: center;
  font-size: 1.08rem;
}
</style>
