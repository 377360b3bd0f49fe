<script setup lang="ts">
import { entriesOf } from '@shared/core/keys'
import { SHIELDS, SHIELD_PLACES } from '@shared/game/catalog/armoury'
import { structureOf } from '@shared/game/melee/armour'
import { sparesOf } from '@shared/game/money/gear'
import { t } from '../../locales/index'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { optionsOf } from '../../ui/options'
import StatValue from '../../ui/StatValue.vue'
import TickBox from '../../ui/TickBox.vue'
import { useSheet } from '../open-sheet'
import { piecesLabel, sfeLabel } from '../gear/armour-labels'
import SpareRow from '../gear/SpareRow.vue'
import { auraLabel } from '../vitals/magic-labels'
import PlaySection from './PlaySection.vue'

defineProps<{ isShieldIdle: boolean }>()
const { character, sheet, rules, edit } = useSheet()
</script>

<template>
  <PlaySection :title="t('play.defence')">
    <template v-if="!character.creature">
      <div v-if="character.armour" class="row">
        <p class="grow">
          <b>{{ character.armour.name || structureOf(rules.edition, character.armour).name }}</b>
          {{ ' ' }}
          <span class="small muted">{{ piecesLabel(character.armour) }}</span>
        </p>
        <TickBox
          :model-value="character.armour.worn"
          :label="t('combat.worn')"
          @update:model-value="edit((draft) => Object.assign(draft.armour ?? {}, { worn: $event }))"
        />
      </div>
      <div v-if="character.shield" class="row">
        <b class="grow">{{ SHIELDS[character.shield.size].name }}</b>
        <ChoiceGroup
          bare
          class="small"
          :model-value="character.shield.place"
          :label="t('combat.shield')"
          :options="optionsOf(SHIELD_PLACES, (place) => t(`combat.${place}`))"
          @update:model-value="edit((draft) => Object.assign(draft.shield ?? {}, { place: $event }))"
        />
      </div>
      <SpareRow v-for="(spare, index) in sparesOf(character)" :key="index" :spare="spare" />
    </template>
    <p v-if="isShieldIdle" class="small danger">{{ t('play.shieldIdle') }}</p>
    <div class="figures">
      <StatValue v-for="[type, sfe] in entriesOf(sheet.sfe ?? {})" :key="type" :label="sfeLabel(type)" :of="sfe" />
      <StatValue
        v-if="sheet.armour && character.armour?.worn"
        :label="t('combat.cover')"
        :of="sheet.armour.cover"
        :text="`${sheet.armour.cover.total}%`"
      />
      <StatValue v-if="sheet.burden.combatMgt.total" :label="t('combat.combatMgt')" :of="sheet.burden.combatMgt" />
      <StatValue
        v-if="sheet.burden.movementMgt.total"
        :label="t('combat.movementMgt')"
        :of="sheet.burden.movementMgt"
      />
      <StatValue :label="auraLabel(sheet.magic)" :of="sheet.magic.aura" />
      <StatValue
        v-if="sheet.magic.resistance.magic"
        :label="t('sheet.magicResistance')"
        :of="sheet.magic.resistance.magic"
      />
      <StatValue with-sign :label="t('sheet.poison')" :of="sheet.magic.poison" />
    </div>
  </PlaySection>
</template>

<style scoped>
.figures {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}

.figures > * {
  flex: 1 0 auto;
  padding: 0.2rem 0.5rem;
  border-radius: 5px;
  background: var(--surface);
}

@container play (width < 34rem) {
  .row {
    flex-wrap: wrap;
  }

  .row > .grow {
    min-width: 6rem;
  }
}
</style>
