<script setup lang="ts">
// Which fortély extends which skill, from either end.
import { computed, ref } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { byName, matching } from '@shared/core/names'
import type { Fortely, Requirement, Skill } from '@shared/game/catalog/schema'
import { describeRequirements } from '@shared/wording/requirements'
import { useRules } from '../app/rules'
import { language, t } from '../locales/index'
import BookButton from '../lookup/BookButton.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import { joined } from '../ui/joined'
import type { PickerOption } from '../ui/options'
import SectionCard from '../ui/SectionCard.vue'
import TypeAhead from '../ui/TypeAhead.vue'
import LinkRow from './LinkRow.vue'
import { setLink, type Pair } from './links'

type End = keyof Pair
const FIRST: Pair = { skill: 'kvantikum', fortely: 'mechanika' }

const rules = useRules()
const route = useRoute()
const router = useRouter()
const query = ref('')

const end = computed((): End => (route.query.fortely ? 'fortely' : 'skill'))
const otherEnd = computed((): End => (end.value === 'skill' ? 'fortely' : 'skill'))
const indexOf = (side: End): { all: (Skill | Fortely)[]; get(id: string): Skill | Fortely | undefined } =>
  side === 'skill' ? rules.rulebook.skills : rules.rulebook.fortelyok
const selected = computed(
  () => indexOf(end.value).get(String(route.query[end.value])) ?? indexOf(end.value).get(FIRST[end.value]),
)
const show = (side: End, id: string): unknown => router.replace({ query: { [side]: id } })

const optionsAt = (side: End): PickerOption<string>[] =>
  indexOf(side)
    .all.toSorted(byName)
    .map(({ id, name, aliases, group }) => ({
      value: id,
      label: name,
      keywords: [...aliases, t(`game.${group}`)].join(' '),
      tag: t(`game.${group}`),
    }))
const listed = computed(() => matching(optionsAt(end.value), query.value))
const countOf = (id: string): number => rules.rulebook.links.filter((link) => link[end.value] === id).length

/** With the book's links that a house rule has removed, so that they can be put back. */
const rows = computed(() => {
  const pairs = [...rules.rulebook.links, ...rules.bookLinks].filter((link) => link[end.value] === selected.value?.id)
  return [...new Map(pairs.map(({ skill, fortely }) => [`${skill}/${fortely}`, { skill, fortely }])).values()]
    .map((pair) => ({ pair, name: indexOf(otherEnd.value).get(pair[otherEnd.value])?.name ?? '' }))
    .sort(byName)
})
const unlinked = (): PickerOption<string>[] =>
  optionsAt(otherEnd.value).filter(({ value }) => !rows.value.some(({ pair }) => pair[otherEnd.value] === value))
const add = (id: string): void => setLink({ ...FIRST, [end.value]: selected.value?.id, [otherEnd.value]: id }, 'normal')

const steps = computed(() => {
  const entry = selected.value
  const needs = (list: Requirement[]): string | false =>
    list.length > 0 && t('sheet.needs', { needs: describeRequirements(rules.rulebook, list, language.value) })
  if (!entry) return []
  const all =
    'foks' in entry
      ? entry.foks.map(({ needs: list, effect }, index) => [
          t('game.fokN', { fok: index + 1 }),
          joined([effect?.[language.value], needs(list)], '. '),
        ])
      : entry.requirements.map(({ level, needs: list }) => [t('game.levelN', { level }), joined([needs(list)])])
  return all.filter(([, text]) => text)
})
</script>

<template>
  <div class="browser">
    <div class="stack tight index">
      <ChoiceGroup
        bare
        :model-value="end"
        :label="t('rules.direction')"
        :options="[
          { value: 'skill' as End, label: t('game.skills') },
          { value: 'fortely' as End, label: t('game.fortelyok') },
        ]"
        @update:model-value="show($event, FIRST[$event])"
      />
      <input
        v-model="query"
        type="search"
        class="input"
        :aria-label="t('rules.search')"
        :placeholder="t('rules.search')"
      />
      <ul class="card">
        <li v-for="{ value, label } in listed" :key="value">
          <RouterLink
            replace
            class="row"
            :to="{ query: { [end]: value } }"
            :aria-current="value === selected?.id ? 'true' : 'false'"
          >
            <span class="grow">{{ label }}</span>
            <span class="small muted">{{ countOf(value) || '' }}</span>
          </RouterLink>
        </li>
      </ul>
    </div>
    <SectionCard v-if="selected" :title="selected.name" class="entry">
      <template #aside>
        <span class="chip">{{ t(`game.${selected.group}`) }}</span>
      </template>
      <p>{{ selected.description[language] }}</p>
      <p v-for="[step, text] in steps" :key="step" class="small">
        <b>{{ step }}:</b>
        {{ text }}
      </p>
      <p v-if="selected.page"><BookButton :id="selected.id" :kind="end" /></p>
      <h3>{{ t(end === 'skill' ? 'rules.extendedBy' : 'rules.extends') }}</h3>
      <ul class="rows">
        <LinkRow
          v-for="row in rows"
          :key="row.pair[otherEnd]"
          v-bind="row"
          @open="show(otherEnd, row.pair[otherEnd])"
        />
      </ul>
      <TypeAhead
        :label="t(end === 'skill' ? 'rules.linkFortely' : 'rules.linkSkill')"
        :options="unlinked"
        @pick="add"
      />
      <p class="small muted">{{ rules.hint('links') }}</p>
    </SectionCard>
  </div>
</template>

<style scoped>
.page > .browser {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 17rem minmax(0, 56rem);
  gap: 0.75rem;
  min-height: 0;
  margin-bottom: -1rem;
}

.index > * {
  flex: none;
}

.index ul {
  flex: 1;
  padding: 0.3rem 0;
  overflow-y: auto;
}

.index a {
  padding: 0.2rem 0.7rem;
  outline-offset: -2px;
}

.index a:hover,
.index a[aria-current='true'] {
  background: var(--accent-wash);
}

.entry {
  position: relative;
  overflow-y: auto;
}
</style>
