<script setup lang="ts">
// What a creature rolls its checks with.
import { X } from '@lucide/vue'
import { byName, fullName } from '@shared/core/names'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'
import type { Skill } from '@shared/game/catalog/schema'
import { SCALES } from '@shared/game/scales'
import { t } from '../locales/index'
import { useSheet } from '../sheet/open-sheet'
import IconButton from '../ui/IconButton.vue'
import NumberField from '../ui/NumberField.vue'
import type { PickerOption } from '../ui/options'
import SectionCard from '../ui/SectionCard.vue'
import TypeAhead from '../ui/TypeAhead.vue'

const FIRST_LEVEL = 3

const { character, rules, edit, amend, remove, jumpTo } = useSheet()

const options = (): PickerOption<Skill>[] =>
  rules.value.skills.all
    .filter(({ id, rollable }) => rollable && !character.value.skills.some((entry) => entry.id === id))
    .sort(byName)
    .map((skill) => ({ value: skill, label: skill.name, keywords: skill.aliases.join(' ') }))

async function learn({ id, name }: Skill): Promise<void> {
  const index = character.value.skills.length
  edit((draft) => draft.skills.push({ id, name, level: FIRST_LEVEL }))
  await jumpTo(`skills.${index}`)
}
</script>

<template>
  <div class="columns">
    <SectionCard :title="t('game.attributes')">
      <div class="fields attributes">
        <NumberField
          v-for="id in ATTRIBUTES"
          :key="id"
          :model-value="character.attributes[id]"
          :label="ATTRIBUTE_NAMES[id]"
          :scale="SCALES.attribute"
          @update:model-value="edit((draft) => (draft.attributes[id] = $event))"
        />
      </div>
    </SectionCard>
    <SectionCard :title="t('game.skills')">
      <TypeAhead :label="t('sheet.addSkill')" :options="options" @pick="learn" />
      <ul v-if="character.skills.length > 0" class="rows">
        <li v-for="(entry, index) in character.skills" :key="index" class="row" :data-field="`skills.${index}`">
          <span class="grow">{{ fullName(entry) }}</span>
          <NumberField
            bare
            :model-value="entry.level"
            :label="fullName(entry)"
            :scale="SCALES.skill"
            @update:model-value="amend('skills', index, { level: $event })"
          />
          <IconButton :icon="X" :label="t('app.remove', { name: fullName(entry) })" @click="remove('skills', index)" />
        </li>
      </ul>
      <p v-else class="muted">{{ t('creatures.noSkills') }}</p>
    </SectionCard>
  </div>
</template>

<style scoped>
.attributes {
  --field: 6rem;
}
</style>
