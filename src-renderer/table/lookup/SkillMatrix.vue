<script setup lang="ts">
import { computed } from 'vue'
import { fullName } from '@shared/core/names'
import { skillLevel } from '@shared/game/character/knowledge'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import { displayName } from '../../roster/display-name'
import { useParty } from '../party'
import { keyOf, knownBy } from '../skill-options'

const MOST_COLUMNS = 24

const rules = useRules()
const party = useParty()
const members = computed(() => party.present.slice(0, MOST_COLUMNS))
const rows = computed(() =>
  knownBy(members.value, 'skills').map((skill) => {
    const levels = members.value.map((member) =>
      skillLevel({ rules: rules.rulebook, character: member }, skill.id, skill.subject),
    )
    return { key: keyOf(skill), name: fullName(skill), levels, best: Math.max(...levels) }
  }),
)
</script>

<template>
  <p v-if="party.present.length > MOST_COLUMNS" class="banner">
    {{ t('table.firstOnly', { shown: MOST_COLUMNS, all: party.present.length }) }}
  </p>
  <div v-if="rows.length > 0" class="card matrix" tabindex="0" role="group" :aria-label="t('table.matrix')">
    <table class="table" :aria-label="t('table.matrix')">
      <thead>
        <tr>
          <th>{{ t('game.skill') }}</th>
          <th v-for="member in members" :key="member.id" class="member">{{ displayName(member) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ key, name, levels, best } in rows" :key="key">
          <th scope="row">{{ name }}</th>
          <td
            v-for="(level, index) in levels"
            :key="index"
            class="member"
            :class="{ best: level === best && level > 0 }"
          >
            {{ level || '' }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
  <p v-else class="banner">{{ t('table.noSkills') }}</p>
</template>

<style scoped>
.matrix {
  overflow-x: auto;
}

.table tbody th {
  min-width: 10rem;
}

.table .member {
  min-width: 3.5rem;
  max-width: 9rem;
  overflow: hidden;
  text-align: center;
  text-overflow: ellipsis;
}

.best {
  background: var(--accent-wash);
  color: var(--accent);
  font-weight: 600;
}
</style>
