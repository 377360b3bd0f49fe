<script setup lang="ts">
// A character's effects. They wrap, and are never cut.
import { Plus } from '@lucide/vue'
import type { CharacterContext } from '@shared/game/character/knowledge'
import { withoutEffects } from '@shared/game/effects/effects'
import { withEffectEdited } from '@shared/game/effects/giving'
import type { Effect } from '@shared/game/effects/schema'
import { t } from '../locales/index'
import type { CharacterRecipe } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { showEffects } from './actions'
import EffectTag from './EffectTag.vue'
import { changeOfEffects } from './giving'

/** With `adds`, a button after the tags gives one more. */
const { owner } = defineProps<{ owner: CharacterContext; adds?: boolean }>()
const emit = defineEmits<{ change: [change: CharacterRecipe] }>()

const edit = (uid: string, edits: Partial<Effect>): void =>
  emit(
    'change',
    changeOfEffects(owner.rules, (now) => withEffectEdited(now, uid, edits)),
  )
const remove = (uid: string): void =>
  emit(
    'change',
    changeOfEffects(owner.rules, ({ character }) => withoutEffects(character, (held) => held.uid === uid)),
  )
</script>

<template>
  <ul
    v-if="adds || owner.character.effects.length > 0"
    class="effect-tags"
    :aria-label="t('effects.of', { name: displayName(owner.character) })"
  >
    <li v-for="effect in owner.character.effects" :key="effect.uid">
      <EffectTag
        :owner="owner"
        :effect="effect"
        @edit="edit(effect.uid ?? '', $event)"
        @remove="remove(effect.uid ?? '')"
      />
    </li>
    <li v-if="adds">
      <button
        type="button"
        class="chip add"
        :title="t('effects.addTo', { name: displayName(owner.character) })"
        @click="showEffects([owner.character.id])"
      >
        <Plus />
        {{ t('effects.add') }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
.effect-tags {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem 0.25rem;
  min-width: 0;
}

li {
  display: flex;
  max-width: 100%;
}

.add {
  border: 1px solid var(--line);
  background: none;
  color: var(--accent);
  font-weight: 600;
}

.add:hover {
  border-color: var(--accent);
}
</style>
