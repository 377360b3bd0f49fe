<script setup lang="ts">
import { skillCap } from '@shared/game/character/budgets'
import { grantedSkills, ownedLinks } from '@shared/game/character/knowledge'
import { t } from '../../locales/index'
import SectionCard from '../../ui/SectionCard.vue'
import { stableComputed } from '../../ui/stable-computed'
import { useSheet } from '../open-sheet'
import OfferPicker from './OfferPicker.vue'
import { customSkillPicks, skillPicks } from './offers'
import { knowledgeRowsOf } from './rows'
import SkillRow from './SkillRow.vue'

const { character, sheet } = useSheet()

const columns = stableComputed(() => {
  const rows = knowledgeRowsOf(character.value.skills, sheet.value.purchases.skills).map((row) => ({
    ...row,
    extensions: ownedLinks(sheet.value, row.entry.id),
  }))
  return [true, false].map((primer) => ({ primer, rows: rows.filter(({ purchase }) => purchase?.primer === primer) }))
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
          <SkillRow v-for="row in rows" :key="row.index" v-bind="row" />
        </ul>
        <p v-else class="muted">{{ t(primer ? 'sheet.noPrimer' : 'sheet.noSzekunder') }}</p>
        <p v-for="{ id, name, level } in primer ? grantedSkills(sheet) : []" :key="id" class="small muted">
          {{ t('sheet.granted', { name, level }) }}
        </p>
      </SectionCard>
    </div>
  </OfferPicker>
</template>
