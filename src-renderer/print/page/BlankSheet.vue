<script setup lang="ts">
import type { Edition } from '@shared/game/edition'
import { t } from '../../locales/index'
import BoxRow from './BoxRow.vue'
import { armourBoxes, attributeBoxes, casterBoxes, valueBoxes } from './figures'
import PencilRoom from './PencilRoom.vue'
import RuledTable from './RuledTable.vue'
import SheetTitle from './SheetTitle.vue'
import { meleeHeadings, rangedHeadings } from './weapon-rows'
import WeaponTable from './WeaponTable.vue'
import WoundBoxes from './WoundBoxes.vue'

defineProps<{ edition: Edition }>()
</script>

<template>
  <section class="play">
    <SheetTitle :edition="edition.id" :szilank="0">
      <p class="blank small">{{ t('sheet.name') }}</p>
      <div class="beside">
        <p
          v-for="label in [t('game.race'), t('game.level'), t('sheet.player'), 'KP', 'HM / CM']"
          :key="label"
          class="blank small"
        >
          {{ label }}
        </p>
      </div>
    </SheetTitle>
    <BoxRow :boxes="attributeBoxes()" />
    <h2>{{ t('print.values') }}</h2>
    <BoxRow :boxes="valueBoxes(edition)" />
    <h2>{{ t('print.melee') }}</h2>
    <WeaponTable :title="t('shot.weapon')" v-bind="meleeHeadings(edition)" :rows="[]" :spare="5" />
    <h2>{{ t('print.ranged') }}</h2>
    <WeaponTable :title="t('shot.weapon')" v-bind="rangedHeadings(edition)" :rows="[]" :spare="3" />
    <h2>{{ t('print.protection') }}</h2>
    <BoxRow :boxes="armourBoxes(edition)" />
    <h2>{{ t('sheet.life') }}</h2>
    <WoundBoxes :edition="edition" />
    <PencilRoom />
  </section>
  <div class="beside whole">
    <RuledTable :title="t('game.skills')" :narrow="t('game.level')" :rows="19" />
    <RuledTable :title="t('game.fortelyok')" :narrow="t('print.fok')" :rows="19" />
  </div>
  <div class="beside whole">
    <RuledTable :title="t('print.origins')" :rows="8" />
    <RuledTable :title="t('sheet.gear')" :rows="8" />
  </div>
  <div class="beside whole">
    <div>
      <RuledTable :title="t('magic.spells')" :rows="6" />
      <BoxRow class="caster" :boxes="casterBoxes()" />
    </div>
    <RuledTable :title="t('sheet.notes')" :rows="8" />
  </div>
</template>

<style scoped>
.caster {
  margin-top: 1mm;
}

.blank {
  padding-top: 5mm;
  border-bottom: var(--rule);
}
</style>
