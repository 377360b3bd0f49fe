<script setup lang="ts">
import { ref } from 'vue'
import { handedOver } from '@shared/game/evening/items'
import { useActions } from '../app/actions'
import { router } from '../app/router'
import { offerUndo } from '../app/undo'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { useRoster } from '../roster/roster'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import { itemLabel } from './gains'

const { giverId, index } = defineProps<{ giverId: string; index: number }>()
const emit = defineEmits<{ close: [] }>()

const characters = useCharacters()
const item = characters.loaded.get(giverId)?.equipment[index]
const receivers = useRoster()
  .active.filter(({ id, isCreature }) => id !== giverId && !isCreature)
  .sort((first, other) => first.kind.localeCompare(other.kind))
  .map((entry) => ({ value: entry.id, label: displayName(entry), hint: t(`game.${entry.kind}`) }))
const receiverId = ref(receivers[0]?.value ?? '')
const count = ref(item?.count ?? 0)

async function hand(): Promise<void> {
  await characters.load([receiverId.value])
  emit('close')
  const [giver, receiver] = [characters.loaded.get(giverId), characters.getUndeleted(receiverId.value)]
  // A record that cannot be read says so on its own page.
  if (!receiver) return void (await router.push(`/character/${receiverId.value}`))
  if (!giver || !item) return
  const after = handedOver(giver.equipment, receiver.equipment, index, count.value)
  const name = t('evening.handed', {
    item: itemLabel({ ...item, count: count.value }),
    from: displayName(giver),
    to: displayName(receiver),
  })
  const edits = [
    ...characters.editFor(giver.id, (draft) => (draft.equipment = after.giver)),
    ...characters.editFor(receiver.id, (draft) => (draft.equipment = after.receiver)),
  ]
  offerUndo(name, await useActions().perform({ name }, ...edits))
}
</script>

<template>
  <ModalDialog
    :title="t('evening.handOverNamed', { name: item?.name || t('sheet.item') })"
    :confirm="receivers.length > 0 ? t('evening.handOver') : undefined"
    :disabled="receivers.length === 0"
    @close="emit('close')"
    @confirm="hand"
  >
    <div v-if="receivers.length > 0" class="row bottom">
      <SelectField v-model="receiverId" class="grow" :label="t('evening.receiver')" :options="receivers" />
      <NumberField
        v-if="item && item.count > 1"
        v-model="count"
        :label="t('evening.count')"
        :scale="{ min: 1, max: item.count }"
      />
    </div>
    <p v-else>{{ t('evening.nobodyElse') }}</p>
  </ModalDialog>
</template>
