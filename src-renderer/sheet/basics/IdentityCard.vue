<script setup lang="ts">
import { computed } from 'vue'
import { raceName } from '@shared/game/catalog/catalog'
import { CHARACTER_KINDS } from '@shared/game/catalog/vocabulary'
import type { Character } from '@shared/game/character/schema'
import { SCALES } from '@shared/game/scales'
import { isSeat } from '../../app/bridge'
import SceneField from '../../scenes/SceneField.vue'
import { language, t } from '../../locales/index'
import { useRoster } from '../../roster/roster'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { useSheet } from '../open-sheet'
import PortraitPicker from './PortraitPicker.vue'
import TagList from './TagList.vue'

const { character, rules, edit } = useSheet()
const roster = useRoster()
const set = (changes: Partial<Character>): void => edit((draft) => Object.assign(draft, changes))

const race = computed(() => character.value.race)
const races = computed(() =>
  optionsOf([...new Set([...rules.value.races.all.map(({ id }) => id), race.value])], (id) =>
    raceName(rules.value, id),
  ),
)
</script>

<template>
  <section class="card row top identity" :aria-label="t('sheet.identity')">
    <div class="stack tight grow" data-field="identity">
      <div class="row bottom naming">
        <TextField
          class="grow"
          :model-value="character.name"
          :label="t('sheet.name')"
          @update:model-value="set({ name: $event })"
        />
        <NumberField
          v-if="!isSeat"
          :model-value="character.level"
          :label="t('game.level')"
          :scale="SCALES.level"
          @update:model-value="set({ level: $event })"
        />
        <SelectField
          :model-value="race"
          :label="t('game.race')"
          :options="races"
          @update:model-value="set({ race: $event })"
        />
      </div>
      <p class="small muted">{{ rules.races.get(race)?.description[language] }}</p>
      <div class="row bottom">
        <ChoiceGroup
          v-if="!isSeat"
          :model-value="character.kind"
          :label="t('sheet.kind')"
          :options="optionsOf(CHARACTER_KINDS, (id) => t(`game.${id}`))"
          @update:model-value="set({ kind: $event })"
        />
        <TextField
          class="grow"
          :model-value="character.player"
          :label="t('sheet.player')"
          @update:model-value="set({ player: $event })"
        />
        <TextField
          v-if="!isSeat"
          class="grow"
          :model-value="character.party"
          :label="t('sheet.party')"
          :suggestions="roster.parties"
          @update:model-value="set({ party: $event })"
        />
      </div>
      <TagList v-if="!isSeat" />
      <p v-else-if="character.party || character.tags.length > 0" class="row wrap">
        <span v-if="character.party">
          <span class="caption">{{ t('sheet.party') }}</span>
          {{ character.party }}
        </span>
        <span v-for="tag in character.tags" :key="tag" class="chip">{{ tag }}</span>
      </p>
      <SceneField v-if="character.kind === 'njk'" />
    </div>
    <PortraitPicker />
  </section>
</template>

<style scoped>
.identity {
  gap: 1rem;
}

fieldset {
  flex: none;
}

@container tab (width < 30rem) {
  .card.identity,
  .row.naming {
    flex-direction: column;
    align-items: stretch;
  }
}
</style>
