<script setup lang="ts">
import { computed, onMounted, shallowRef } from 'vue'
import { STARTING_SZILANK, beginAdventure } from '@shared/game/szilank/szilank'
import { offerUndo } from '../app/undo'
import { t } from '../locales/index'
import { changed, useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { joined } from '../ui/joined'
import ModalDialog from '../ui/ModalDialog.vue'
import { loadAdventurers, partyPool, startAdventure } from './spending'

const emit = defineEmits<{ close: [] }>()
const ids = shallowRef<string[]>()
onMounted(async () => (ids.value = await loadAdventurers()))

const lines = computed(() => {
  const own = (ids.value ?? []).flatMap((id) => {
    const before = useCharacters().getUndeleted(id)
    if (!before) return []
    const { szilank } = changed(before, beginAdventure)
    const changes = [
      szilank !== before.szilank && t('szilank.left', { from: before.szilank, to: szilank }),
      !!before.caster?.kegy && `Kegy ${before.caster.kegy} → 0`,
      before.rerolledAt && t('szilank.mayReroll'),
    ]
    return changes.some(Boolean) ? [`${displayName(before)}: ${joined(changes, ', ')}`] : []
  })
  const from = partyPool() ?? STARTING_SZILANK
  return from === STARTING_SZILANK ? own : [t('szilank.poolSet', { from, to: STARTING_SZILANK }), ...own]
})

async function begin(): Promise<void> {
  emit('close')
  offerUndo(t('szilank.newAdventure'), await startAdventure(ids.value ?? []))
}
</script>

<template>
  <ModalDialog
    :title="t('szilank.newAdventure')"
    :confirm="t('szilank.begin')"
    :disabled="!ids"
    width="32rem"
    @close="emit('close')"
    @confirm="begin"
  >
    <p class="muted">{{ t('szilank.adventureHint') }}</p>
    <div class="rows">
      <p v-for="(line, index) in lines" :key="index">{{ line }}</p>
    </div>
    <p v-if="ids && lines.length === 0">{{ t('szilank.noChange') }}</p>
  </ModalDialog>
</template>
