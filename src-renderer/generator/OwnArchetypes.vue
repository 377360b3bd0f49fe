<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import SectionCard from '../ui/SectionCard.vue'
import { ownArchetypes } from './archetypes'

const rules = useRules()
const remove = (index: number): void => rules.editHouseRules((draft) => draft.archetypes?.splice(index, 1))
</script>

<template>
  <SectionCard :title="t('generator.archetypes')" :hint="t('generator.ownHint')">
    <div class="rows">
      <div v-for="({ id, name }, index) in ownArchetypes()" :key="id" class="row">
        <b class="grow">{{ name }}</b>
        <IconButton :icon="Trash2" :label="t('generator.remove', { name })" @click="remove(index)" />
      </div>
    </div>
  </SectionCard>
</template>
