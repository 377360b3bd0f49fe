<script setup lang="ts">
import { WifiOff } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { presence } from '../device/connection'
import { view } from '../device/view'
import { t } from '../locales/index'
import ShardMark from '../ui/ShardMark.vue'
import FightScreen from './FightScreen.vue'
import { entryJustShown } from './layout'
import TableScreen from './TableScreen.vue'

/** Once it is sent away, it shows nothing more. */
const shared = computed(() =>
  presence.value === 'unknown-link' || presence.value === 'table-closed' ? undefined : view.value.shared,
)
const trouble = computed(() => {
  if (presence.value === 'present') return undefined
  if (presence.value === 'away') return t('seen.away')
  return presence.value === 'unknown-link' ? t('seen.unknownLink') : t(`live.${presence.value}`)
})

const entryId = shallowRef<string>()
watch(
  () => view.value.shared?.shown,
  (now, before) => (entryId.value = now && before && entryJustShown(before, now, entryId.value)),
)
</script>

<template>
  <main :data-presence="presence">
    <template v-if="shared">
      <p v-if="trouble" class="trouble" role="status">
        <WifiOff />
        {{ trouble }}
      </p>
      <FightScreen v-if="shared.fight" :shared="shared" :fight="shared.fight" />
      <TableScreen v-else :shared="shared" :entry-id="entryId" />
    </template>
    <div v-else class="empty">
      <ShardMark class="mark" />
      <h1>{{ t('live.screen') }}</h1>
      <p role="status">{{ trouble }}</p>
    </div>
  </main>
</template>

<style scoped>
main {
  position: fixed;
  inset: 0;
  display: flex;
  flex-direction: column;
}

.trouble {
  padding: 0.35em 1em;
  background: var(--danger);
  color: var(--surface);
  font-weight: 600;
  text-align: center;
}

.empty {
  display: grid;
  justify-items: center;
  gap: 0.5em;
  max-width: 30em;
  margin: auto;
  padding: 1em;
  font-size: 1.2rem;
  text-align: center;
}

.mark {
  color: var(--accent);
  font-size: 4em;
}
</style>
