<script setup lang="ts">
// The numbers that tell generated characters apart, before they are made.
import { computed } from 'vue'
import { fullName } from '@shared/core/names'
import type { Character } from '@shared/game/character/schema'
import type { Archetype } from '@shared/game/generator/archetype'
import { bestSkills } from '@shared/game/generator/best-skills'
import type { Rulebook } from '@shared/game/rulebook'
import { deriveSheet, meleeWeapons, rangedWeapons } from '@shared/game/sheet'
import { t } from '../locales/index'

const BEST_SKILLS = 3

const { rules, archetype, characters } = defineProps<{
  rules: Rulebook
  archetype: Archetype
  characters: Character[]
}>()

const rows = computed(() =>
  characters.map((character) => {
    const { weapons, life } = deriveSheet(rules, character)
    const [melee] = meleeWeapons(weapons)
    const [ranged] = rangedWeapons(weapons)
    const best = bestSkills({ rules, character }, archetype).slice(0, BEST_SKILLS)
    return {
      name: character.name,
      arms: [melee?.label, ranged && `${ranged.label} (CÉ ${ranged.equipped.ce.total})`].filter(Boolean).join('; '),
      figures: [melee?.equipped.te.total, melee?.equipped.ve.total, life.ep.total],
      skills: best.map((entry) => `${fullName(entry)} ${entry.level}`).join(', '),
    }
  }),
)
</script>

<template>
  <table class="table" :aria-label="t('generator.preview')">
    <thead>
      <tr>
        <th>{{ t('sheet.name') }}</th>
        <th>{{ t('shot.weapon') }}</th>
        <th v-for="label in ['TÉ', 'VÉ', 'ÉP']" :key="label" class="number">{{ label }}</th>
        <th>{{ t('generator.bestSkills') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ name, arms, figures, skills }, row) in rows" :key="row">
        <th scope="row" class="who">{{ name }}</th>
        <td>{{ arms }}</td>
        <td v-for="(figure, column) in figures" :key="column" class="number">{{ figure }}</td>
        <td class="small muted">{{ skills }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.who {
  min-width: 7rem;
}

@container archetypes (width < 34rem) {
  /* It is the player's own. */
  tr > :first-child {
    display: none;
  }

  .table :is(th, td) {
    padding-inline: 0.25rem;
    overflow-wrap: anywhere;
  }
}
</style>
