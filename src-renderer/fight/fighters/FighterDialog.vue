<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import { setUpFighter } from '@shared/game/fight/turns/conditions'
import { canBeHurt, harmFighters } from '@shared/game/fight/turns/bulk-changes'
import { overrule, restFighter, type FighterOverrules } from '@shared/game/fight/turns/overrules'
import { bringBack, disband, markFallen, leaveEncounter, moveToSide } from '@shared/game/fight/turns/roster'
import type { Encounter, FighterId } from '@shared/game/fight/schema'
import type { Harm } from '@shared/game/health/damage'
import { SCALES } from '@shared/game/scales'
import UndoButtons from '../../app/UndoButtons.vue'
import { t, type MessageKey } from '../../locales/index'
import { rollDie } from '../../table/dice/roll'
import FoldAway from '../../ui/FoldAway.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import SelectField from '../../ui/SelectField.vue'
import StatValue from '../../ui/StatValue.vue'
import TickBox from '../../ui/TickBox.vue'
import { useFight } from '../fight'
import ForPlayersFields from '../for-players/ForPlayersFields.vue'
import NumberBoxes from '../NumberBoxes.vue'
import InitiativeField from '../round/InitiativeField.vue'
import EffectPicker from './EffectPicker.vue'
import WeaponField from './WeaponField.vue'

const { modifier, wounds } = SCALES
const MARKS = { ep: wounds, fp: wounds, veLoss: wounds }
const MODIFIERS = { ke: modifier, te: modifier, ve: modifier, sp: modifier, attacks: modifier }

const { id } = defineProps<{ id: FighterId }>()
const emit = defineEmits<{ close: [] }>()
const fight = useFight()

const row = computed(() => fight.rowOf(id))
watch(row, (now) => now || emit('close'))
const isHurtable = computed(() => !!fight.encounter && !!row.value && canBeHurt(fight.encounter, row.value.state))
const rulings = computed(() => ({ ...MODIFIERS, ...(isHurtable.value && MARKS), pointsSpent: wounds }))
const sides = computed(() => fight.encounter?.sides.map(({ name }, value) => ({ value, label: name })) ?? [])

function take(label: MessageKey, step: (context: FightContext, now: Encounter, id: FighterId) => Encounter): void {
  fight.act((now) => step(fight.context, now, id), `${row.value?.name}: ${t(label)}`)
}

const suffered = shallowRef<Partial<Harm>>({})
const ruling = shallowRef<FighterOverrules>({})

function mark(): void {
  const done = fight.encounter && harmFighters(fight.context, fight.encounter, [id], suffered.value, { roll: rollDie })
  if (done && !done.asks) fight.commit(done)
  emit('close')
}

function rule(): void {
  fight.act((now) => overrule(fight.context, now, id, ruling.value))
  emit('close')
}

function grantAttack(): void {
  fight.setDraft({ outOfTurn: id })
  emit('close')
}
</script>

<template>
  <ModalDialog
    v-if="row"
    :title="row.name"
    width="38rem"
    :precious="Object.keys({ ...suffered, ...ruling }).length > 0"
    @close="emit('close')"
  >
    <div class="stats">
      <StatValue
        v-for="value in ['ke', 'te', 've'] as const"
        :key="value"
        :label="t(`game.${value}`)"
        :of="row[value]"
      />
      <span class="grow" />
      <RouterLink class="link small" :to="`/character/${row.state.character}`" @click="emit('close')">
        {{ t('fight.openSheet') }}
      </RouterLink>
    </div>
    <EffectPicker :row="row" />
    <div class="row bottom">
      <WeaponField v-if="!row.heads" class="grow" :row="row" />
      <SelectField
        class="grow"
        :model-value="row.state.side"
        :label="t('fight.side')"
        :options="sides"
        @update:model-value="(side) => take('fight.side', (...step) => moveToSide(...step, side))"
      />
    </div>
    <div v-if="fight.isRunning && row.isUp" class="row wrap">
      <span class="caption">{{ t('fight.initiative') }}</span>
      <InitiativeField :row="row" />
      <TickBox
        :model-value="row.state.now.late"
        :label="t('fight.late')"
        @update:model-value="(late) => take('fight.late', (...step) => setUpFighter(...step, { late }))"
      />
    </div>
    <div class="row wrap">
      <template v-if="fight.isRunning && row.isUp">
        <button type="button" class="button compact" @click="grantAttack">{{ t('fight.freeAttack') }}</button>
        <button type="button" class="button compact" @click="take('fight.rest', restFighter)">
          {{ t('fight.rest') }}
        </button>
        <button type="button" class="button compact" @click="take('fight.fall', markFallen)">
          {{ t('fight.fall') }}
        </button>
      </template>
      <button
        v-if="row.state.out || (isHurtable && row.state.wounds.state === 'unconscious')"
        type="button"
        class="button compact"
        @click="take('fight.bringBack', bringBack)"
      >
        {{ t('fight.bringBack') }}
      </button>
      <button v-if="row.heads" type="button" class="button compact" @click="take('fight.disband', disband)">
        {{ t('fight.disband') }}
      </button>
      <button type="button" class="button compact" @click="take('fight.leave', leaveEncounter)">
        {{ t('fight.leave') }}
      </button>
    </div>
    <ForPlayersFields :row="row" />
    <FoldAway v-if="isHurtable" :label="t('fight.harm')">
      <NumberBoxes v-model="suffered" :scales="MARKS" />
      <div>
        <button type="button" class="button" :disabled="Object.keys(suffered).length === 0" @click="mark">
          {{ t('fight.mark') }}
        </button>
      </div>
    </FoldAway>
    <FoldAway :label="t('fight.overrule')">
      <p class="small muted">{{ t('fight.standingHint') }}</p>
      <NumberBoxes
        v-model="ruling"
        :scales="rulings"
        :amounts="{ ...row.state.wounds, pointsSpent: row.state.pointsSpent }"
        :placeholders="{ ...row.state.overrules, ...row.state.wounds, pointsSpent: row.state.pointsSpent }"
      />
      <div>
        <button type="button" class="button" :disabled="Object.keys(ruling).length === 0" @click="rule">
          {{ t('fight.apply') }}
        </button>
      </div>
    </FoldAway>
    <template #actions>
      <UndoButtons spelled :scope="fight.undoScope" />
    </template>
  </ModalDialog>
</template>
