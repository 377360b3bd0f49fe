<script setup lang="ts">
// What can be done to everybody who is ticked.
import { FlaskConical, Tag } from '@lucide/vue'
import { showEffects } from '../../effects/actions'
import CharactersBar from '../../harm/CharactersBar.vue'
import { t } from '../../locales/index'
import { showDose } from '../../poison/actions'
import { livingOf } from '../../roster/present-jks'
import { useParty } from '../party'

const party = useParty()
const giveEffects = async (): Promise<void> => showEffects(await livingOf(party.presentIds))
const givePoison = async (): Promise<void> => showDose(undefined, await livingOf(party.presentIds))
</script>

<template>
  <CharactersBar :ids="party.presentIds">
    <button type="button" class="button" @click="giveEffects">
      <Tag />
      {{ t('effects.button') }}
    </button>
    <button type="button" class="button" @click="givePoison">
      <FlaskConical />
      {{ t('poison.give') }}
    </button>
  </CharactersBar>
</template>
