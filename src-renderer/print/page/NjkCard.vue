<script setup lang="ts">
import { computed } from 'vue'
import { entriesOf } from '@shared/core/keys'
import { byName, fullName } from '@shared/core/names'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'
import { protectionOf } from '@shared/game/health/damage'
import { rangedWeapons, type Sheet } from '@shared/game/sheet'
import { describeSfeType } from '@shared/wording/terms'
import { language, signed, t } from '../../locales/index'
import { damageLabel, joined, subtitleOf } from '../../sheet/labels'
import { woundMarks } from '../../sheet/vitals/marks'
import { tidyProse } from './prose'
import { meleeRows } from './weapon-rows'

const { sheet, withKmNotes } = defineProps<{ sheet: Sheet; withKmNotes: boolean }>()
const character = computed(() => sheet.character)

const weapons = computed(() => [
  ...meleeRows(sheet).map(({ name, figures, rest }) => [
    name,
    ...figures.map(({ played }) => played.total),
    ...rest.slice(0, 2),
  ]),
  ...rangedWeapons(sheet.weapons).map((values) => [
    `${values.weapon.name} (Osztó ${values.oszto.total})`,
    ...entriesOf(values.equipped).map(([, { total }]) => total),
    '',
    values.attacks.total,
    damageLabel(values),
  ]),
])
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
    [t('game.skills'), joined(purchases.skills.toSorted(byName).map(({ name, value }) => `${name} ${value}`))],
    [
      t('game.fortelyok'),
      joined(
        character.value.fortelyok
          .toSorted(byName)
          .map((entry) => joined([fullName(entry), entry.fok > 1 && String(entry.fok)], ' ')),
      ),
    ],
    [t('sheet.kmNotes'), withKmNotes && tidyProse(character.value.kmNotes)],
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
    <table v-if="weapons.length > 0">
      <thead>
        <tr>
          <th class="weapon">{{ t('shot.weapon') }}</th>
          <th
            v-for="label in [
              ...(sheet.rules.edition.tables.weaponsHaveKe ? ['KÉ'] : []),
              'TÉ/CÉ',
              'VÉ',
              t('print.attacksShort'),
              'SP',
            ]"
            :key="label"
            class="number"
          >
            {{ label }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(cells, row) in weapons" :key="row">
          <td v-for="(cell, column) in cells" :key="column" :class="{ number: column > 0 }">{{ cell }}</td>
        </tr>
      </tbody>
    </table>
    <div class="wounds">
      <p v-for="(marks, index) in woundMarks(sheet)" :key="index">
        <b>S{{ index + 1 }}</b>
        <span v-for="(mark, box) in marks" :key="box" class="square">{{ mark }}</span>
        <span v-if="sheet.life.columns[index]?.te.total">TÉ {{ sheet.life.columns[index]?.te.total }}</span>
      </p>
    </div>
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

.weapon {
  width: 34mm;
}

.wounds {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.8mm;
}

.wounds p {
  display: flex;
  align-items: center;
  gap: 0.5mm;
  white-space: nowrap;
}

.square {
  width: 3.4mm;
  height: 3.4mm;
  line-height: 2.9mm;
}
</style>
