<script setup lang="ts">
import { computed } from 'vue'
import { primerLimit, skillCap } from '@shared/game/character/budgets'
import { levelledUp } from '@shared/game/character/ledger'
import { SCALES } from '@shared/game/scales'
import type { Sheet } from '@shared/game/sheet'
import { router } from '../app/router'
import { useRules } from '../app/rules'
import { proposeLevelUp } from '../generator/actions'
import { signed, t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import ModalDialog from '../ui/ModalDialog.vue'
import { builderPath } from './mode'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ close: [] }>()

const characters = useCharacters()
const rules = useRules()
const before = characters.loaded.get(id)
const after = before && before.level < SCALES.level.max ? levelledUp(before) : undefined

const allowances = ({ budgets, character }: Sheet): [string, number][] => [
  [t('sheet.kpLeft'), budgets.kp.left],
  [t('sheet.primerLeft'), primerLimit(budgets).left],
  [t('sheet.attributePoints'), budgets.attributePoints.left],
  [t('sheet.freeSzabad'), Math.max(0, budgets.szabad.left)],
  ['Kultúrkör', Math.max(0, budgets.kulturkor.left)],
  ['Helyismeret', Math.max(0, budgets.helyismeret.left)],
  [t('sheet.cmLimit'), budgets.cm.total.total],
  [t('sheet.primerCap'), skillCap(character, true)],
  [t('sheet.szekunderCap'), skillCap(character, false)],
]

const gains = computed(() => {
  if (!before || !after) return []
  const old = allowances(characters.sheetOf(before))
  return allowances(characters.sheetOf(after))
    .map(([label, value], index) => ({ label, value, gain: value - (old[index]?.[1] ?? 0) }))
    .filter(({ gain }) => gain !== 0)
})

function confirm(): void {
  if (after) void characters.replace(after)
  // What the level brings is spent in the builder.
  if (after && !router.currentRoute.value.params.tab) void router.push(builderPath(id, 'skills'))
  emit('close')
}

function propose(): void {
  emit('close')
  if (before) void proposeLevelUp(before)
}
</script>

<template>
  <ModalDialog
    :title="t('sheet.levelUp')"
    :confirm="after && t('sheet.stepTo', { level: after.level })"
    width="32rem"
    @close="emit('close')"
    @confirm="confirm"
  >
    <table v-if="after" class="table">
      <thead>
        <tr>
          <td />
          <th class="number">{{ t('sheet.gain') }}</th>
          <th class="number">{{ t('sheet.afterwards') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ label, value, gain } in gains" :key="label">
          <th scope="row">{{ label }}</th>
          <td class="number">{{ signed(gain) }}</td>
          <td class="number">{{ value }}</td>
        </tr>
      </tbody>
    </table>
    <p class="small muted">{{ after ? rules.hint('levelUp') : t('sheet.topLevel') }}</p>
    <template v-if="after" #actions>
      <button type="button" class="button" @click="propose">{{ t('generator.levelAndPropose') }}</button>
    </template>
  </ModalDialog>
</template>
