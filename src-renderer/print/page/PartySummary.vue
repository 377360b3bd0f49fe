<script setup lang="ts">
import { computed } from 'vue'
import { byName, fullName } from '@shared/core/names'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'
import { LANGUAGE } from '@shared/game/character/kp'
import type { Edition } from '@shared/game/edition'
import { unmarkedBoxes } from '@shared/game/health/boxes'
import { weaponSfe } from '@shared/game/melee/armour'
import type { Sheet } from '@shared/game/sheet'
import { combatValuesOf, type CombatValues } from '@shared/game/table/combat-values'
import { withPresentName } from '@shared/game/table/present-names'
import { describeSfeType } from '@shared/wording/terms'
import { language, signed, t } from '../../locales/index'
import { raceLabel } from '../../sheet/character-labels'
import { joined } from '../../ui/joined'
import { magicLines } from './magic-lines'
import PrintedEffects from './PrintedEffects.vue'
import SheetTitle from './SheetTitle.vue'

const { edition, sheets } = defineProps<{ title: string; edition: Edition; sheets: Sheet[] }>()

/** What the figures of a row stand on: the weapons, and the wounds. */
function basisOf({ character, life: { state, condition } }: Sheet, { held, aimed, drawn }: CombatValues): string {
  const { veLoss } = character.wounds
  const melee = held.map(({ weapon }) => weapon.name).join(' + ') || t('print.noWeapon')
  return joined(
    [
      ...(drawn ? [drawn.weapon.name, `TÉ, VÉ: ${melee}`] : [melee, aimed && `CÉ: ${aimed.weapon.name}`]),
      joined([
        condition === 'hurt' ? `S${state}` : condition !== 'unhurt' && t(`game.${condition}`),
        veLoss > 0 && `VÉ ${signed(-veLoss)}`,
      ]),
    ],
    ' · ',
  )
}

const sfeTypes = computed(() =>
  edition.armoury.sfeTypes.filter((type) => type !== 'energy').map((type) => describeSfeType(type, language.value)),
)

const members = computed(() =>
  sheets.map((sheet) => {
    const { character, life, magic, purchases } = sheet
    const combatValues = combatValuesOf(sheet)
    const { ke, te, ve, ce } = combatValues
    const sfe = weaponSfe(sheet)
      .map(({ total }) => total)
      .join('/')

    const isLanguage = ({ id }: { id: string }): boolean => id === LANGUAGE
    return {
      sheet,
      character,
      basis: basisOf(sheet, combatValues),
      ep: `${unmarkedBoxes(life.ep.total, character.wounds)}/${life.ep.total}`,
      figures: [ke.total, te.total, ve.total, ce?.total ?? '', magic.aura.total],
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
              .map((entry) => withPresentName(sheet.rules, 'fortelyok', entry))
              .sort(byName)
              .map((entry) => joined([fullName(entry), entry.fok > 1 && String(entry.fok)], ' ')),
          ),
        ],
        [t('print.languages'), joined(character.fortelyok.filter(isLanguage).map(({ subject }) => subject))],
        ...magicLines(sheet),
      ].filter(([, text]) => text),
    }
  }),
)
</script>

<template>
  <SheetTitle :edition="edition.id">
    <h1>{{ title }}</h1>
    <p>{{ t('print.summary') }}</p>
  </SheetTitle>
  <table>
    <thead>
      <tr>
        <th>{{ t('sheet.name') }}</th>
        <th class="number value">{{ t('game.level') }}</th>
        <th class="number ep">ÉP</th>
        <th v-for="label in ['KÉ', 'TÉ', 'VÉ', 'CÉ', 'Aura']" :key="label" class="number value">
          {{ label }}
        </th>
        <th class="number sfe">SFÉ</th>
        <th v-for="id in ATTRIBUTES" :key="id" class="number attribute">{{ ATTRIBUTE_NAMES[id].slice(0, 3) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ character, basis, ep, figures, sfe }, index) in members" :key="index">
        <td>
          <b>{{ character.name }}</b>
          <p class="small">{{ basis }}</p>
        </td>
        <td class="number">
          <b v-if="!character.creature">{{ character.level }}</b>
        </td>
        <td class="number">
          <b>{{ ep }}</b>
        </td>
        <td v-for="(figure, column) in figures" :key="column" class="number">
          <b>{{ figure }}</b>
        </td>
        <td class="number">{{ sfe }}</td>
        <td v-for="id in ATTRIBUTES" :key="id" class="number">{{ signed(character.attributes[id]) }}</td>
      </tr>
    </tbody>
  </table>
  <p class="small legend">{{ t('print.presentState', { types: sfeTypes.join('/') }) }}</p>
  <div v-for="({ sheet, character, knowledge }, index) in members" :key="index" class="whole member small">
    <p>
      <span class="figure">{{ character.name }}</span>
      {{ joined([raceLabel(character), character.player], ' · ') }}
    </p>
    <PrintedEffects :sheet="sheet" />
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
  width: 7.5mm;
}

.ep {
  width: 12.5mm;
}

.sfe {
  width: 15mm;
}

.attribute {
  width: 6.5mm;
}

.member {
  padding: 1.5mm 1.2mm 1.2mm;
  border-bottom: var(--rule);
}

.legend {
  margin: 1mm 1.2mm;
}
</style>
