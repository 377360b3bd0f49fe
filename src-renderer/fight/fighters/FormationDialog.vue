<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { formUp } from '@shared/game/fight/turns/roster'
import { rollInitiative } from '@shared/game/fight/turns/initiative'
import type { FighterId } from '@shared/game/fight/schema'
import { t } from '../../locales/index'
import { rollDie } from '../../table/dice/roll'
import ModalDialog from '../../ui/ModalDialog.vue'
import TextField from '../../ui/TextField.vue'
import TickBox from '../../ui/TickBox.vue'
import { useFight } from '../fight'

const emit = defineEmits<{ close: [] }>()
const fight = useFight()

const name = shallowRef(t('fight.formation'))
const members = shallowRef<FighterId[]>([])
const side = computed(() => fight.rowOf(members.value[0])?.state.side)
const candidates = computed(() =>
  fight.rows.filter(({ isUp, heads, state }) => isUp && !heads && state.side === (side.value ?? state.side)),
)
const isEnough = computed(() => members.value.length >= (fight.context.rules.edition.fights.formations?.heads.min ?? 0))

function tick(id: FighterId, isIn: boolean): void {
  members.value = isIn ? [...members.value, id] : members.value.filter((other) => other !== id)
}

function form(): void {
  fight.act((now) => {
    const formed = formUp(fight.context, now, members.value, name.value.trim())
    return fight.isRunning ? rollInitiative(fight.context, formed, rollDie) : formed
  }, t('fight.formUp'))
  emit('close')
}
</script>

<template>
  <ModalDialog
    :title="t('fight.formation')"
    :confirm="t('fight.formUp')"
    :disabled="!isEnough || !name.trim()"
    @confirm="form"
    @close="emit('close')"
  >
    <TextField v-model="name" :label="t('sheet.name')" />
    <div class="fields">
      <TickBox
        v-for="row in candidates"
        :key="row.id"
        :model-value="members.includes(row.id)"
        :label="row.name"
        @update:model-value="tick(row.id, $event)"
      />
    </div>
  </ModalDialog>
</template>
