<script setup lang="ts">
import { computed, onMounted, ref, shallowRef, watch } from 'vue'
import type { FighterId } from '@shared/game/fight/schema'
import { DOSE_SIZES, isDue, strengthOfDose, type DoseSize } from '@shared/game/poison/dose'
import type { Poison } from '@shared/game/poison/schema'
import type { TypedFaces } from '@shared/game/table/dice'
import { useSession } from '../app/session'
import { offerUndo } from '../app/undo'
import { currentScreen } from '../app/undo-controls'
import UndoButtons from '../app/UndoButtons.vue'
import { loadRunningFights } from '../fight/is-fighting'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import CharacterChoice from '../roster/CharacterChoice.vue'
import { useCharacters } from '../roster/characters'
import { useLog } from '../table/dice/log'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import FoldAway from '../ui/FoldAway.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TickBox from '../ui/TickBox.vue'
import { dosesFor, giveDoses, type RolledResistance } from './dosing'
import { onsetLabel, poisonOutcomeLabel } from './labels'
import OutcomeFields from './OutcomeFields.vue'
import { setUpNoticing } from './checks'
import { allPoisons, isOwn, poisonOptions } from './poisons'
import ResistanceResults from './ResistanceResults.vue'
import ResistanceTray from './ResistanceTray.vue'
import SpanField from './SpanField.vue'
import { copiesInFight, victimsAmong } from './victims'

const props = defineProps<{ poisonId?: string; ids: string[] }>()
const emit = defineEmits<{ close: [] }>()
const undoScope = { campaignId: useSession().campaignId, screen: currentScreen() }

const poisons = allPoisons()
const options = poisonOptions()
const chosenId = ref(props.poisonId ?? poisons[0]?.id ?? '')
/** With what the KM has changed for this dose. */
const poison = shallowRef<Poison>()
const size = ref<DoseSize>('normal')
const isSecret = ref(false)
watch(
  chosenId,
  (id) => {
    poison.value = poisons.find((each) => each.id === id)
    // What an open dose leaves names the poison, and the KM's own are secrets.
    isSecret.value ||= poison.value !== undefined && isOwn(poison.value)
  },
  { immediate: true },
)
const adjust = (changes: Partial<Poison>): unknown => (poison.value &&= { ...poison.value, ...changes })

const victimIds = ref(props.ids)
const copies = computed(copiesInFight)
const chosenCopies = ref<Partial<Record<FighterId, boolean>>>({})
const victims = computed(() =>
  victimsAmong(
    victimIds.value.flatMap((id) => useCharacters().getUndeleted(id) ?? []),
    copies.value.filter(({ copy = 0 }) => chosenCopies.value[copy]),
  ),
)
const areFightsKnown = ref(false)
onMounted(() => loadRunningFights().then(() => (areFightsKnown.value = true)))

const choices = computed(() => ({ size: size.value, isSecret: isSecret.value }))
const doses = computed(() =>
  poison.value && areFightsKnown.value ? dosesFor(victims.value, poison.value, choices.value) : [],
)
const dueAtOnce = computed(() => doses.value.filter(({ pending }) => isDue(pending)))

const rolled = shallowRef<RolledResistance[]>([])
/** An undo brings the form back. */
const isGiven = computed(() => rolled.value.some(({ rollId }) => useLog().rollOf(rollId)))

async function give(typed?: TypedFaces): Promise<void> {
  if (!poison.value || isGiven.value || doses.value.length === 0) return
  const given = giveDoses(victims.value, poison.value, choices.value, typed)
  rolled.value = given.rolled
  if (given.rolled.length > 0) return
  emit('close')
  const action = await given.stored
  offerUndo(action.name, action)
}

async function notice(): Promise<void> {
  emit('close')
  if (poison.value) await setUpNoticing(poison.value, size.value)
}
</script>

<template>
  <ModalDialog
    :title="t('poison.give')"
    :confirm="isGiven || dueAtOnce.length > 0 ? undefined : t('poison.giveShort')"
    :disabled="doses.length === 0"
    :width="isGiven ? '44rem' : '66rem'"
    @close="emit('close')"
    @confirm="give()"
  >
    <ResistanceResults v-if="isGiven" :rolled="rolled" />
    <template v-else-if="poison">
      <div class="row bottom">
        <SelectField v-model="chosenId" class="grow" :label="t('poison.poison')" :options="options" />
        <ChoiceGroup
          v-model="size"
          :label="t('poison.size')"
          :options="optionsOf(DOSE_SIZES, (id) => t(`poison.${id}`))"
        />
      </div>
      <CharacterChoice v-model="victimIds" :label="t('poison.victims')" />
      <div v-if="copies.length > 0" class="row wrap" role="group" :aria-label="t('poison.copies')">
        <span class="caption">{{ t('poison.copies') }}</span>
        <TickBox
          v-for="{ copy = 0, character } in copies"
          :key="copy"
          v-model="chosenCopies[copy]"
          :label="character.name"
        />
      </div>
      <div class="banner" role="status">
        <b class="outcome">
          {{ t('poison.strength') }} {{ strengthOfDose(poison, size) }} · {{ onsetLabel(poison.onset) }}
        </b>
        <p v-for="side in ['failed', 'passed'] as const" :key="side">
          {{ t(`poison.${side}`) }}: {{ poisonOutcomeLabel(useRules().rulebook, poison[side], poison.duration) }}
        </p>
      </div>
      <TickBox v-model="isSecret" :label="t('poison.secret')" />
      <ResistanceTray
        v-if="dueAtOnce.length > 0"
        :resistances="dueAtOnce"
        :label="t('poison.giveAndRoll')"
        @throw="give"
      />
      <FoldAway :label="t('poison.adjust')">
        <div class="row wrap bottom">
          <SpanField
            :model-value="poison.onset"
            :label="t('poison.onset')"
            @update:model-value="adjust({ onset: $event })"
          />
          <SpanField
            :model-value="poison.duration"
            :label="t('poison.duration')"
            @update:model-value="adjust({ duration: $event })"
          />
        </div>
        <OutcomeFields
          v-for="side in ['failed', 'passed'] as const"
          :key="side"
          :model-value="poison[side]"
          :label="t(`poison.${side}`)"
          @update:model-value="adjust({ [side]: $event })"
        />
      </FoldAway>
    </template>
    <template #actions>
      <UndoButtons :scope="undoScope" />
      <button v-if="!isGiven" type="button" class="button" @click="notice">{{ t('poison.notice') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.outcome {
  font-size: 1.3rem;
}
</style>
