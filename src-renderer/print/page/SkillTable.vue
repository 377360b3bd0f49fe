<script setup lang="ts">
import { computed } from 'vue'
import { byName } from '@shared/core/names'
import { fokOf, grantedSkills } from '@shared/game/character/knowledge'
import { linksOfSkill } from '@shared/game/rulebook'
import type { Sheet } from '@shared/game/sheet'
import { say, t } from '../../locales/index'
import { linksInFamilies } from './link-families'

const { sheet } = defineProps<{ sheet: Sheet }>()

const rows = computed(() => {
  const { rules, character, purchases } = sheet
  const granted = grantedSkills(sheet).map(({ id, name, level }) => ({
    id,
    name: `${name} (Tradíció)`,
    value: level,
    primer: true,
  }))
  return [...purchases.skills, ...granted].sort(byName).map((skill) => ({
    ...skill,
    links: linksInFamilies(
      linksOfSkill(rules, skill.id)
        .map(({ fortely, kind }) => ({
          kind,
          name: rules.fortelyok.get(fortely)?.name ?? '',
          fok: fokOf(character, fortely),
        }))
        .sort((first, other) => Number(other.fok > 0) - Number(first.fok > 0) || byName(first, other)),
    ),
  }))
})
</script>

<template>
  <div v-if="rows.length > 0" class="listing">
    <h2>{{ t('game.skills') }}</h2>
    <table>
      <thead>
        <tr>
          <th class="name">{{ t('print.skillHeading') }}</th>
          <th class="number level">{{ t('game.level') }}</th>
          <th>{{ say(sheet.rules.edition.hints.extenders) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(skill, index) in rows" :key="index">
          <th scope="row">{{ skill.name }}{{ skill.primer ? ' *' : '' }}</th>
          <td class="number figure">{{ skill.value }}</td>
          <td class="small">
            <template v-for="(link, place) in skill.links" :key="place">
              <span class="link" :class="{ owned: link.fok > 0 }">
                <span v-if="!link.follows" class="kind" :class="link.kind">{{ t(`game.${link.kind}Short`) }}</span>
                {{ link.name }}{{ link.fok > 0 ? ` (${link.fok})` : '' }}
              </span>
            </template>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.name {
  width: 41mm;
}

.level {
  width: 10mm;
}

.figure {
  font-size: 11pt;
}

.link {
  display: inline-block;
  margin-right: 1.2mm;
  color: #444;
}

.owned {
  color: #000;
  font-weight: 600;
  text-decoration: underline;
  text-underline-offset: 0.5mm;
}

.kind {
  display: inline-block;
  width: 3mm;
  margin-right: 0.5mm;
  border: 0.4pt solid #000;
  color: #000;
  font-weight: 600;
  line-height: 2.7mm;
  text-align: center;
}

.normal {
  border-radius: 50%;
}

.eros {
  background: #000;
  color: #fff;
}

.bonus {
  border-style: dashed;
}
</style>
