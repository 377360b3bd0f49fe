<script setup lang="ts">
// The situations of the whole encounter and of each side.
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { byName } from '@shared/core/names'
import type { FightEntry } from '@shared/game/fight/catalog/entry'
import type { ActiveEntry } from '@shared/game/fight/schema'
import {
  endSharedSituation,
  isShareable,
  shareSituation,
  type SituationScope,
} from '@shared/game/fight/turns/shared-situations'
import { t } from '../../locales/index'
import RuleName from '../../lookup/RuleName.vue'
import ActionMenu from '../../ui/ActionMenu.vue'
import type { MenuItem } from '../../ui/menu'
import NumberField from '../../ui/NumberField.vue'
import { useFight } from '../fight'

interface Group {
  scope: SituationScope
  name: string
  held: { entry: FightEntry; grade?: number }[]
}

const fight = useFight()
const catalog = computed(() => fight.context.rules.edition.fights.conditions)

const groupOf = (scope: SituationScope, name: string, conditions: ActiveEntry[] = []): Group => ({
  scope,
  name,
  held: conditions.flatMap(({ id, grade }) => {
    const entry = catalog.value.get(id)
    return entry ? [{ entry, grade }] : []
  }),
})
/** An ended fight's numbers still have them in, so they stay in sight. */
const isOver = computed(() => fight.encounter?.phase === 'ended')
const groups = computed(() =>
  [
    groupOf('everyone', t('selection.everyone'), fight.encounter?.conditions),
    ...(fight.encounter?.sides ?? []).map(({ name, conditions }, side) => groupOf(side, name, conditions)),
  ].filter(({ held }) => !isOver.value || held.length > 0),
)

const give = ({ scope, name }: Group, entry: FightEntry, grade?: number): void =>
  fight.act((now) => shareSituation(fight.context, now, scope, { id: entry.id, grade }), `${name}: ${entry.name}`)
const end = ({ scope, name }: Group, entry: FightEntry): void =>
  fight.act(
    (now) => endSharedSituation(fight.context, now, scope, entry.id),
    `${name}: ${t('fight.drop', { name: entry.name })}`,
  )

function menuOf(group: Group): MenuItem[][] {
  const entries = catalog.value.all.filter(isShareable).sort(byName)
  return [entries.filter(({ frequent }) => frequent), entries.filter(({ frequent }) => !frequent)].map((some) =>
    some.map((entry) => ({ label: entry.name, run: () => give(group, entry) })),
  )
}
</script>

<template>
  <section v-if="groups.length > 0" class="shared-situations" :aria-label="t('selection.situations')">
    <span class="caption">{{ t('selection.situation') }}</span>
    <div v-for="group in groups" :key="group.scope" role="group" :aria-label="group.name">
      <span v-if="isOver" class="small muted">{{ group.name }}</span>
      <ActionMenu v-else v-slot="trigger" :groups="() => menuOf(group)">
        <button
          type="button"
          class="chip add"
          :aria-label="t('selection.situationFor', { name: group.name })"
          v-bind="trigger"
        >
          <Plus />
          {{ group.name }}
        </button>
      </ActionMenu>
      <span v-for="{ entry, grade } in group.held" :key="entry.id" class="chip held" :class="{ over: isOver }">
        <RuleName :id="entry.id" kind="situation">{{ entry.name }}</RuleName>
        <template v-if="isOver">{{ entry.grades && grade !== undefined ? `&nbsp;(${grade})` : '' }}</template>
        <NumberField
          v-else-if="entry.grades && grade !== undefined"
          bare
          :model-value="grade"
          :label="t('fight.gradeOf', { name: entry.name })"
          :scale="entry.grades"
          @update:model-value="give(group, entry, $event)"
        />
        <button
          v-if="!isOver"
          type="button"
          class="end"
          :aria-label="t('fight.drop', { name: entry.name })"
          @click="end(group, entry)"
        >
          <X />
        </button>
      </span>
    </div>
  </section>
</template>

<style scoped>
.shared-situations,
[role='group'] {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.25rem;
  min-width: 0;
}

.shared-situations {
  flex: none;
  column-gap: 0.6rem;
}

.chip {
  min-height: 24px;
}

.add {
  border: 1px solid var(--line);
  background: var(--surface);
  color: var(--accent);
  font-weight: 600;
}

.add:hover {
  border-color: var(--accent);
}

.held:not(.over) {
  padding-right: 0;
}

.held {
  gap: 0;
  background: var(--accent-wash);
  font-weight: 600;
}

.end {
  display: grid;
  place-items: center;
  width: 24px;
  height: 24px;
}

.end:hover {
  color: var(--danger);
}
</style>
