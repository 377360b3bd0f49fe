<script setup lang="ts">
import { Copy, Pencil, Plus, Trash2 } from '@lucide/vue'
import type { Poison } from '@shared/game/poison/schema'
import { newId } from '../app/ids'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import SectionCard from '../ui/SectionCard.vue'
import { showDose, showPoisonForm } from './actions'
import { complexityLabel, levelLabel, onsetLabel, poisonOutcomeLabel } from './labels'
import { setUpBrewing } from './checks'
import { allPoisons, isOwn, removePoison } from './poisons'

const copy = (poison: Poison): Promise<void> =>
  showPoisonForm({ ...poison, id: newId(), name: t('poison.copyName', { name: poison.name }) })
</script>

<template>
  <SectionCard :title="t('poison.title')" :hint="t('poison.hint')">
    <template #aside>
      <button type="button" class="button" @click="showPoisonForm()">
        <Plus />
        {{ t('poison.new') }}
      </button>
    </template>
    <div class="rows">
      <div v-for="poison in allPoisons()" :key="poison.id" class="row" role="group" :aria-label="poison.name">
        <div class="grow">
          <p>
            <b>{{ poison.name }}</b>
            · {{ t(`poison.${poison.kind}`) }} · {{ t('poison.strength') }} {{ poison.strength }} ·
            {{ onsetLabel(poison.onset) }}
          </p>
          <p v-for="side in ['failed', 'passed'] as const" :key="side" class="small">
            {{ t(`poison.${side}`) }}: {{ poisonOutcomeLabel(useRules().rulebook, poison[side], poison.duration) }}
          </p>
          <p class="small muted">{{ complexityLabel(poison) }}, {{ levelLabel(poison) }}</p>
        </div>
        <template v-if="isOwn(poison)">
          <IconButton :icon="Pencil" :label="t('poison.edit', { name: poison.name })" @click="showPoisonForm(poison)" />
          <IconButton :icon="Trash2" :label="t('app.remove', { name: poison.name })" @click="removePoison(poison)" />
        </template>
        <span v-else class="chip">{{ t('poison.ofBook') }}</span>
        <IconButton :icon="Copy" :label="t('poison.copy', { name: poison.name })" @click="copy(poison)" />
        <button type="button" class="button" @click="setUpBrewing(poison)">{{ t('poison.brew') }}</button>
        <button type="button" class="button" @click="showDose(poison.id)">{{ t('poison.giveShort') }}</button>
      </div>
    </div>
  </SectionCard>
</template>
