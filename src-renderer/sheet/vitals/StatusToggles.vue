<script setup lang="ts">
// The statuses that come up often, each on or off with one click. Its tag sets its grade and its end.
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { byName } from '@shared/core/names'
import type { CharacterContext } from '@shared/game/character/knowledge'
import { withStatusSet } from '@shared/game/effects/giving'
import { changeOfEffects } from '../../effects/giving'
import { say, t } from '../../locales/index'
import type { CharacterRecipe } from '../../roster/characters'

const { owner } = defineProps<{ owner: CharacterContext }>()
const emit = defineEmits<{ change: [change: CharacterRecipe] }>()

const statuses = computed(() =>
  owner.rules.edition.statuses.all
    .filter(({ frequent }) => frequent)
    .sort(byName)
    .map((status) => {
      const held = owner.character.effects.findLast(({ kind, id }) => kind === 'status' && id === status.id)
      return { ...status, isOn: !!held, gradeName: status.gradeNames?.[(held?.grade ?? 1) - 1] }
    }),
)

const set = (id: string, isOn: boolean): void =>
  emit(
    'change',
    changeOfEffects(owner.rules, (now) => withStatusSet(now, id, isOn)),
  )
</script>

<template>
  <div class="toggles" role="group" :aria-label="t('harm.statuses')">
    <button
      v-for="{ id, name, description, isOn, gradeName } in statuses"
      :key="id"
      type="button"
      class="button compact"
      :title="say(description)"
      :aria-pressed="isOn"
      @click="set(id, !isOn)"
    >
      <span class="mark"><Check v-if="isOn" /></span>
      <span>
        {{ name }}
        <small v-if="gradeName" class="muted">{{ gradeName }}</small>
      </span>
    </button>
  </div>
</template>

<style scoped>
.toggles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
  grid-auto-rows: 1fr;
  gap: 0.3rem;
  margin-bottom: 0.25rem;
}

small {
  display: block;
  font-weight: 400;
}

.button {
  justify-content: flex-start;
  border-color: var(--line);
  font-weight: 400;
  padding-block: 0.2rem;
  line-height: 1.1;
  white-space: normal;
}

.button[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
  font-weight: 600;
}

.mark {
  display: grid;
  flex: none;
  place-items: center;
  width: 1rem;
  height: 1rem;
  border: 1px solid var(--edge);
  border-radius: 3px;
}

[aria-pressed='true'] .mark {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}

.mark svg {
  width: 0.75rem;
  height: 0.75rem;
}
</style>
