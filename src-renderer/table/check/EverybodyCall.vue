<script setup lang="ts">
// Calls all who are ticked to roll the check that is set up.
import { Smartphone, Users } from '@lucide/vue'
import { t } from '../../locales/index'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { optionsOf } from '../../ui/options'
import { useCheck } from '../check'
import SecretTick from '../dice/SecretTick.vue'
import { useEverybody } from './everybody'

/** `isMain`: no single roller's card stands above it. */
defineProps<{ isMain?: boolean }>()
const check = useCheck()
const everybody = useEverybody()
</script>

<template>
  <section class="card stack tight" :aria-label="t('check.everybody')">
    <div class="row wrap calls">
      <button type="button" class="button" :class="{ primary: isMain }" @click="everybody.call()">
        <Users />
        {{ t('check.everybody') }} ({{ everybody.chosen.length }})
      </button>
      <button
        v-if="everybody.seatedIds.length > 0"
        type="button"
        class="button"
        @click="everybody.call(everybody.seatedIds)"
      >
        <Smartphone />
        {{ t('commands.askPlayers') }} ({{ everybody.seatedIds.length }})
      </button>
      <button type="button" class="link small" @click="everybody.call(everybody.chosen.map(({ id }) => id))">
        {{ t('check.ownDice') }}
      </button>
    </div>
    <ChoiceGroup
      v-if="everybody.camps.length > 1"
      v-model="everybody.camp"
      bare
      class="small"
      :label="t('check.whoIsCalled')"
      :options="optionsOf([...everybody.camps, 'both'] as const, (camp) => t(`check.${camp}Called`))"
    />
    <SecretTick v-if="isMain" :model-value="check.isSecret" @update:model-value="check.keep({ isSecret: $event })" />
  </section>
</template>

<style scoped>
.calls {
  justify-content: space-between;
}
</style>
