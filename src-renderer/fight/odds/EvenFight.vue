<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { splitNumber } from '@shared/core/numbering'
import { withFoeCount } from '@shared/game/fight/odds/even-fight'
import type { Encounter } from '@shared/game/fight/schema'
import { describeFailure } from '@shared/wording/refusals'
import { language, chanceText, t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import SelectField from '../../ui/SelectField.vue'
import { useFight } from '../fight'
import { useSimulation } from './simulation'

/** No longer near enough to even. */
const LOPSIDED = 0.65

const { encounter } = defineProps<{ encounter: Encounter }>()
const characters = useCharacters()

const njks = computed(() =>
  encounter.fighters.filter(
    ({ character, members, within, out }) =>
      !members && !within && !out && characters.getUndeleted(character)?.kind === 'njk',
  ),
)
const kinds = computed(() => {
  const named = njks.value.map(({ character, side, name }) => ({ character, side, name: splitNumber(name).stem }))
  return [...new Map(named.map((kind) => [`${kind.side}/${kind.name}`, kind])).values()]
})
const chosenId = shallowRef<string>()
const chosen = computed(() => kinds.value.find(({ character }) => character === chosenId.value) ?? kinds.value.at(-1))
const { answer, isBusy, ask, stop } = useSimulation(
  () => encounter,
  () => chosen.value,
)

const isOneTooMany = computed(() => answer.value?.even?.count === 1 && answer.value.even.win > LOPSIDED)

function adopt(): void {
  const [{ act, context }, candidate, count] = [useFight(), chosen.value, answer.value?.even?.count]
  if (candidate && count) act((now) => withFoeCount(context, now, candidate, count), `${count} × ${candidate.name}`)
}
</script>

<template>
  <div v-if="chosen" class="stack tight">
    <SelectField
      :model-value="chosen.character"
      :label="t('fight.even')"
      :options="kinds.map(({ character, name }) => ({ value: character, label: name }))"
      @update:model-value="chosenId = $event"
    />
    <div>
      <button type="button" class="button" @click="isBusy ? stop() : ask()">
        {{ t(isBusy ? 'fight.stop' : 'fight.evenAsk') }}
      </button>
    </div>
    <p v-if="answer?.failure" class="danger" role="alert">{{ describeFailure(answer.failure, language) }}</p>
    <p v-else-if="answer?.even" class="row" :class="answer.isDone ? 'banner' : 'muted'">
      <span class="grow">
        {{
          t(isOneTooMany ? 'fight.evenTooMany' : 'fight.evenAnswer', {
            count: answer.even.count,
            name: chosen.name,
            chance: chanceText(answer.even.win),
          })
        }}
      </span>
      <button v-if="answer.isDone && !isOneTooMany" type="button" class="button compact" @click="adopt">
        {{ t('fight.evenAdopt') }}
      </button>
    </p>
  </div>
</template>
