<script setup lang="ts">
// The spells that a priest's Szférák do not reach yet, each with what is lacking.
import { computed } from 'vue'
import { spellsBeyond, type SpellBeyond } from '@shared/game/magic/priest'
import type { Sheet } from '@shared/game/sheet'
import { t } from '../locales/index'
import RuleName from '../lookup/RuleName.vue'
import FoldAway from '../ui/FoldAway.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const beyond = computed(() => spellsBeyond(sheet))

const lacking = ({ level, lacks }: SpellBeyond): string =>
  lacks
    .map(({ ids, has }) => {
      const name = ids.map((id) => sheet.rules.skills.get(id)?.name ?? id).join(' / ')
      return t('magic.lacks', { name, level, has })
    })
    .join(', ')
</script>

<template>
  <FoldAway v-if="beyond.length > 0" :label="t('magic.beyond', { count: beyond.length })">
    <ul class="rows small">
      <li v-for="each in beyond" :key="each.spell.id">
        <RuleName :id="each.spell.id" kind="spell">{{ each.spell.name }}</RuleName>
        {{ ' ' }}
        <span class="muted">{{ lacking(each) }}</span>
      </li>
    </ul>
  </FoldAway>
</template>
