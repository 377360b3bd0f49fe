<script setup lang="ts">
// What a mage's written spell does.
import { computed } from 'vue'
import { entriesOf } from '@shared/core/keys'
import type { OwnSpell } from '@shared/game/character/schema'
import type { Rulebook } from '@shared/game/rulebook'
import { SCALES } from '@shared/game/scales'
import ChangeFields from '../effects/ChangeFields.vue'
import EndField from '../effects/EndField.vue'
import { signed, t } from '../locales/index'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TickBox from '../ui/TickBox.vue'

const { rules, spell } = defineProps<{ rules: Rulebook; spell: OwnSpell }>()
const emit = defineEmits<{ change: [changes: Partial<OwnSpell>] }>()

const forms = computed(() =>
  entriesOf(rules.edition.casting.aiming?.forms ?? {}).map(([value, { name, ce }]) => ({
    value,
    label: name,
    hint: ce === 0 ? undefined : `CÉ ${signed(ce)}`,
  })),
)
const statuses = computed(() => [
  { value: undefined, label: t('magic.ownEffect') },
  ...rules.edition.statuses.all.filter(({ derived }) => !derived).map(({ id, name }) => ({ value: id, label: name })),
])
const status = computed(() => rules.edition.statuses.get(spell.effect?.status ?? ''))

const setEffect = (changes: NonNullable<OwnSpell['effect']>): void =>
  emit('change', { effect: { ...spell.effect, ...changes } })

function setStatus(id?: string): void {
  const { grades, subjects } = rules.edition.statuses.get(id ?? '') ?? {}
  setEffect({ status: id, grade: grades?.min, subject: subjects?.[0], changes: undefined })
}
</script>

<template>
  <div class="row wrap bottom">
    <TickBox
      :label="t('magic.damage')"
      :model-value="!!spell.damage"
      @update:model-value="emit('change', { damage: $event ? { sp: 0 } : undefined })"
    />
    <TickBox
      :label="t('magic.healing')"
      :model-value="!!spell.healing"
      @update:model-value="emit('change', { healing: $event ? { ep: 1, fp: 0 } : undefined })"
    />
    <TickBox
      :label="t('magic.effect')"
      :model-value="!!spell.effect"
      @update:model-value="emit('change', { effect: $event ? { rounds: 1 } : undefined })"
    />
    <SelectField
      v-if="forms.length > 0"
      :label="t('magic.aimed')"
      :options="[{ value: undefined, label: t('magic.none') }, ...forms]"
      :model-value="spell.aimed"
      @update:model-value="emit('change', { aimed: $event })"
    />
    <template v-if="spell.damage">
      <NumberField
        :label="t('magic.moreSp')"
        :scale="SCALES.weaponValue"
        :model-value="spell.damage.sp"
        @update:model-value="emit('change', { damage: { ...spell.damage, sp: $event } })"
      />
      <TickBox
        :label="t('magic.fire')"
        :model-value="spell.damage.fire"
        @update:model-value="emit('change', { damage: { ...spell.damage, fire: $event || undefined } })"
      />
    </template>
    <template v-if="spell.healing">
      <NumberField
        v-for="box in ['ep', 'fp'] as const"
        :key="box"
        :label="t(`magic.${box}Healed`)"
        :scale="SCALES.wounds"
        :model-value="spell.healing[box]"
        @update:model-value="emit('change', { healing: { ...spell.healing, [box]: $event } })"
      />
    </template>
  </div>
  <template v-if="spell.effect">
    <div class="row wrap bottom">
      <SelectField
        :label="t('magic.leaves')"
        :options="statuses"
        :model-value="status?.id"
        @update:model-value="setStatus"
      />
      <NumberField
        v-if="status?.grades"
        :label="t('effects.grade')"
        :scale="status.grades"
        :model-value="spell.effect.grade ?? status.grades.min"
        @update:model-value="setEffect({ grade: $event })"
      />
      <SelectField
        v-if="status?.subject && status.subjects"
        :label="t(`effects.${status.subject}`)"
        :options="status.subjects.map((value) => ({ value, label: value }))"
        :model-value="spell.effect.subject"
        @update:model-value="setEffect({ subject: $event })"
      />
      <EndField :end="spell.effect" @change="setEffect" />
    </div>
    <ChangeFields
      v-if="!status"
      :rules="rules"
      :model-value="spell.effect.changes ?? []"
      @update:model-value="setEffect({ changes: $event })"
    />
  </template>
</template>
