<script setup lang="ts">
// The guide's last word: what is still unspent or missing, each a link to where it is mended.
import { computed } from 'vue'
import { unspentResourcesOf, type UnspentResource } from '@shared/game/generator/unspent'
import type { SheetField } from '@shared/game/problems/problem'
import { openProblems } from '@shared/game/problems/problems'
import { t } from '../locales/index'
import { useSheet } from '../sheet/open-sheet'
import { proposeRest } from './actions'

const FIELDS: Record<UnspentResource, SheetField> = {
  kp: 'skills',
  attributePoints: 'attributes.ero',
  szabad: 'fortelyok',
  kulturkor: 'fortelyok',
  helyismeret: 'fortelyok',
  languages: 'fortelyok',
  motherTongue: 'fortelyok',
  weapon: 'weapons',
  equipment: 'armour',
}

const { sheet, character, jumpTo } = useSheet()
const ends = computed(() => unspentResourcesOf(sheet.value))
const problems = computed(() => openProblems(sheet.value.problems).length)
</script>

<template>
  <div class="row wrap">
    <span>{{ t(ends.length + problems > 0 ? 'generator.stillOpen' : 'generator.allSpent') }}</span>
    <button v-for="{ end, count } in ends" :key="end" type="button" class="link" @click="jumpTo(FIELDS[end])">
      {{ t(`generator.${end}`, { count }) }}
    </button>
    <span v-if="problems > 0" class="danger">{{ t('generator.problems', { count: problems }) }}</span>
    <button v-if="ends.length > 0" type="button" class="button" @click="proposeRest(character)">
      {{ t('generator.proposeShort') }}
    </button>
  </div>
</template>
