<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, watchEffect } from 'vue'
import type { CastOrder } from '@shared/game/magic/cast-plan'
import type { TypedFaces } from '@shared/game/table/dice'
import { describeCastResult } from '@shared/wording/log'
import { describeSpellResult } from '@shared/wording/spells'
import { isSeat } from '../app/bridge'
import UndoButtons from '../app/UndoButtons.vue'
import { useRules } from '../app/rules'
import { useSession } from '../app/session'
import { currentScreen } from '../app/undo-controls'
import OnOwnTurn from '../fight/OnOwnTurn.vue'
import { language, t } from '../locales/index'
import CharacterChoice from '../roster/CharacterChoice.vue'
import { presentJkIds } from '../roster/present-jks'
import CharacterPicker from '../table/CharacterPicker.vue'
import { useLog } from '../table/dice/log'
import RollLine from '../table/dice/RollLine.vue'
import RollOutcome from '../table/dice/RollOutcome.vue'
import { joined } from '../ui/joined'
import ModalDialog from '../ui/ModalDialog.vue'
import TickBox from '../ui/TickBox.vue'
import CastForm from './CastForm.vue'
import { castSpell, sceneOf } from './casts'
import SeatTargets from './SeatTargets.vue'
import { spellEntriesOf } from './spell-entries'

const { casterId, spellKey } = defineProps<{ casterId: string; spellKey: string }>()
const emit = defineEmits<{ close: [] }>()
const log = useLog()
const rules = useRules()
const undoScope = { campaignId: useSession().campaignId, screen: currentScreen() }

const castContext = computed(() => sceneOf(casterId))
const entry = computed(
  () => castContext.value && spellEntriesOf(castContext.value.caster.sheet).find(({ key }) => key === spellKey),
)
watchEffect(() => entry.value ?? emit('close'))

const offered = [...new Set([...presentJkIds(), casterId])]
const targets = ref<string[]>([])
const receiver = ref<string | undefined>(casterId)
const choose = (ids: string[]): unknown =>
  (targets.value = entry.value?.known.payload.mostTargets === 1 ? ids.slice(-1) : ids)

const isSecret = ref(false)
const lastId = ref<string>()
const lastRoll = computed(() => log.standingRollOf(lastId.value))
const results = computed(() => (lastRoll.value?.about?.kind === 'cast' ? (lastRoll.value.about.results ?? []) : []))
/** A phone is not told of the effects that a spell leaves, which are on the sheets. */
const told = computed(() =>
  results.value.flatMap((result) =>
    [describeSpellResult(result, language.value)].filter((line) => line !== result.name),
  ),
)
const remark = computed(() => lastRoll.value && describeCastResult(rules.edition, lastRoll.value, language.value))

// On a small screen it comes below the edge.
const outcome = useTemplateRef('outcome')
watch(lastRoll, () => outcome.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })

const cast = (order: CastOrder, typed?: TypedFaces): unknown =>
  (lastId.value = castSpell(casterId, order, typed, isSecret.value))
</script>

<template>
  <ModalDialog v-if="castContext && entry" :title="entry.name" width="44rem" @close="$emit('close')">
    <div v-if="entry.spell" class="stack tight">
      <p>{{ entry.description }} {{ entry.effect }}</p>
      <p class="small muted">
        {{
          joined(
            [`${entry.figure.label} ${entry.figure.text}`, entry.terms, entry.spell.draft && t('magic.draft')],
            ' · ',
          )
        }}
      </p>
    </div>
    <p v-else class="small muted">{{ entry.terms }}</p>
    <SeatTargets
      v-if="isSeat"
      v-model:receiver="receiver"
      :model-value="targets"
      :payload="entry.known.payload"
      @update:model-value="choose"
    />
    <CharacterChoice
      v-else-if="entry.known.payload.mostTargets > 0"
      :model-value="targets"
      :label="t('magic.victim')"
      :offered="offered"
      @update:model-value="choose"
    />
    <CharacterPicker v-if="entry.known.payload.drains && !isSeat" v-model="receiver" :label="t('magic.receiver')" />
    <OnOwnTurn v-if="isSeat && castContext.isFighting" @click="emit('close')" />
    <CastForm
      v-else
      :cast-context="castContext"
      :spell="entry.known"
      :targets="targets"
      :receiver="receiver"
      :has-cast="lastRoll !== undefined"
      @cast="cast"
    >
      <div v-if="isSeat && lastRoll" ref="outcome" class="stack tight">
        <RollOutcome :record="lastRoll" camp="friend" />
        <p v-for="(line, index) in told" :key="index">{{ line }}</p>
      </div>
      <div v-else role="status" class="stack tight result">
        <template v-if="lastRoll">
          <p v-for="(result, index) in results" :key="index" class="done">
            {{ describeSpellResult(result, language) }}
          </p>
          <RollLine :record="lastRoll" />
          <p v-if="remark">{{ remark }}</p>
        </template>
      </div>
    </CastForm>
    <template v-if="!isSeat" #actions>
      <TickBox v-model="isSecret" class="small" :label="t('check.secret')" />
      <UndoButtons spelled :scope="undoScope" />
    </template>
  </ModalDialog>
</template>

<style scoped>
.done {
  font-size: 1.4rem;
  font-weight: 600;
  line-height: 1.15;
}

.result:not(:has(.done)) :deep(.outcome) {
  padding: 0.15rem 0.9rem;
  font-size: 1.6rem;
}

.result:empty {
  position: absolute;
}
</style>
