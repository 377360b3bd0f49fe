<script setup lang="ts">
import { computed } from 'vue'
import { byName, fullName } from '@shared/core/names'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'
import { LANGUAGE } from '@shared/game/character/kp'
import type { Sheet } from '@shared/game/sheet'
import { stanceOf } from '@shared/game/table/stance'
import { signed, t } from '../../locales/index'
import { joined, raceLabel, weaponSfe } from '../../sheet/labels'
import SheetTitle from './SheetTitle.vue'

/** With more members only their figures fit on the page. */
const MOST_WITH_KNOWLEDGE = 10

const { sheets } = defineProps<{ title: string; edition: string; sheets: Sheet[] }>()

const members = computed(() =>
  sheets.map((sheet) => {
    const { character, life, magic, purchases } = sheet
    const { ke, te, ve, ce } = stanceOf(sheet)
    const sfe = weaponSfe(sheet)
      .map(({ total }) => total)
      .join('/')

    const isLanguage = ({ id }: { id: string }): boolean => id === LANGUAGE
    return {
      character,
      figures: [character.level, life.ep.total, ke.total, te.total, ve.total, ce?.total ?? '', magic.aura.total],
      sfe,
      knowledge: [
        [
          t('game.skills'),
          joined(
            purchases.skills
              .toSorted((first, other) => other.value - first.value || byName(first, other))
              .map(({ name, value }) => `${name} ${value}`),
          ),
        ],
        [
          t('game.fortelyok'),
          joined(
            character.fortelyok
              .filter((entry) => !isLanguage(entry))
              .sort(byName)
              .map((entry) => joined([fullName(entry), entry.fok > 1 && String(entry.fok)], ' ')),
          ),
        ],
        [t('print.languages'), joined(character.fortelyok.filter(isLanguage).map(({ subject }) => subject))],
      ].filter(([, text]) => text),
    }
  }),
)
</script>

<template>
  <SheetTitle :edition="edition">
    <h1>{{ title }}</h1>
    <p>{{ t('print.summary') }}</p>
  </SheetTitle>
  <table>
    <thead>
      <tr>
        <th>{{ t('sheet.name') }}</th>
        <th v-for="label in [t('game.level'), 'ÉP', 'KÉ', 'TÉ', 'VÉ', 'CÉ', 'Aura']" :key="label" class="number value">
          {{ label }}
        </th>
        <th class="number sfe">SFÉ</th>
        <th v-for="id in ATTRIBUTES" :key="id" class="number attribute">{{ ATTRIBUTE_NAMES[id].slice(0, 3) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ character, figures, sfe }, index) in members" :key="index">
        <td>
          <b>{{ character.name }}</b>
        </td>
        <td v-for="(figure, column) in figures" :key="column" class="number">
          <b>{{ figure }}</b>
        </td>
        <td class="number">{{ sfe }}</td>
        <td v-for="id in ATTRIBUTES" :key="id" class="number">{{ signed(character.attributes[id]) }}</td>
      </tr>
    </tbody>
  </table>
  <div
    v-for="({ character, knowledge }, index) in members.length > MOST_WITH_KNOWLEDGE ? [] : members"
    :key="index"
    class="whole member small"
  >
    <p>
      <span class="figure">{{ character.name }}</span>
      {{ joined([raceLabel(character), character.player], ' · ') }}
    </p>
    <p v-for="[label, text] in knowledge" :key="label">
      <b>{{ label }}:</b>
      {{ text }}
    </p>
  </div>
</template>

<style scoped>
.number {
  padding-inline: 0;
}

.value {
  width: 8.5mm;
}

.sfe {
  width: 15mm;
}

.attribute {
  width: 7mm;
}

.member {
  padding: 1.5mm 1.2mm 1.2mm;
  border-bottom: var(--rule);
}

table + .member {
  margin-top: 2mm;
}
</style>
