<script setup lang="ts">
// What can be done to the chosen characters at once.
import { computed } from 'vue'
import { t } from '../locales/index'
import { useRoster } from '../roster/roster'
import { showHarm } from './actions'
import AmountForm from './AmountForm.vue'
import HandsMenu from './HandsMenu.vue'
import { armCharacters, harmCharacters, healCharacters } from './many'

const { ids } = defineProps<{ ids: string[] }>()

/** NJKs that are ticked with the party must not come as a surprise. */
const countLabel = computed(() => {
  const chosen = new Set(ids)
  const jks = useRoster().active.filter(({ id, kind }) => kind === 'jk' && chosen.has(id)).length
  const njks = ids.length - jks
  return jks > 0 && njks > 0 ? t('selection.jksAndNjks', { jks, njks }) : t('selection.count', { count: ids.length })
})
</script>

<template>
  <section v-if="ids.length > 0" class="row characters-bar" :aria-label="t('selection.characters')">
    <b class="small">{{ countLabel }}</b>
    <AmountForm @damage="harmCharacters(ids, $event)" @heal="healCharacters(ids, $event)" />
    <HandsMenu @take="armCharacters(ids, $event)" />
    <button type="button" class="button" @click="showHarm({ ids })">{{ t('harm.open') }}</button>
    <slot />
  </section>
</template>

<style scoped>
.characters-bar {
  flex-wrap: wrap;
  gap: 0.35rem;
}
</style>
