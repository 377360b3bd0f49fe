<script setup lang="ts">
// What can be done to the selected fighters at once.
import { ChevronDown, X } from '@lucide/vue'
import { MOUNTED } from '@shared/game/fight/catalog/condition-ids'
import { addCondition } from '@shared/game/fight/turns/conditions'
import { showHarm } from '../../harm/actions'
import AmountForm from '../../harm/AmountForm.vue'
import HandsMenu from '../../harm/HandsMenu.vue'
import { t } from '../../locales/index'
import ActionMenu from '../../ui/ActionMenu.vue'
import IconButton from '../../ui/IconButton.vue'
import type { MenuItem } from '../../ui/menu'
import { useFight } from '../fight'
import ForPlayersButtons from '../for-players/ForPlayersButtons.vue'
import { armSelected, changeSelected, dismountSelected, harmSelected, healSelected } from './changes'
import { useSelection } from './selection'
import SelectionPicker from './SelectionPicker.vue'

const fight = useFight()
const selection = useSelection()

const mounts = (): MenuItem[][] => [
  MOUNTED.flatMap((id) => fight.context.rules.edition.fights.conditions.get(id) ?? []).map(({ id, name }) => ({
    label: name,
    run: () => changeSelected(name, (...step) => addCondition(...step, { id })),
  })),
  [{ label: t('selection.dismount'), run: dismountSelected }],
]
</script>

<template>
  <section v-if="selection.ids.length > 0" class="selection-bar" :aria-label="t('selection.selected')">
    <div class="row">
      <b class="count">{{ t('selection.count', { count: selection.ids.length }) }}</b>
      <HandsMenu @take="armSelected" />
      <ActionMenu v-slot="trigger" :groups="mounts">
        <button type="button" class="button" v-bind="trigger">
          {{ t('selection.mount') }}
          <ChevronDown />
        </button>
      </ActionMenu>
      <ForPlayersButtons />
      <div class="picker"><SelectionPicker /></div>
      <IconButton :icon="X" :label="t('selection.clear')" @click="selection.clear" />
    </div>
    <div class="row">
      <AmountForm @damage="harmSelected" @heal="healSelected" />
      <button v-if="fight.isRunning" type="button" class="button" @click="showHarm({ fighterIds: selection.ids })">
        {{ t('harm.open') }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.selection-bar {
  display: grid;
  flex: none;
  gap: 0.35rem;
  padding: 0.4rem 0.6rem;
  border: 1px solid var(--accent);
  border-radius: 8px;
  background: var(--accent-wash);
}

.row {
  flex-wrap: wrap;
  gap: 0.35rem;
}

.count {
  margin-right: 0.25rem;
}

.picker {
  flex: 1 1 11rem;
}
</style>
