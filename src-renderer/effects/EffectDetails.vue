<script setup lang="ts">
// What a tag opens.
import { computed } from 'vue'
import type { CharacterContext } from '@shared/game/character/knowledge'
import { isUnknownStatus, statusOf } from '@shared/game/effects/effects'
import { effectSources } from '@shared/game/effects/resolve'
import type { Effect } from '@shared/game/effects/schema'
import { isSeat } from '../app/bridge'
import { say, t } from '../locales/index'
import BookButton from '../lookup/BookButton.vue'
import ChangeFields from './ChangeFields.vue'
import EffectFields from './EffectFields.vue'
import { effectLines, effectTitle } from './labels'

const { owner, effect } = defineProps<{ owner: CharacterContext; effect: Effect }>()
const emit = defineEmits<{ edit: [edits: Partial<Effect>]; remove: [] }>()

const status = computed(() => statusOf(owner.rules, effect))
const isOutranked = computed(
  () => !isUnknownStatus(owner.rules, effect) && !effectSources(owner).some((source) => source.effect === effect),
)
</script>

<template>
  <div>
    <p class="caption">{{ t(`effects.${effect.kind}`) }}</p>
    <h2>{{ effectTitle(owner.rules, effect) }}</h2>
  </div>
  <ul>
    <li v-for="line in effectLines(owner, effect)" :key="line">
      <b>{{ line }}</b>
    </li>
    <li v-if="isOutranked">{{ t('effects.outranked') }}</li>
    <li v-if="status" class="small muted">{{ say(status.description) }}</li>
  </ul>
  <ChangeFields
    v-if="effect.kind === 'own' && !isSeat"
    :rules="owner.rules"
    :model-value="effect.changes ?? []"
    @update:model-value="emit('edit', { changes: $event })"
  />
  <EffectFields v-if="!isSeat" :rules="owner.rules" :effect="effect" @edit="emit('edit', $event)" />
  <div v-if="!isSeat" class="row">
    <button type="button" class="button" @click="emit('remove')">{{ t('effects.remove') }}</button>
    <span class="grow" />
    <BookButton v-if="status" :id="status.id" kind="status" />
  </div>
</template>
