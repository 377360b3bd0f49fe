<script setup lang="ts">
import { computed } from 'vue'
import { entriesOf } from '@shared/core/keys'
import { byName, fullName } from '@shared/core/names'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'
import { protectionOf } from '@shared/game/health/damage'
import type { Sheet } from '@shared/game/sheet'
import { withPresentName } from '@shared/game/table/present-names'
import { describeSfeType } from '@shared/wording/terms'
import { language, signed, t } from '../../locales/index'
import { woundMarks } from '../../sheet/vitals/marks'
import { subtitleOf } from '../../sheet/character-labels'
import { joined } from '../../ui/joined'
import { cardRows } from './card-rows'
import { magicLines } from './magic-lines'
import PrintedEffects from './PrintedEffects.vue'
import { tidyProse } from './prose'
import { shieldLabel } from './shield'

const { sheet } = defineProps<{ sheet: Sheet }>()
const character = computed(() => sheet.character)

const lines = computed(() => {
  const { sfe, purchases } = sheet
  const cover = sheet.rules.edition.health.rollsForCover && `${protectionOf(sheet, 'S').cover}%`
  return [
    [
      'SFÉ',
      sfe &&
        joined([
          ...entriesOf(sfe).map(([type, { total }]) => `${describeSfeType(type, language.value)} ${total}`),
          cover,
        ]),
    ],
    // Without an attack no row shows it.
    ['VÉ', character.value.creature?.attacks.length === 0 && String(sheet.base.ve.total)],
    [t('print.shield'), shieldLabel(sheet)],
    ...magicLines(sheet),
    [t('game.skills'), joined(purchases.skills.toSorted(byName).map(({ name, value }) => `${name} ${value}`))],
    [
      t('game.fortelyok'),
      joined(
        character.value.fortelyok
          .map((entry) => withPresentName(sheet.rules, 'fortelyok', entry))
          .toSorted(byName)
          .map((entry) => joined([fullName(entry), entry.fok > 1 && String(entry.fok)], ' ')),
      ),
    ],
    [t('sheet.notes'), character.value.creature && tidyProse(character.value.notes)],
    [t('sheet.kmNotes'), tidyProse(character.value.kmNotes)],
  ].filter(([, text]) => text)
})
</script>

<template>
  <section class="card small whole">
    <h3>{{ character.name }}</h3>
    <p>
      {{ subtitleOf(character) }} · ÉP {{ sheet.life.ep.total }} · KÉ {{ sheet.base.ke.total }} · Aura
      {{ sheet.magic.aura.total }}
    </p>
    <table>
      <thead>
        <tr>
          <th v-for="id in ATTRIBUTES" :key="id" class="number">{{ ATTRIBUTE_NAMES[id].slice(0, 3) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <td v-for="id in ATTRIBUTES" :key="id" class="number">
            <b>{{ signed(character.attributes[id]) }}</b>
          </td>
        </tr>
      </tbody>
    </table>
    <table>
      <thead>
        <tr>
          <th>{{ t('shot.weapon') }}</th>
          <th v-if="sheet.rules.edition.tables.weaponsHaveKe" class="number narrow">KÉ</th>
          <th class="number wide">TÉ/CÉ</th>
          <th class="number narrow">VÉ</th>
          <th class="number narrow">{{ t('print.attacksShort') }}</th>
          <th class="number wide">SP</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ name, note, cells }, row) in cardRows(sheet)" :key="row">
          <td>
            <b>{{ name }}</b>
            {{ note }}
          </td>
          <td v-for="(cell, column) in cells" :key="column" class="number">{{ cell }}</td>
        </tr>
      </tbody>
    </table>
    <div class="wounds">
      <div v-for="(marks, index) in woundMarks(sheet)" :key="index">
        <p>
          <b>S{{ index + 1 }}</b>
          <template v-if="sheet.life.columns[index]?.te.total">TÉ {{ sheet.life.columns[index]?.te.total }}</template>
        </p>
        <p class="squares">
          <span v-for="(mark, box) in marks" :key="box" class="square">{{ mark }}</span>
        </p>
      </div>
    </div>
    <PrintedEffects :sheet="sheet" />
    <p v-for="([label, text], index) in lines" :key="index">
      <b>{{ label }}:</b>
      <span class="prose" v-text="text" />
    </p>
  </section>
</template>

<style scoped>
.card {
  min-height: calc(var(--text-height) / 3 - 3mm);
  padding: 2mm 2.5mm;
  border: var(--frame);
  border-radius: 1.5mm;
}

h3 {
  font-size: 13pt;
  line-height: 1.1;
}

table,
.wounds {
  margin: 1.2mm 0;
}

th,
td {
  padding: 0.1mm 0.4mm;
}

.number {
  padding-inline: 0;
}

.narrow {
  width: 6.5mm;
}

.wide {
  width: 10.5mm;
}

.wounds {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.4mm 2mm;
}

.wounds b {
  margin-right: 1mm;
}

.squares {
  gap: 0.5mm;
}

.square {
  width: 3.4mm;
  height: 3.4mm;
  line-height: 2.9mm;
}
</style>
