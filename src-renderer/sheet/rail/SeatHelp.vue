<script setup lang="ts">
// The help that the KM has in the character's menu, which a seat lacks.
import { Compass, WandSparkles } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { unspentOfNote } from '@shared/game/generator/unspent'
import { proposeRest } from '../../generator/actions'
import { t } from '../../locales/index'
import { guidePlace } from '../mode'
import { useSheet } from '../open-sheet'

const { character, sheet } = useSheet()
const route = useRoute()
const hasUnspent = computed(() => unspentOfNote(sheet.value).length > 0)
const offersGuide = computed(() => character.value.archived && route.query.step === undefined)
</script>

<template>
  <div v-if="hasUnspent || offersGuide" class="stack tight">
    <button v-if="hasUnspent" type="button" class="button" @click="proposeRest(character)">
      <WandSparkles />
      {{ t('generator.proposeShort') }}
    </button>
    <RouterLink v-if="offersGuide" class="button" :to="guidePlace(character.id)">
      <Compass />
      {{ t('sheet.guide') }}
    </RouterLink>
  </div>
</template>
