<script setup lang="ts">
// What has just happened, what the player is asked for, and the order.
import { computed, useTemplateRef, watch } from 'vue'
import { lastBlowIn } from '@shared/live-table/view/latest'
import { notify } from '../../app/notices'
import { router } from '../../app/router'
import { view } from '../../device/view'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import FightOrder from '../../seen/FightOrder.vue'
import { roundLabel } from '../../seen/labels'
import SeenRollCard from '../../seen/SeenRollCard.vue'
import PlaySection from '../../sheet/play/PlaySection.vue'
import RerollButton from '../../szilank/RerollButton.vue'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import { askedFor } from './prompt'
import BegunBlow from './BegunBlow.vue'
import DyingCheck from './DyingCheck.vue'
import InitiativeRoll from './InitiativeRoll.vue'
import { isSending, nameOfFighter } from './moves'
import OwnTurn from './OwnTurn.vue'

const characters = useCharacters()
const shared = computed(() => view.value.shared)
const fight = computed(() => shared.value?.fight)
const turn = computed(() => view.value.turn)
const sheet = computed(() => {
  const character = characters.getUndeleted(view.value.own?.character.id)
  return character && characters.sheetOf(character)
})
/** In mid-blow its verdict would be taken for the player's own. */
const last = computed(() => (shared.value && !turn.value?.begun ? lastBlowIn(shared.value) : undefined))
const mayReroll = computed(() => last.value && view.value.rolling?.reroll?.id === last.value.id)
const waiting = computed(() => {
  const onTurn = nameOfFighter(fight.value?.turn)
  if (onTurn) return t('turn.othersTurn', { name: onTurn })
  return t(fight.value?.phase === 'initiative' ? 'turn.aboutToBegin' : 'turn.roundOver')
})

watch(
  () => (fight.value ? undefined : view.value.own?.character.id),
  async (id) => {
    if (!id) return
    await router.replace(`/character/${id}`)
    notify({ text: t('turn.fightOver') })
  },
  { immediate: true },
)

const page = useTemplateRef('page')
watch(askedFor, () => page.value?.scrollTo(0, 0), { flush: 'post' })
</script>

<template>
  <div ref="page" class="page stack narrow" tabindex="0">
    <template v-if="shared && fight">
      <div class="row">
        <h1 class="grow">{{ roundLabel(fight) }}</h1>
        <b v-if="turn">
          VÉ
          <ExplainedValue label="VÉ" :of="turn.ve" />
        </b>
      </div>
      <section class="stack tight last" :aria-label="t('fight.lastBlow')" aria-live="polite" :hidden="!last">
        <SeenRollCard v-if="last" :roll="last" />
        <div v-if="mayReroll"><RerollButton :character-id="sheet?.character.id" /></div>
      </section>
      <p v-if="turn?.heldBackBy" class="banner small">{{ t('turn.heldBack', { name: turn.heldBackBy }) }}</p>
      <fieldset v-if="turn && sheet" class="stack moves" :disabled="isSending">
        <DyingCheck v-if="turn.dying" :dice="turn.dying" />
        <BegunBlow v-if="turn.begun" :begun="turn.begun" />
        <OwnTurn
          v-else-if="turn.attack && turn.setup"
          :key="turn.key"
          :sheet="sheet"
          :attack="turn.attack"
          :setup="turn.setup"
        />
        <InitiativeRoll
          v-else-if="turn.initiative.die ?? turn.setup"
          :key="`${turn.key}/initiative`"
          :sheet="sheet"
          :turn="turn"
        />
      </fieldset>
      <p v-if="!askedFor" class="waiting" role="status">{{ waiting }}</p>
      <PlaySection class="order" :title="t('seen.order')">
        <FightOrder :fight="fight" :party="shared.party" />
      </PlaySection>
    </template>
  </div>
</template>

<style scoped>
.page {
  outline-offset: -2px;
}

h1 {
  font-size: 1.3rem;
}

.last {
  --verdict: 2.4em;
}

.last[hidden],
.moves:not(:has(*)) {
  display: none;
}

.moves {
  min-width: 0;
}

/* On the player's own turn it is out of sight. */
.order {
  flex: none;
  content-visibility: auto;
  contain-intrinsic-height: auto 30rem;
}

.waiting {
  font-size: 1.1rem;
}
</style>
