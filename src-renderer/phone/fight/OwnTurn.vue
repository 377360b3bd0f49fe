<script setup lang="ts">
// The player's turn: what with, at whom, and the die.
import { computed, shallowRef, watch } from 'vue'
import { SPELL, rangedAt } from '@shared/game/fight/state/fight-state'
import { knownSpells } from '@shared/game/magic/known-spells'
import type { Sheet } from '@shared/game/sheet'
import type { SeenFighter } from '@shared/live-table/view-types'
import type { SeatAttack, SeatTurn } from '@shared/live-table/view/turn-types'
import { t } from '../../locales/index'
import { spellOptions } from '../../magic/spell-options'
import { nameLabel } from '../../seen/labels'
import PlaySection from '../../sheet/play/PlaySection.vue'
import SelectField from '../../ui/SelectField.vue'
import { fighterWithId, nameOfFighter, sendFightCommand } from './moves'
import OwnBlow from './OwnBlow.vue'
import OwnSetup from './OwnSetup.vue'
import OwnShot from './OwnShot.vue'
import OwnSpell from './OwnSpell.vue'
import TargetList from './TargetList.vue'

const { sheet, attack, setup } = defineProps<{
  sheet: Sheet
  attack: SeatAttack
  setup: NonNullable<SeatTurn['setup']>
}>()

const spells = computed(() => knownSpells(sheet))
const spellKey = shallowRef<string>()
const spell = computed(() => spells.value.find(({ key }) => key === spellKey.value))
const drawn = computed(() => rangedAt(sheet, setup.weapon))

const picked = shallowRef<string>()
watch(
  () => attack.kmsTarget,
  (id) => id && (picked.value = id),
)
/** One who was picked and has gone is not replaced unasked. */
const target = computed(() => attack.targets.find(({ id }) => id === (picked.value ?? attack.suggested)))
const fighters = computed(() => attack.targets.flatMap(({ id }) => fighterWithId(id) ?? []))
const isStandingFoe = ({ camp, condition }: SeenFighter): boolean => camp === 'foe' && condition !== 'down'
const ally = computed(() => fighters.value.find(({ id, camp }) => id === target.value?.id && camp === 'friend'))
</script>

<template>
  <PlaySection :title="t('phone.yourTurn')">
    <template #aside>
      <span class="caption">
        {{ attack.isCleaving ? t('fight.cleave') : t('fight.nth', { nth: attack.nth, attacks: attack.attacks }) }}
      </span>
    </template>
    <SelectField
      v-if="spells.length > 0"
      v-model="spellKey"
      :label="t('magic.spell')"
      :options="spellOptions(spells)"
    />
    <OwnSpell v-if="spell" :key="spell.key" :sheet="sheet" :spell="spell" :attack="attack" />
    <template v-else>
      <OwnSetup :sheet="sheet" :setup="setup" />
      <p v-if="setup.weapon === SPELL" class="muted">{{ t('turn.chooseSpell') }}</p>
      <p v-else-if="fighters.length === 0" class="muted">{{ t('fight.noTarget') }}</p>
      <template v-else>
        <TargetList
          :model-value="target ? [target.id] : []"
          :fighters="fighters"
          :is-likely="isStandingFoe"
          @update:model-value="picked = $event[0]"
        />
        <p v-if="ally" class="banner danger small">{{ t('fight.atAlly', { name: nameLabel(ally) }) }}</p>
        <p v-if="attack.kmsTarget && attack.kmsTarget !== target?.id" class="banner small">
          {{ t('turn.kmsTarget', { name: nameOfFighter(attack.kmsTarget) ?? '' }) }}
        </p>
        <OwnShot v-if="target && drawn" :sheet="sheet" :drawn="drawn" :target="target" :terms="attack.ceTerms ?? []" />
        <OwnBlow v-else-if="target && attack.blow" :blow="attack.blow" :target="target" />
      </template>
    </template>
    <div class="row passes">
      <button type="button" class="button" @click="sendFightCommand({ kind: 'pass' })">{{ t('turn.pass') }}</button>
      <button
        v-if="attack.nth < attack.attacks"
        type="button"
        class="button"
        @click="sendFightCommand({ kind: 'pass', all: true })"
      >
        {{ t('turn.passAll') }}
      </button>
    </div>
  </PlaySection>
</template>

<style scoped>
.passes {
  margin-top: 0.5rem;
}

.passes > * {
  flex: 1;
  white-space: normal;
}
</style>
