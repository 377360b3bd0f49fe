<script setup lang="ts">
// One character or many. The party is a click away, and anybody else, or a whole scene, is found by typing.
import { computed, onMounted, shallowReactive, watch } from 'vue'
import { isDeepEqual } from '@shared/core/patches'
import { t } from '../locales/index'
import type { PickerOption } from '../ui/options'
import TickBox from '../ui/TickBox.vue'
import TypeAhead from '../ui/TypeAhead.vue'
import { useCharacters } from './characters'
import { displayName } from './display-name'
import { activeFilters, matchesFilter } from './filters'
import { originLabel } from './origin-label'
import { isDead, livingOf, presentJkIds } from './present-jks'
import { useRoster } from './roster'

/** `offered` are listed from the start, in place of the party. */
const { offered } = defineProps<{ label: string; offered?: string[] }>()
const chosen = defineModel<string[]>({ required: true })
const roster = useRoster()
const characters = useCharacters()

/** Whoever was chosen once stays listed, so that nothing moves under the pointer. */
const listedIds = shallowReactive(new Set(offered ?? presentJkIds()))
watch(
  chosen,
  (ids) => {
    for (const id of ids) listedIds.add(id)
    return characters.load([...listedIds])
  },
  { immediate: true },
)
const listed = computed(() => {
  const entries = new Map(roster.entries.filter(({ deleted }) => !deleted).map((entry) => [entry.id, entry]))
  return [...listedIds].flatMap((id) => entries.get(id) ?? [])
})

// The dead are ticked only one by one: never with the party, a group or everyone.
const everyone = computed(() => listed.value.flatMap(({ id }) => (isDead(id) ? [] : [id])))
const isEveryone = computed(() => everyone.value.every((id) => chosen.value.includes(id)))
onMounted(async () => {
  const party = presentJkIds()
  if (!isDeepEqual([...chosen.value], party)) return
  const living = await livingOf(party)
  if (living.length < party.length)
    chosen.value = chosen.value.filter((id) => !party.includes(id) || living.includes(id))
})

function options(): PickerOption<string[]>[] {
  const groups = activeFilters().map(({ value, label }) => {
    // The JKs are in every scene, but who picks a scene here means its NJKs.
    const members = roster.active.filter(
      (entry) => matchesFilter(value, entry) && !(value.startsWith('scene:') && entry.kind === 'jk'),
    )
    return { value: members.map(({ id }) => id), label, tag: String(members.length) }
  })
  return [
    ...roster.active
      .filter(({ id }) => !chosen.value.includes(id))
      .map((entry) => ({
        value: [entry.id],
        label: displayName(entry),
        tag: `${t(`game.${entry.kind}`)} · ${originLabel(entry)}`,
      })),
    ...groups.filter(({ value }) => value.length > 0),
  ]
}

async function add(ids: string[]): Promise<void> {
  const living = await livingOf(ids)
  chosen.value = [...new Set([...chosen.value, ...(ids.length > 1 ? living : ids)])]
}

function tick(id: string, isTicked: boolean): void {
  chosen.value = [...chosen.value.filter((other) => other !== id), ...(isTicked ? [id] : [])]
}
</script>

<template>
  <fieldset class="stack tight">
    <legend class="caption">{{ label }}</legend>
    <div class="row wrap names">
      <TickBox
        v-for="entry in listed"
        :key="entry.id"
        :model-value="chosen.includes(entry.id)"
        :label="displayName(entry)"
        @update:model-value="tick(entry.id, $event)"
      />
    </div>
    <div class="row">
      <TypeAhead class="grow" :label="t('effects.somebodyElse')" :options="options" @pick="add" />
      <button
        v-if="listed.length > 1"
        type="button"
        class="button"
        data-repeats
        @click="chosen = isEveryone ? [] : everyone"
      >
        {{ t(isEveryone ? 'effects.chooseNobody' : 'effects.chooseEveryone') }}
      </button>
    </div>
  </fieldset>
</template>

<style scoped>
.names {
  max-height: 7rem;
  gap: 0 1rem;
  padding-inline: 3px;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
</style>
