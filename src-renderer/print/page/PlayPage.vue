<script setup lang="ts">
import { computed } from 'vue'
import { rangedWeapons, type Sheet } from '@shared/game/sheet'
import { SHIELDS } from '@shared/k100/catalog/armour'
import { shieldTerm } from '@shared/k100/melee/style'
import { decimal, signed, t } from '../../locales/index'
import { armourLabel, joined, piecesLabel, subtitleOf } from '../../sheet/labels'
import BoxRow from './BoxRow.vue'
import { armourBoxes, attributeBoxes, valueBoxes } from './figures'
import PencilRoom from './PencilRoom.vue'
import RangedBlock from './RangedBlock.vue'
import SheetTitle from './SheetTitle.vue'
import { meleeHeadings, meleeRows } from './weapon-rows'
import WeaponTable from './WeaponTable.vue'
import WoundBoxes from './WoundBoxes.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const character = computed(() => sheet.character)
const melee = computed(() => meleeRows(sheet))
const ranged = computed(() => rangedWeapons(sheet.weapons))

const protection = computed(() => {
  const { armour, shield } = character.value
  const shieldEffects = (['ve', 'te'] as const).map((value) => {
    const term = shieldTerm(character.value, value, false)
    return term && `${t(`game.${value}`)} ${signed(term.amount)}`
  })
  return joined(
    [
      armour &&
        joined(
          [
            armourLabel(armour),
            piecesLabel(armour),
            `${t('combat.price')}: ${decimal(sheet.armour?.price.total ?? 0)}×`,
            !armour.worn && t('combat.notWorn'),
          ],
          '; ',
        ),
      shield &&
        joined([`${SHIELDS[shield.size].name} (${t(`combat.${shield.place}`).toLowerCase()})`, ...shieldEffects]),
    ],
    '. ',
  )
})
</script>

<template>
  <section class="play">
    <SheetTitle :szilank="character.szilank">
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
    <BoxRow :boxes="valueBoxes(sheet)" />
    <div v-if="melee.length > 0">
      <h2>{{ t('print.melee') }}</h2>
      <WeaponTable :title="t('shot.weapon')" v-bind="meleeHeadings()" :rows="melee" />
    </div>
    <div v-if="ranged.length > 0">
      <h2>{{ t('print.ranged') }}</h2>
      <RangedBlock v-for="(values, index) in ranged" :key="index" :character="character" :values="values" />
    </div>
    <div v-if="protection" class="whole">
      <h2>{{ t('print.protection') }}</h2>
      <BoxRow v-if="sheet.armour" :boxes="armourBoxes(sheet)" />
      <p class="protection">{{ protection }}</p>
    </div>
    <div class="whole">
      <h2>{{ t('sheet.life') }}: {{ sheet.life.ep.total }} ÉP</h2>
      <WoundBoxes :sheet="sheet" />
    </div>
    <PencilRoom />
  </section>
</template>

<style scoped>
.protection {
  margin-top: 1mm;
}
</style>
