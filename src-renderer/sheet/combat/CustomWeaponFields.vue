<script setup lang="ts">
// The numbers of a weapon that the book does not have.
import { computed } from 'vue'
import type { Scale } from '@shared/core/scale'
import { RANGED_CATEGORIES } from '@shared/game/catalog/armoury'
import { customMelee, customRanged, rangedCategoryOf } from '@shared/game/catalog/custom'
import { DAMAGE_TYPES, type WeaponKind } from '@shared/game/catalog/vocabulary'
import type { CustomWeapon } from '@shared/game/character/schema'
import { SCALES } from '@shared/game/scales'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'

type Stats = NonNullable<CustomWeapon['stats']>
type Figure = 'ke' | 'te' | 've' | 'ce' | 'sp' | 'atutes' | 'oszto' | 'range' | 'speed' | 'blade'

const SCALE_OF: Partial<Record<Figure, Scale>> = {
  oszto: SCALES.oszto,
  range: SCALES.metres,
  speed: SCALES.speed,
  blade: SCALES.blade,
}
const FIGURES: Record<WeaponKind, Figure[]> = {
  melee: ['ke', 'te', 've', 'sp', 'atutes', 'speed', 'blade'],
  ranged: ['ke', 'ce', 'sp', 'atutes', 'speed', 'oszto', 'range'],
}

const { entry } = defineProps<{ entry: CustomWeapon & { id: string; name: string; kind: WeaponKind } }>()
const emit = defineEmits<{ change: [changes: CustomWeapon] }>()

const rules = useRules()
const weapon = computed(() => (entry.kind === 'ranged' ? customRanged : customMelee)(rules.edition, entry))
const figures = computed((): Partial<Record<Figure, number | null>> => weapon.value)
const harcmodorok = computed(() =>
  optionsOf(rules.rulebook.harcmodorok[entry.kind], (id) => rules.rulebook.skills.get(id)?.name ?? id),
)
const set = (stats: Stats): void => emit('change', { stats: { ...entry.stats, ...stats } })
</script>

<template>
  <div class="row wrap bottom">
    <SelectField
      v-if="entry.kind === 'ranged'"
      :model-value="rangedCategoryOf(entry.category)"
      :label="t('combat.category')"
      :options="optionsOf(RANGED_CATEGORIES, (id) => t(`combat.${id}`))"
      @update:model-value="emit('change', { category: $event })"
    />
    <SelectField
      :model-value="weapon.harcmodor"
      :label="t('game.harcmodor')"
      :options="harcmodorok"
      @update:model-value="set({ harcmodor: $event })"
    />
    <SelectField
      :model-value="weapon.damage[0]"
      :label="t('combat.damage')"
      :options="optionsOf(DAMAGE_TYPES, (id) => t(`game.${id}`))"
      @update:model-value="set({ damage: $event })"
    />
    <NumberField
      v-for="figure in FIGURES[entry.kind].filter((known) => figures[known] !== undefined)"
      :key="figure"
      :model-value="figures[figure] ?? 0"
      :label="t(`game.${figure}`)"
      :scale="SCALE_OF[figure] ?? SCALES.weaponValue"
      :step="figure === 'blade' ? 0.5 : 1"
      @update:model-value="set({ [figure]: $event })"
    />
    <TickBox
      v-if="entry.kind === 'melee'"
      :model-value="weapon.hands === 2"
      :label="t('combat.twoHanded')"
      @update:model-value="set({ twoHanded: $event })"
    />
  </div>
</template>
