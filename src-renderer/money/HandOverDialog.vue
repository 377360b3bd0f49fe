<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue'
import { isDeepEqual } from '@shared/core/patches'
import { Refusal } from '@shared/core/refusal'
import { gearAt, gearOf, handedOver, partOf, type GearPlace } from '@shared/game/money/gear'
import { router } from '../app/router'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { useRoster } from '../roster/roster'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import { gearCount, gearKindLabel, gearLabel, gearName } from './labels'
import { performWithUndo } from './party'

/** Without a place, the dialog asks what is handed over. */
const { giverId, place } = defineProps<{ giverId: string; place?: GearPlace }>()
const emit = defineEmits<{ close: [] }>()

const { edition, rulebook } = useRules()
const characters = useCharacters()
const carried = [characters.loaded.get(giverId) ?? []].flat().flatMap(gearOf)
const choices = carried.map((value) => ({ value, label: gearLabel(edition, value), group: gearKindLabel(value) }))
const gear = shallowRef(
  place ? carried.find(({ kind, index }) => kind === place.kind && index === place.index) : carried[0],
)
const count = ref(1)
watch(gear, (chosen) => (count.value = chosen ? gearCount(chosen) : 1), { immediate: true })

const receivers = useRoster()
  .active.filter(({ id, isCreature }) => id !== giverId && !isCreature)
  .sort((first, other) => first.kind.localeCompare(other.kind))
  .map((entry) => ({ value: entry.id, label: displayName(entry), hint: t(`game.${entry.kind}`) }))
const receiverId = ref(receivers[0]?.value ?? '')

async function hand(): Promise<void> {
  await characters.load([receiverId.value])
  emit('close')
  const [from, to, given] = [characters.loaded.get(giverId), characters.getUndeleted(receiverId.value), gear.value]
  // A record that cannot be read says so on its own page.
  if (!to) return void (await router.push(`/character/${receiverId.value}`))
  if (!from || !given) return
  const item = gearLabel(edition, partOf(given, count.value))
  await performWithUndo(t('evening.handed', { item, from: displayName(from), to: displayName(to) }), () => {
    const [giver, receiver] = [characters.loaded.get(from.id), characters.getUndeleted(to.id)]
    if (!giver || !receiver || !isDeepEqual(gearAt(giver, given), given)) throw new Refusal('stale-edit')
    return Object.values(handedOver(rulebook, { giver, receiver }, given, count.value)).flatMap(characters.editTo)
  })
}
</script>

<template>
  <ModalDialog
    :title="place && gear ? t('evening.handOverNamed', { name: gearName(edition, gear) }) : t('evening.handOver')"
    :confirm="receivers.length > 0 ? t('evening.handOver') : undefined"
    :disabled="receivers.length === 0"
    @close="emit('close')"
    @confirm="hand"
  >
    <template v-if="receivers.length > 0">
      <SelectField v-if="!place" v-model="gear" :label="t('money.what')" :options="choices" />
      <div class="row bottom">
        <SelectField v-model="receiverId" class="grow" :label="t('evening.receiver')" :options="receivers" />
        <NumberField
          v-if="gear && gearCount(gear) > 1"
          v-model="count"
          :label="t('evening.count')"
          :scale="{ min: 1, max: gearCount(gear) }"
        />
      </div>
    </template>
    <p v-else>{{ t('evening.nobodyElse') }}</p>
  </ModalDialog>
</template>
