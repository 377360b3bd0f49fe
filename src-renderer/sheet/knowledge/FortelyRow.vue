<script setup lang="ts">
import { Gift, X } from '@lucide/vue'
import { computed } from 'vue'
import { fullName } from '@shared/core/names'
import { customFortelyGroups } from '@shared/game/catalog/custom'
import { LANGUAGE } from '@shared/game/character/kp'
import type { FortelyEntry } from '@shared/game/character/schema'
import { fortelyOf, linksOfFortely } from '@shared/game/rulebook'
import { SCALES } from '@shared/game/scales'
import { isPricedByKm } from '@shared/live-table/set-by-km'
import { isSeat } from '../../app/bridge'
import { t } from '../../locales/index'
import RuleName from '../../lookup/RuleName.vue'
import IconButton from '../../ui/IconButton.vue'
import LinkBadge from '../../ui/LinkBadge.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import TickBox from '../../ui/TickBox.vue'
import FieldProblems from '../FieldProblems.vue'
import { useSheet } from '../open-sheet'
import PriceTag from './PriceTag.vue'
import { effectOf } from './purchase-labels'
import type { KnowledgeRow } from './rows'

const { entry, index } = defineProps<KnowledgeRow<FortelyEntry>>()
const { rules, amend, remove, problemsAt, waivedAt } = useSheet()
const set = (changes: Partial<FortelyEntry>): void => amend('fortelyok', index, changes)

const fortely = computed(() => fortelyOf(rules.value, entry))
const field = computed(() => `fortelyok.${index}`)
const hasProblems = computed(() => problemsAt(field.value).length > 0)
const name = computed(() => fullName({ name: fortely.value.name, subject: entry.subject }))
const isKiemelt = computed(() => fortely.value.group === 'kiemelt')
/** The kiemelt ones with a subject speak for themselves. */
const isPlace = computed(() => isKiemelt.value && fortely.value.repeatable && entry.id !== LANGUAGE)
/** A player can only look at what the KM gave. */
const isFixed = computed(() => isSeat && entry.gift === true)
const stays = computed(() => isFixed.value || (isSeat && isPricedByKm(rules.value, 'fortelyok', entry)))
const takesSubject = computed(() => fortely.value.repeatable && !isFixed.value)
const links = computed(() => (isKiemelt.value ? [] : linksOfFortely(rules.value, entry.id)))
</script>

<template>
  <li :data-field="field">
    <div class="row line">
      <b :class="{ grow: !takesSubject }">
        <RuleName :id="entry.id" kind="fortely" :fok="entry.fok">
          {{ takesSubject ? fortely.name : name }}
        </RuleName>
      </b>
      <TextField
        v-if="takesSubject"
        bare
        class="grow subject"
        :model-value="entry.subject"
        :label="t('sheet.subjectOf', { name: fortely.name })"
        :placeholder="t('sheet.subject')"
        :suggestions="rules.subjects[entry.id]?.map(({ name }) => name)"
        @update:model-value="set({ subject: $event || undefined })"
      />
      <span v-if="isFixed" class="amount">{{ t('game.fokN', { fok: entry.fok }) }}</span>
      <NumberField
        v-else
        bare
        class="amount"
        :model-value="entry.fok"
        :label="t('sheet.fokOf', { name })"
        :scale="SCALES.fok"
        :warn="hasProblems"
        :waived="waivedAt(field).length > 0"
        data-control="value"
        @update:model-value="set({ fok: $event })"
      />
      <span class="small muted most">/ {{ fortely.foks.length }}</span>
      <PriceTag v-if="purchase" :purchase="purchase" />
      <IconButton
        v-if="!isSeat"
        :icon="Gift"
        :label="t('sheet.giftOf', { name })"
        :aria-pressed="entry.gift === true"
        @click="set({ gift: entry.gift ? undefined : true })"
      />
      <IconButton v-if="!stays" :icon="X" :label="t('app.remove', { name })" @click="remove('fortelyok', index)" />
    </div>
    <p v-if="!isPlace && links.length > 0" class="links small muted">
      <span v-for="{ skill, kind } in links" :key="skill">
        <LinkBadge short :kind="kind" />
        <RuleName :id="skill" kind="skill">{{ rules.skills.get(skill)?.name }}</RuleName>
      </span>
    </p>
    <p v-if="!isPlace" class="row wrap small muted">
      <span>{{ effectOf(fortely, entry.fok) }}</span>
      <TickBox
        v-if="entry.id === LANGUAGE && !isFixed"
        :model-value="entry.native"
        :label="t('sheet.native')"
        @update:model-value="set({ native: $event || undefined })"
      />
      <SelectField
        v-if="!rules.fortelyok.get(entry.id) && !isSeat"
        :model-value="fortely.group"
        :label="t('sheet.pricedAs')"
        :options="optionsOf(customFortelyGroups(rules.edition), (group) => t(`game.${group}`))"
        @update:model-value="set({ category: $event })"
      />
    </p>
    <p v-if="isFixed && entry.note" class="small">{{ entry.note }}</p>
    <TextField
      v-else-if="entry.note !== undefined && !isFixed"
      bare
      :model-value="entry.note"
      :label="t('sheet.noteOn', { name })"
      @update:model-value="set({ note: $event })"
    />
    <FieldProblems :field="field" />
  </li>
</template>

<style scoped>
.line {
  gap: 0.35rem;
}

.line > span {
  white-space: nowrap;
}

[aria-pressed='true'].button {
  background: var(--accent);
  color: var(--on-accent);
}
</style>

<style scoped src="./narrow-row.css"></style>
