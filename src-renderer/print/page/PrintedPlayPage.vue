<script setup lang="ts">
import { computed } from 'vue'
import { rangedWeapons, type Sheet } from '@shared/game/sheet'
import { decimal, t } from '../../locales/index'
import BoxRow from './BoxRow.vue'
import { subtitleOf } from '../../sheet/character-labels'
import { armourLabel, piecesLabel } from '../../sheet/gear/armour-labels'
import { joined } from '../../ui/joined'
import { armourBoxes, attributeBoxes, valueBoxes } from './figures'
import PencilRoom from './PencilRoom.vue'
import PrintedEffects from './PrintedEffects.vue'
import RangedBlock from './RangedBlock.vue'
import SheetTitle from './SheetTitle.vue'
import { shieldLabel } from './shield'
import { meleeHeadings, meleeRows } from './weapon-rows'
import WeaponTable from './WeaponTable.vue'
import WoundBoxes from './WoundBoxes.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const character = computed(() => sheet.character)
const edition = computed(() => sheet.rules.edition)
const melee = computed(() => meleeRows(sheet))
const ranged = computed(() => rangedWeapons(sheet.weapons))

const protection = computed(() => {
  const { armour } = character.value
  return joined(
    [
      armour &&
        joined(
          [
            armourLabel(edition.value, armour),
            piecesLabel(armour),
            sheet.armour?.price && `${t('combat.price')}: ${decimal(sheet.armour.price.total)}×`,
            !armour.worn && t('combat.notWorn'),
          ],
          '; ',
        ),
      shieldLabel(sheet),
    ],
    '. ',
  )
})
</script>

<template>
  <section class="play">
    <SheetTitle :edition="edition.id" :szilank="character.szilank">
      <h1>{{ character.name || t('roster.nameless') }}</h1>
      <p>{{ joined([subtitleOf(character), character.party], ' · ') }}</p>
      <p class="small">
        {{
          t('print.points', {
            kp: sheet.budgets.kp.left,
            total: sheet.budgets.kp.total.total,
            te: character.hm.te,
            ve: character.hm.ve,
            cm: character.cm,
          })
        }}
      </p>
    </SheetTitle>
    <BoxRow :boxes="attributeBoxes(sheet)" />
    <h2>{{ t('print.values') }}</h2>
    <BoxRow :boxes="valueBoxes(edition, sheet)" />
    <div v-if="melee.length > 0">
      <h2>{{ t('print.melee') }}</h2>
      <WeaponTable :title="t('shot.weapon')" v-bind="meleeHeadings(edition)" :rows="melee" />
    </div>
    <div v-if="ranged.length > 0">
      <h2>{{ t('print.ranged') }}</h2>
      <RangedBlock v-for="(values, index) in ranged" :key="index" :shooter="{ ...sheet, values }" />
    </div>
    <div v-if="protection || sheet.sfe" class="whole">
      <h2>{{ t('print.protection') }}</h2>
      <BoxRow v-if="sheet.armour || sheet.sfe" :boxes="armourBoxes(edition, sheet)" />
      <p class="protection">{{ protection }}</p>
    </div>
    <div class="whole">
      <h2>{{ t('sheet.life') }}: {{ sheet.life.ep.total }} ÉP</h2>
      <WoundBoxes :edition="edition" :sheet="sheet" />
    </div>
    <div v-if="character.effects.length > 0">
      <h2>{{ t('effects.title') }}</h2>
      <PrintedEffects :sheet="sheet" explained />
    </div>
    <PencilRoom />
  </section>
</template>

<style scoped>
.protection {
  margin-top: 1mm;
}
</style>
