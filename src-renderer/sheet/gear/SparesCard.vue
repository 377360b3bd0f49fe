<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { sparesOf, withoutGear } from '@shared/game/money/gear'
import { t } from '../../locales/index'
import { becoming } from '../../roster/characters'
import IconButton from '../../ui/IconButton.vue'
import SectionCard from '../../ui/SectionCard.vue'
import { useSheet } from '../open-sheet'
import HandOverButton from './HandOverButton.vue'
import SpareRow from './SpareRow.vue'

const { character, edit } = useSheet()
const spares = computed(() => sparesOf(character.value))
</script>

<template>
  <SectionCard v-if="spares.length > 0" :title="t('money.spares')">
    <SpareRow v-for="(spare, index) in spares" :key="index" v-slot="{ label }" :spare="spare">
      <HandOverButton :place="spare" :name="label" />
      <IconButton
        :icon="X"
        :label="t('app.remove', { name: label })"
        @click="edit(becoming((now) => withoutGear(now, spare)))"
      />
    </SpareRow>
  </SectionCard>
</template>
