<script setup lang="ts">
// What is in hand, with the numbers that are played: wounds and lost VÉ counted in.
import { Crosshair, Swords } from '@lucide/vue'
import { computed } from 'vue'
import type { CombatValues } from '@shared/game/table/combat-values'
import { t } from '../../locales/index'
import StatValue from '../../ui/StatValue.vue'
import { joined } from '../../ui/joined'
import { otherBlows } from '../combat/other-blows'
import { useSheet } from '../open-sheet'
import { damageKinds, damageLabel, rangeLabel, reloadLabel } from '../combat/weapon-labels'
import RuleLabel from './RuleLabel.vue'

const { combatValues } = defineProps<{ combatValues: CombatValues }>()
const emit = defineEmits<{ shoot: [index: number]; strike: [] }>()
const { sheet } = useSheet()

const weapons = computed(() => (combatValues.drawn ? [combatValues.drawn] : combatValues.held))
const striking = computed(() => sheet.value.twoWeapons ?? weapons.value[0])
const owner = computed(() => t('play.inHand'))
const note = computed(() => {
  const [only] = weapons.value
  const { twoWeapons } = sheet.value
  if (twoWeapons) return damageKinds(twoWeapons.striker)
  const reload = combatValues.drawn?.reload && `${t('combat.reload')}: ${reloadLabel(combatValues.drawn.reload)}`
  return only && joined([damageKinds(only), otherBlows(only), reload], ' · ')
})
const shoot = (): void =>
  emit(
    'shoot',
    sheet.value.weapons.findIndex((values) => values === combatValues.drawn),
  )
</script>

<template>
  <div class="held stack tight">
    <div class="row">
      <div class="row wrap grow title">
        <h3>
          <template v-for="({ kind, entry, label }, index) in weapons" :key="index">
            {{ index > 0 ? ' + ' : '' }}
            <RuleLabel :id="entry.id" :kind="kind" :name="label" />
          </template>
          <template v-if="weapons.length === 0">{{ t('sheet.keyValues') }}</template>
        </h3>
        <span class="grow small muted note">{{ note }}</span>
      </div>
      <button v-if="combatValues.drawn" type="button" class="button compact primary" @click="shoot">
        <Crosshair />
        {{ t('table.shot') }}
      </button>
      <button v-else type="button" class="button compact primary" @click="emit('strike')">
        <Swords />
        {{ t('fight.attack') }}
      </button>
    </div>
    <div class="figures">
      <StatValue large label="KÉ" :owner="owner" :of="combatValues.ke" />
      <StatValue v-if="combatValues.drawn && combatValues.ce" large label="CÉ" :owner="owner" :of="combatValues.ce" />
      <template v-else>
        <StatValue large label="TÉ" :owner="owner" :of="combatValues.te" />
        <StatValue large label="VÉ" :owner="owner" :of="combatValues.ve" />
      </template>
      <template v-if="striking">
        <StatValue :label="t('game.attacks')" :owner="owner" :of="striking.attacks" />
        <StatValue v-if="striking.sp" label="SP" :owner="owner" :of="striking.sp" :text="damageLabel(striking)" />
      </template>
      <template v-if="combatValues.drawn">
        <StatValue label="Osztó" :owner="owner" :of="combatValues.drawn.oszto" />
        <StatValue
          v-if="combatValues.drawn.range"
          label="Hatótáv"
          :owner="owner"
          :of="combatValues.drawn.range"
          :text="rangeLabel(combatValues.drawn)"
        />
      </template>
    </div>
  </div>
</template>

<style scoped>
.held {
  padding: 0.45rem 0.8rem 0.55rem;
  border: 1px solid var(--accent);
  border-radius: 10px;
  corner-shape: bevel;
  background: var(--surface);
}

h3 {
  font-size: 1.25rem;
}

.row.title {
  row-gap: 0;
}

.button {
  flex: none;
}

.note {
  min-width: fit-content;
}

.figures {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  justify-content: space-between;
  gap: 0.3rem 0.5rem;
}

@container play (width < 34rem) {
  .held {
    padding: 0.6rem 0.9rem 0.7rem;
  }

  .note {
    min-width: 4rem;
  }
}
</style>
