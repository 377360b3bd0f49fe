<script setup lang="ts">
// The spells of the fighter on turn, and the cast of the one that is chosen.
import { computed, ref, watch } from 'vue'
import { sheetOfFighter } from '@shared/game/fight/state/fighter-sheet'
import type { Encounter } from '@shared/game/fight/schema'
import { foesFirst, motionAsTarget } from '@shared/game/fight/view/on-turn'
import type { FighterRowView } from '@shared/game/fight/view/view'
import { fightCastContext } from '@shared/game/magic/cast-in-fight'
import type { CastOrder } from '@shared/game/magic/cast-plan'
import { knownSpells } from '@shared/game/magic/known-spells'
import type { TypedFaces } from '@shared/game/table/dice'
import { useFight } from '../fight/fight'
import { t } from '../locales/index'
import FoldAway from '../ui/FoldAway.vue'
import SelectField from '../ui/SelectField.vue'
import TickBox from '../ui/TickBox.vue'
import CastForm from './CastForm.vue'
import { castOnTurn } from './fight-casts'
import { spellOptions } from './spell-options'

const { caster, encounter, free } = defineProps<{ caster: FighterRowView; encounter: Encounter; free: boolean }>()
const chosen = defineModel<string>()
const fight = useFight()

const spells = computed(() => {
  const sheet = sheetOfFighter(fight.context, caster.state)
  return sheet && !caster.heads ? knownSpells(sheet) : []
})
const spell = computed(() => spells.value.find(({ key }) => key === chosen.value))
const castContext = computed(() => fightCastContext(fight.context, encounter, caster.id))

const isHelpful = computed(() => spell.value?.payload.nature === 'helpful')
const candidates = computed(() => {
  const rows = foesFirst(
    fight.rows.filter(({ state }) => state.out !== 'left' && !state.within),
    caster,
  )
  const friends = rows.filter(({ state }) => state.side === caster.state.side)
  return (isHelpful.value ? [...new Set([...friends, ...rows])] : rows).map(({ id, name, state }) => ({
    value: String(id),
    label: name,
    group: encounter.sides[state.side]?.name,
  }))
})
/** Help goes to the friend with the most wounds, and anything else to the foe that it would strike. */
function suggested(): FighterRowView | undefined {
  if (!isHelpful.value) return fight.target
  const { healing, onlyInFight, revives } = spell.value?.payload ?? {}
  const friends = fight.rows.filter(
    ({ state }) =>
      state.side === caster.state.side &&
      state.out !== 'left' &&
      !state.within &&
      (state.wounds.state === 'dead') === !!revives,
  )
  const [worst] = friends.toSorted((first, other) => other.state.wounds.ep - first.state.wounds.ep)
  return (healing ?? onlyInFight ?? revives) && worst?.state.wounds.ep ? worst : caster
}

const first = ref('')
const others = ref<string[]>([])
const receiver = ref('')
watch(
  chosen,
  () => {
    first.value = String(suggested()?.id ?? '')
    others.value = []
    receiver.value = String(caster.id)
  },
  { immediate: true },
)
watch(
  () => fight.target?.id,
  (id) => id && (first.value = String(id)),
)
const targets = computed(() => [first.value, ...others.value])
const motion = computed(() => {
  const target = fight.rowOf(Number(first.value))
  return target ? motionAsTarget(target) : 'still'
})
const tick = (id: string, isTicked: boolean): unknown =>
  (others.value = [...others.value.filter((other) => other !== id), ...(isTicked ? [id] : [])])

function cast(order: CastOrder, typed?: TypedFaces): void {
  castOnTurn({ ...order, caster: caster.id, free }, typed)
  chosen.value = undefined
  if (free) fight.setDraft()
}
</script>

<template>
  <div v-if="spells.length > 0" class="choices">
    <SelectField v-model="chosen" :label="t('magic.spell')" :options="spellOptions(spells)" />
    <SelectField v-if="spell?.payload.mostTargets" v-model="first" :label="t('magic.victim')" :options="candidates" />
    <SelectField v-if="spell?.payload.drains" v-model="receiver" :label="t('magic.receiver')" :options="candidates" />
  </div>
  <CastForm
    v-if="spell"
    :key="spell.key"
    :cast-context="castContext"
    :spell="spell"
    :targets="targets"
    :receiver="receiver"
    :motion="motion"
    @cast="cast"
  >
    <FoldAway v-if="spell.payload.mostTargets > 1" :label="t('magic.moreTargets')" :in-use="others.length > 0">
      <div class="row wrap">
        <TickBox
          v-for="{ value, label } in candidates.filter((each) => each.value !== first)"
          :key="value"
          :label="label"
          :model-value="others.includes(value)"
          @update:model-value="tick(value, $event)"
        />
      </div>
    </FoldAway>
  </CastForm>
</template>

<style scoped>
.choices {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.5rem;
}
</style>
