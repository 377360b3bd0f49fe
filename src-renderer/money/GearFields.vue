<script setup lang="ts">
// One piece of treasure, with what can be set on it. The slot ends its row.
import { computed } from 'vue'
import { keysOf } from '@shared/core/keys'
import { PIECES } from '@shared/game/catalog/armoury'
import { ITEM_SIZES } from '@shared/game/catalog/vocabulary'
import type { Gear } from '@shared/game/money/gear'
import { SCALES } from '@shared/game/scales'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import TickBox from '../ui/TickBox.vue'
import { gearKindLabel, gearName } from './labels'
import WeaponSizeField from './WeaponSizeField.vue'

const gear = defineModel<Gear>({ required: true })
const name = computed(() => gearName(useRules().edition, gear.value))

function set(changes: Partial<Gear['entry']>): void {
  gear.value = { ...gear.value, entry: { ...gear.value.entry, ...changes } } as Gear
}

function setPiece(pieces: string[], piece: string, isThere?: boolean): void {
  set({ pieces: keysOf(PIECES).filter((id) => (id === piece ? isThere : pieces.includes(id))) })
}
</script>

<template>
  <li class="stack tight" :aria-label="name">
    <div class="row wrap bottom">
      <p class="name">
        <span class="caption">{{ gearKindLabel(gear) }}</span>
        <b>{{ name }}</b>
      </p>
      <template v-if="gear.kind === 'item'">
        <TextField
          class="note"
          :model-value="gear.entry.note"
          :label="t('evening.note')"
          @update:model-value="set({ note: $event || undefined })"
        />
        <SelectField
          :model-value="gear.entry.size"
          :label="t('creatures.size')"
          :options="optionsOf(ITEM_SIZES, (size) => t(`game.${size}`))"
          @update:model-value="set({ size: $event })"
        />
        <NumberField
          :model-value="gear.entry.count"
          :label="t('evening.count')"
          :scale="{ ...SCALES.count, min: 1 }"
          @update:model-value="set({ count: $event })"
        />
      </template>
      <template v-else-if="gear.kind !== 'shield'">
        <WeaponSizeField
          v-if="gear.kind === 'weapon'"
          :model-value="gear.entry.size"
          @update:model-value="set({ size: $event })"
        />
        <NumberField
          :model-value="gear.entry.quality"
          :label="t('combat.quality')"
          :scale="gear.kind === 'weapon' ? SCALES.weaponQuality : SCALES.armourQuality"
          @update:model-value="set({ quality: $event })"
        />
      </template>
      <slot :name-of-gear="name" />
    </div>
    <div v-if="gear.kind === 'armour'" class="row wrap small">
      <TickBox
        v-for="piece in keysOf(PIECES)"
        :key="piece"
        :model-value="gear.entry.pieces.includes(piece)"
        :label="PIECES[piece].name"
        @update:model-value="setPiece(gear.entry.pieces, piece, $event)"
      />
    </div>
  </li>
</template>

<style scoped>
.name {
  display: grid;
  flex: 1 1 9rem;
  overflow-wrap: anywhere;
}

.note {
  flex: 1 1 7rem;
}
</style>
