<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { fullName } from '@shared/core/names'
import { traditionNamed } from '@shared/game/catalog/catalog'
import { TRADITION, FIRST_SECRET_LEVEL, type OwnedLink } from '@shared/game/character/knowledge'
import type { SkillEntry } from '@shared/game/character/schema'
import { skillOf } from '@shared/game/rulebook'
import { SCALES } from '@shared/game/scales'
import { isPricedByKm } from '@shared/live-table/set-by-km'
import { isSeat } from '../../app/bridge'
import { t } from '../../locales/index'
import RuleName from '../../lookup/RuleName.vue'
import IconButton from '../../ui/IconButton.vue'
import LinkBadge from '../../ui/LinkBadge.vue'
import NumberField from '../../ui/NumberField.vue'
import TextField from '../../ui/TextField.vue'
import TickBox from '../../ui/TickBox.vue'
import FieldProblems from '../FieldProblems.vue'
import { useSheet } from '../open-sheet'
import PriceTag from './PriceTag.vue'
import type { KnowledgeRow } from './rows'

const { entry, index } = defineProps<KnowledgeRow<SkillEntry> & { extensions: OwnedLink[] }>()
const { rules, amend, remove, problemsAt, waivedAt } = useSheet()

const skill = computed(() => skillOf(rules.value, entry))
const field = computed(() => `skills.${index}`)
const hasProblems = computed(() => problemsAt(field.value).length > 0)
const name = computed(() => fullName({ name: skill.value.name, subject: entry.subject }))
const takesSubject = computed(() => skill.value.repeatable && (entry.id !== TRADITION || !entry.subject))
const stays = computed(() => isSeat && isPricedByKm(rules.value, 'skills', entry))
const rule = computed(() => {
  const tradition = entry.id === TRADITION && traditionNamed(rules.value, entry.subject)
  return tradition ? ({ kind: 'tradition', id: tradition.id } as const) : ({ kind: 'skill', id: entry.id } as const)
})
</script>

<template>
  <li :data-field="field">
    <div class="row line">
      <b :class="{ grow: !takesSubject }">
        <RuleName v-bind="rule">{{ takesSubject ? skill.name : name }}</RuleName>
      </b>
      <TextField
        v-if="takesSubject"
        bare
        class="grow subject"
        :model-value="entry.subject"
        :label="t('sheet.subjectOf', { name: skill.name })"
        :placeholder="t('sheet.subject')"
        :suggestions="rules.subjects[entry.id]?.map(({ name }) => name)"
        @update:model-value="amend('skills', index, { subject: $event || undefined })"
      />
      <NumberField
        bare
        class="amount"
        :model-value="entry.level"
        :label="name"
        :scale="SCALES.skill"
        :warn="hasProblems"
        :waived="waivedAt(field).length > 0"
        data-control="value"
        @update:model-value="amend('skills', index, { level: $event })"
      />
      <PriceTag v-if="purchase" :purchase="purchase" />
      <IconButton v-if="!stays" :icon="X" :label="t('app.remove', { name })" @click="remove('skills', index)" />
    </div>
    <p v-if="extensions.length > 0" class="links small muted">
      <span v-for="{ fortely, kind, fok } in extensions" :key="fortely">
        <LinkBadge short :kind="kind" />
        <RuleName :id="fortely" kind="fortely" :fok="fok">
          {{ rules.fortelyok.get(fortely)?.name }}
        </RuleName>
      </span>
    </p>
    <p v-if="!rules.skills.get(entry.id)" class="row small">
      <span class="chip">{{ t('game.custom') }}</span>
      <TickBox
        v-if="!isSeat"
        :model-value="skill.primer"
        :label="t('game.primer')"
        @update:model-value="amend('skills', index, { category: $event ? 'primer' : 'szekunder' })"
      />
    </p>
    <p v-if="entry.level >= FIRST_SECRET_LEVEL" class="small muted">{{ t('sheet.secretLevel') }}</p>
    <FieldProblems :field="field" />
  </li>
</template>

<style scoped src="./narrow-row.css"></style>
