<script setup lang="ts">
// A guest picks a JK or a new character, and waits for the KM.
import { onUnmounted, shallowRef, watch } from 'vue'
import type { SeatChoice } from '@shared/live-table/messages'
import type { DeviceView } from '@shared/live-table/view-types'
import { presence, request, socket } from '../device/connection'
import { t } from '../locales/index'
import ShardMark from '../ui/ShardMark.vue'
import LanguageChoice from './LanguageChoice.vue'

defineProps<{ names: NonNullable<DeviceView['names']> }>()

const waiting = shallowRef<{ wish: SeatChoice; code: string }>()
const isRefused = shallowRef(false)
const newName = shallowRef('')

async function ask(wish: SeatChoice): Promise<void> {
  isRefused.value = false
  waiting.value = { wish, code: await request({ type: 'join', wish }) }
}

function onAnswered(seat?: string): void {
  waiting.value = undefined
  isRefused.value = !seat
}
socket.on('answered', onAnswered)
onUnmounted(() => socket.off('answered', onAnswered))
// A request ends with its connection.
watch(
  presence,
  (now, before) => now === 'present' && before !== 'connecting' && waiting.value && ask(waiting.value.wish),
)
</script>

<template>
  <div class="page stack join">
    <h1>
      <ShardMark class="shard" />
      {{ t(waiting ? 'live.waiting' : 'live.whoAreYou') }}
    </h1>
    <template v-if="waiting">
      <p>{{ t('live.tellCode') }}</p>
      <output class="code">{{ waiting.code }}</output>
      <button type="button" class="button" @click="waiting = undefined">{{ t('live.chooseAgain') }}</button>
    </template>
    <template v-else>
      <p v-if="isRefused" class="banner danger" role="alert">{{ t('live.refused') }}</p>
      <button v-for="{ id, name } in names" :key="id" type="button" class="button" @click="ask({ characterId: id })">
        {{ name }}
      </button>
      <form class="card stack" @submit.prevent="ask({ name: newName })">
        <label class="field">
          {{ t('live.newName') }}
          <input v-model.trim="newName" class="input" maxlength="100" required />
        </label>
        <button type="submit" class="button">{{ t('live.newCharacter') }}</button>
      </form>
      <LanguageChoice />
    </template>
  </div>
</template>

<style scoped>
.join {
  max-width: 28rem;
  margin-inline: auto;
  padding-top: 2rem;
}

.shard {
  color: var(--accent);
}

.button {
  height: auto;
  min-height: 3rem;
  font-size: 1.15rem;
  white-space: normal;
}

.code {
  font: 700 4rem var(--serif);
  font-variant-numeric: lining-nums;
  letter-spacing: 0.1em;
  text-align: center;
}
</style>
