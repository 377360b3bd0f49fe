<script setup lang="ts">
// A blow that a player has begun with real dice. The KM can finish it, should the phone drop out.
import { computed } from 'vue'
import { blowOfDraft } from '@shared/game/fight/attack/draft'
import { dieToType } from '@shared/game/fight/throwing'
import type { FighterRowView } from '@shared/game/fight/view/view'
import type { TypedFaces } from '@shared/game/table/dice'
import { describeDieRole } from '@shared/wording/fights'
import { runCommand } from '../../app/run-command'
import { language, t } from '../../locales/index'
import DiceTray from '../../table/dice/DiceTray.vue'
import { joined } from '../../ui/joined'
import { useFight } from '../fight'

const { attacker } = defineProps<{ attacker: FighterRowView }>()
const fight = useFight()

const begun = computed(() => fight.begun)
const asks = computed(() => begun.value?.soFar.asks)
function finish(typed: TypedFaces): unknown {
  const blow = blowOfDraft(fight.draft, attacker.state, begun.value?.target)
  return runCommand(attacker.state.character, { kind: 'throw', typed, blow }).done
}
</script>

<template>
  <div v-if="begun" class="banner stack tight" role="group" :aria-label="t('turn.begun', { name: attacker.name })">
    <p>
      <b>{{ t('turn.begun', { name: attacker.name }) }}.</b>
      {{ t('fight.target') }}:
      {{ joined([fight.rowOf(begun.target)?.name, begun.shot && `${begun.shot.distance} m`], ', ') }}.
      {{ t('fight.soFar', { faces: begun.soFar.thrown.map(({ face }) => face).join(', ') }) }}.
      <template v-if="asks">{{ t('fight.asked', { role: describeDieRole(asks.role, language) }) }}.</template>
    </p>
    <DiceTray v-if="asks" :dice="[dieToType(asks)]" :label="t('turn.finish')" @throw="finish" />
    <div v-else>
      <button type="button" class="button" @click="finish([])">{{ t('turn.finish') }}</button>
    </div>
  </div>
</template>
