<script setup lang="ts">
// What can be done to the chosen characters at once.
import { t } from '../locales/index'
import { showHarm } from './actions'
import AmountForm from './AmountForm.vue'
import HandsMenu from './HandsMenu.vue'
import { armCharacters, harmCharacters, healCharacters } from './many'

defineProps<{ ids: string[] }>()
</script>

<template>
  <section v-if="ids.length > 0" class="row characters-bar" :aria-label="t('selection.characters')">
    <b class="small">{{ t('selection.count', { count: ids.length }) }}</b>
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
