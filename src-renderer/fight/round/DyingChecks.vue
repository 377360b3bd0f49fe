<script setup lang="ts">
// The dying whose check is due, one at a time and the JKs first. Each waits here until it is rolled or stabilised.
import { computed } from 'vue'
import { STABILISED } from '@shared/game/effects/status'
import { checkDying, dyingChecksDue } from '@shared/game/fight/turns/dying'
import { addCondition } from '@shared/game/fight/turns/conditions'
import type { Encounter, FighterId } from '@shared/game/fight/schema'
import type { FinishedStep } from '@shared/game/fight/throwing'
import { describeAsk } from '@shared/wording/fights'
import { language, t } from '../../locales/index'
import { commitRoll } from '../../szilank/fight-rolls'
import { rollDie } from '../../table/dice/roll'
import ThrowTray from '../blow/ThrowTray.vue'
import { useFight } from '../fight'

const { only } = defineProps<{ only?: FighterId[] }>()
const fight = useFight()
const due = computed(() =>
  (fight.encounter && fight.isRunning ? dyingChecksDue(fight.context, fight.encounter) : []).filter(
    ({ id }) => only?.includes(id) ?? true,
  ),
)
const njks = computed(() => due.value.filter(({ isNjk }) => isNjk))
const first = computed(() => due.value.find(({ isNjk }) => !isNjk) ?? due.value[0])
const others = computed(() => due.value.filter((each) => each !== first.value).map(({ name }) => name))

const stabilise = (id: FighterId): void => fight.act((now) => addCondition(fight.context, now, id, { id: STABILISED }))

const settle = (id: FighterId, done: FinishedStep): Promise<void> =>
  commitRoll(id, { ...done, move: { kind: 'dying', id } })

function rolledFor(now: Encounter, { id }: { id: FighterId }): Encounter {
  const checked = checkDying(fight.context, now, id, { roll: rollDie })
  return checked.asks ? now : checked.encounter
}

const rollForNjks = (): void => fight.act((now) => njks.value.reduce(rolledFor, now), t('fight.rollForNjks'))
</script>

<template>
  <section v-if="first" class="banner danger stack tight" :aria-label="first.name">
    <b>{{ first.name }}: {{ describeAsk('dying', language) }}</b>
    <div class="row wrap">
      <ThrowTray
        :key="first.id"
        class="grow"
        :step="first.step"
        :subject="`dying/${first.id}`"
        @settled="settle(first.id, $event)"
      />
      <button type="button" class="button" @click="stabilise(first.id)">{{ t('fight.stabilise') }}</button>
    </div>
    <p v-if="others.length > 0" class="row small">
      <span class="grow">{{ t('fight.moreDying', { names: others.join(', ') }) }}</span>
      <button v-if="njks.length > 0" type="button" class="link" @click="rollForNjks">
        {{ t('fight.rollForNjks') }}
      </button>
    </p>
  </section>
</template>
