<script setup lang="ts">
// Fighters to choose from. Those who are not `isLikely` are a tap further.
import { computed, shallowRef, useId } from 'vue'
import type { SeenFighter } from '@shared/live-table/view-types'
import { view } from '../../device/view'
import { t } from '../../locales/index'
import SeenFighterRow from '../../seen/SeenFighterRow.vue'

const {
  fighters,
  isLikely,
  most = 1,
} = defineProps<{
  fighters: SeenFighter[]
  isLikely: (fighter: SeenFighter) => boolean
  most?: number
}>()
const chosen = defineModel<string[]>({ required: true })
const name = useId()

const showsAll = shallowRef(false)
const shown = computed(() =>
  fighters.filter((each) => showsAll.value || isLikely(each) || chosen.value.includes(each.id)),
)

function choose(id: string): void {
  if (most === 1) chosen.value = [id]
  else chosen.value = chosen.value.includes(id) ? chosen.value.filter((other) => other !== id) : [...chosen.value, id]
}
</script>

<template>
  <fieldset>
    <legend class="caption">{{ t('fight.target') }}</legend>
    <label v-for="fighter in shown" :key="fighter.id" class="row tick target">
      <input
        :type="most === 1 ? 'radio' : 'checkbox'"
        :name="name"
        :checked="chosen.includes(fighter.id)"
        @change="choose(fighter.id)"
      />
      <SeenFighterRow :fighter="fighter" :member="view.shared?.party.find(({ id }) => id === fighter.characterId)" />
    </label>
    <p v-if="shown.length === 0" class="muted">{{ t('turn.noLikelyTarget') }}</p>
    <button v-if="shown.length < fighters.length" type="button" class="link small" data-local @click="showsAll = true">
      {{ t('turn.otherTargets') }}
    </button>
  </fieldset>
</template>

<style scoped>
fieldset {
  min-width: 0;
}

.target {
  display: flex;
  padding: 0.15rem 0.5rem;
  border-radius: 8px;
}

.target:has(:checked) {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1.5px var(--accent);
}
</style>
