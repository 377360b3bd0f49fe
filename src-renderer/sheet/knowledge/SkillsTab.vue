<script setup lang="ts">
import { computed } from 'vue'
import { skillCap } from '@shared/game/character/budgets'
import { grantedSkills } from '@shared/game/character/knowledge'
import { t } from '../../locales/index'
import SectionCard from '../../ui/SectionCard.vue'
import { useSheet } from '../open-sheet'
import OfferPicker from './OfferPicker.vue'
import { customSkillPicks, skillPicks } from './offers'
import { rowsOf } from './rows'
import SkillRow from './SkillRow.vue'

const { character, sheet } = useSheet()

const columns = computed(() => {
  const rows = rowsOf(character.value.skills)
  const { skills } = sheet.value.purchases
  return [true, false].map((primer) => ({ primer, rows: rows.filter(({ index }) => skills[index]?.primer === primer) }))
})
</script>

<template>
  <OfferPicker field="skills" :label="t('sheet.addSkill')" :offers="skillPicks" :custom-offers="customSkillPicks">
    <div class="columns">
      <SectionCard
        v-for="{ primer, rows } in columns"
        :key="String(primer)"
        :title="t(primer ? 'game.primer' : 'game.szekunder')"
      >
        <template #aside>
          <span class="chip">{{ t('sheet.cap', { cap: skillCap(character, primer) }) }}</span>
        </template>
        <ul v-if="rows.length > 0" class="rows">
          <SkillRow v-for="{ entry, index } in rows" :key="index" :entry="entry" :index="index" />
        </ul>
        <p v-else class="muted">{{ t(primer ? 'sheet.noPrimer' : 'sheet.noSzekunder') }}</p>
        <p v-for="{ id, name, level } in primer ? grantedSkills(sheet) : []" :key="id" class="small muted">
          {{ t('sheet.granted', { name, level }) }}
        </p>
      </SectionCard>
    </div>
  </OfferPicker>
</template>
