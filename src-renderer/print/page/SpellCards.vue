<script setup lang="ts">
import { computed } from 'vue'
import type { Spell } from '@shared/game/catalog/schema'
import type { Sheet } from '@shared/game/sheet'
import { t } from '../../locales/index'
import { casterLine, printedEntriesOf } from '../../magic/spell-entries'
import { displayName } from '../../roster/display-name'
import { joined } from '../../ui/joined'

const { sheets } = defineProps<{ sheets: Sheet[] }>()

const szferakOf = ({ rules }: Sheet, { szferak }: Spell): string =>
  joined(szferak.map((anyOf) => anyOf.map((id) => rules.skills.get(id)?.name).join(' / ')))

const cards = computed(() =>
  sheets.flatMap((sheet) =>
    printedEntriesOf(sheet).map(({ spell, ...entry }) => ({
      ...entry,
      notes:
        spell &&
        joined([szferakOf(sheet, spell), spell.group && t('magic.group'), spell.draft && t('magic.draft')], ' · '),
      owner: `${displayName(sheet.character)} · ${casterLine(sheet)}`,
    })),
  ),
)
</script>

<template>
  <p v-if="cards.length === 0">{{ t('magic.nothingToCast') }}</p>
  <div class="cards">
    <section v-for="({ name, figure, terms, notes, description, effect, owner }, index) in cards" :key="index">
      <h3>{{ name }}</h3>
      <p class="small">{{ terms }}</p>
      <p v-if="description">{{ description }}</p>
      <p class="effect">
        <b>{{ figure.label }}: {{ figure.text }}</b>
        <br />
        {{ effect }}
      </p>
      <p v-if="notes" class="small">{{ notes }}</p>
      <p class="small owner">{{ owner }}</p>
    </section>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 3mm;
}

section {
  display: flex;
  flex-direction: column;
  gap: 1.2mm;
  min-height: 60mm;
  padding: 2mm 2.5mm;
  border: var(--frame);
  border-radius: 1.2mm;
  break-inside: avoid;
}

h3 {
  font-size: 12pt;
  line-height: 1.1;
}

.effect {
  padding: 1mm 1.5mm;
  background: var(--wash);
}

.owner {
  margin-top: auto;
  padding-top: 0.8mm;
  border-top: var(--rule);
}
</style>
