<script setup lang="ts">
import { computed } from 'vue'
import type { Encounter } from '@shared/game/fight/schema'
import { shareDie } from '@shared/game/fight/turns/initiative'
import { t } from '../../locales/index'
import { rollDie } from '../../table/dice/roll'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useFight } from '../fight'

const fight = useFight()
const options = computed(() =>
  optionsOf<Encounter['sharedDie']>(
    [undefined, 'kind', ...(fight.context.rules.edition.fights.sharedInitiative ? ['all' as const] : [])],
    (way) => t(way === 'all' ? 'fight.dieForAll' : way ? 'fight.dieByKind' : 'fight.dieEach'),
  ),
)

function choose(way: Encounter['sharedDie']): void {
  fight.act((now) => shareDie(fight.context, now, way, rollDie), t('fight.njkInitiative'))
}
</script>

<template>
  <SelectField
    :model-value="fight.encounter?.sharedDie"
    :label="t('fight.njkInitiative')"
    :options="options"
    @update:model-value="choose"
  />
</template>
