<script setup lang="ts">
// The fortélyok that the KM may call for in this check.
import { computed } from 'vue'
import { byName, sameName } from '@shared/core/names'
import type { LinkKind } from '@shared/game/catalog/vocabulary'
import { attributeBonuses } from '@shared/game/checks/attribute-check'
import { linksOfSkill } from '@shared/game/rulebook'
import type { Side } from '@shared/game/table/schema'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import LinkBadge from '../../ui/LinkBadge.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import TickBox from '../../ui/TickBox.vue'
import { useParty } from '../party'
import { knownBy } from '../skill-options'
import { fortelyokInFamilies } from './fortely-families'

/** R10: offered first, but called only if the KM says so. */
const LITERACY = 'irastudo'

const { side } = defineProps<{ side: Side }>()
const emit = defineEmits<{ change: [called: Side['called']] }>()
const rules = useRules()
const party = useParty()

const linked = computed(() => {
  const kinds = new Map<string, LinkKind>(
    side.skill
      ? linksOfSkill(rules.rulebook, side.skill.id).map(({ fortely, kind }) => [fortely, kind])
      : attributeBonuses(rules.rulebook, side.attributes).map(({ fortely }) => [fortely.id, 'bonus']),
  )
  for (const { id, kind } of side.called) if (kind) kinds.set(id, kind)
  return [...kinds]
    .flatMap(([id, kind]) => {
      const fortely = rules.rulebook.fortelyok.get(id)
      return fortely ? [{ ...fortely, kind, call: side.called.find((called) => called.id === id) }] : []
    })
    .sort((first, other) => Number(other.id === LITERACY) - Number(first.id === LITERACY) || byName(first, other))
})
const offered = computed(() => fortelyokInFamilies(linked.value))
const withSubject = computed(() => linked.value.filter(({ call, repeatable }) => call && repeatable))

const subjectsOf = (id: string): string[] =>
  knownBy(party.members, 'fortelyok').flatMap((known) => (known.id === id && known.subject ? [known.subject] : []))
const tick = (id: string, name: string, isOn: boolean): void =>
  emit('change', isOn ? [...side.called, { id, name }] : side.called.filter((called) => called.id !== id))
function choose(members: typeof linked.value, chosenId: string | undefined): void {
  const others = side.called.filter(({ id }) => !members.some((member) => member.id === id))
  emit('change', [...others, ...members.flatMap(({ id, name }) => (id === chosenId ? [{ id, name }] : []))])
}
const setSubject = (id: string, subject: string): void =>
  emit(
    'change',
    side.called.map((called) =>
      called.id === id ? { ...called, subject: sameName(subject, '') ? undefined : subject } : called,
    ),
  )
</script>

<template>
  <fieldset v-if="linked.length > 0">
    <legend class="caption">{{ t('check.called') }}</legend>
    <div class="ticks">
      <TickBox
        v-for="{ id, name, kind, call } in offered.single"
        :key="id"
        :model-value="call !== undefined"
        @update:model-value="tick(id, name, $event)"
      >
        <span class="grow">{{ name }}</span>
        <LinkBadge :kind="kind" />
      </TickBox>
    </div>
    <SelectField
      v-for="[family, members] in offered.families"
      :key="family"
      class="family small"
      :model-value="members.find(({ call }) => call)?.id"
      :label="family"
      :options="[
        { value: undefined, label: t('check.notCalled') },
        ...members.map(({ id, name, kind }) => ({
          value: id,
          label: name.slice(family.length + 2),
          hint: t(`game.${kind}`),
        })),
      ]"
      @update:model-value="choose(members, $event)"
    />
    <p v-if="linked[0]?.id === LITERACY" class="small muted">{{ t('check.literacyHint') }}</p>
    <div class="fields">
      <TextField
        v-for="{ id, name, call } in withSubject"
        :key="id"
        :model-value="call?.subject"
        :label="t('sheet.subjectOf', { name })"
        :placeholder="t('check.anySubject')"
        :suggestions="subjectsOf(id)"
        @update:model-value="setSubject(id, $event)"
      />
    </div>
  </fieldset>
</template>

<style scoped>
legend {
  padding: 0;
}

.ticks {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
  gap: 0 1rem;
  font-size: 0.87rem;
}

.family {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.5rem;
  margin-top: 0.2rem;
}

.ticks .tick {
  min-height: 1.5rem;
}
</style>
