<script setup lang="ts">
import { computed, provide, shallowRef, watch, watchEffect } from 'vue'
import { sheetOfFighter } from '@shared/game/fight/state/fighter-sheet'
import { referenceTo } from '@shared/game/character/weapon-reference'
import type { Attack } from '@shared/game/fight/attack/attack'
import { blowOfDraft, draftWeaponOf, shotsFiredBy, type TurnDraft } from '@shared/game/fight/attack/draft'
import { MANOVER_GROUPS } from '@shared/game/fight/catalog/entry'
import { SPELL, rangedAt } from '@shared/game/fight/state/fight-state'
import { manoversFor } from '@shared/game/fight/view/manovers'
import { foesFirst, motionAsTarget, nextAttackOf } from '@shared/game/fight/view/on-turn'
import { inTurnOrder } from '@shared/game/fight/view/order'
import { passTurn } from '@shared/game/fight/turns/rounds'
import type { Encounter } from '@shared/game/fight/schema'
import type { FighterRowView } from '@shared/game/fight/view/view'
import { evaluateShot } from '@shared/game/ranged/shot'
import { SCALES } from '@shared/game/scales'
import { t } from '../../locales/index'
import { commitRoll } from '../../szilank/fight-rolls'
import SpellTurn from '../../magic/SpellTurn.vue'
import ConditionFields from '../../table/shot/ConditionFields.vue'
import { conditionsLabel } from '../../table/shot/conditions-label'
import HandlingFields from '../../table/shot/HandlingFields.vue'
import { useShot } from '../../table/shot/shot'
import FoldAway from '../../ui/FoldAway.vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import { joined } from '../../ui/joined'
import { stableComputed } from '../../ui/stable-computed'
import { useFight } from '../fight'
import EffectPicker from '../fighters/EffectPicker.vue'
import SideLabel from '../fighters/SideLabel.vue'
import WeaponField from '../fighters/WeaponField.vue'
import { useForPlayers } from '../for-players/for-players'
import HiddenOnTurn from '../for-players/HiddenOnTurn.vue'
import { ARROW_STEPS } from '../keyboard'
import NextStep from '../NextStep.vue'
import type { ResolvedStep } from '../steps'
import AttackForm from './AttackForm.vue'
import ManoverForm from './ManoverForm.vue'
import PlayersBlow from './PlayersBlow.vue'
import { TURN_KEY } from './turn-key'

const { attacker, encounter } = defineProps<{ attacker: FighterRowView; encounter: Encounter }>()
const fight = useFight()
const players = useForPlayers()
const { setup: aim, choose, aimAt, noteShotsFired } = useShot()
provide(
  TURN_KEY,
  computed(() => fight.turnKey),
)

const isFree = computed(() => fight.draft.outOfTurn === attacker.id)
const spell = shallowRef<string>()
watch([() => fight.turnKey, () => attacker.id], () => (spell.value = undefined))
const sheet = computed(() => sheetOfFighter(fight.context, attacker.state))
const drawn = computed(() => sheet.value && rangedAt(sheet.value, attacker.state.opensWith))
watchEffect(() => {
  if (!drawn.value) return
  const { entry, range } = drawn.value
  choose(attacker.state.character, referenceTo(entry), [encounter.id, attacker.id].join(), range?.total)
  noteShotsFired(shotsFiredBy(encounter, attacker.id))
})
watchEffect(() => {
  const { target } = fight
  if (drawn.value && target) aimAt(encounter.id, target.id, motionAsTarget(target), target.isMotionless)
})
const shot = computed((): Attack['shot'] => {
  const weapon = drawn.value && attacker.state.opensWith
  return weapon
    ? {
        ...aim.handling,
        weapon,
        distance: aim.distance,
        conditions: aim.szorzo ?? { ...aim.conditions },
        dodges: fight.draft.dodges,
      }
    : undefined
})
const attack = computed(
  (): Attack | undefined =>
    fight.target && { attacker: attacker.id, defender: fight.target.id, free: isFree.value, shot: shot.value },
)

const manover = computed(() =>
  drawn.value ? undefined : fight.context.rules.edition.fights.manovers.get(fight.draft.manover ?? ''),
)
const moves = computed(() => {
  const fitting =
    fight.target && !drawn.value ? manoversFor(fight.context, encounter, attacker.id, fight.target.id) : []
  // The chosen one stays when the target changes, and says why it does not work.
  const offered = [...new Set([...fitting, ...(manover.value ? [manover.value] : [])])]
  return [
    { value: undefined, label: t('fight.attack') },
    ...MANOVER_GROUPS.flatMap((group) =>
      offered
        .filter((each) => each.group === group)
        .sort((first, other) => first.name.localeCompare(other.name, 'hu'))
        .map(({ id, name }) => ({ value: id, label: name, group: t(`fight.${group}`) })),
    ),
  ]
})

interface Model<Value> {
  modelValue: Value
  'onUpdate:modelValue'(value: Value): void
}

/** The form that settles the turn, with its props; none for a spell. */
const form = computed(() => {
  if (!attack.value || attacker.state.opensWith === SPELL) return undefined
  const { attacker: actor, defender: foe } = attack.value
  const common = { encounter, subject: [fight.turnKey, actor, foe, manover.value?.id].join() }
  const attempt: Model<TurnDraft['attempt']> = {
    modelValue: fight.draft.attempt,
    'onUpdate:modelValue': (value) => fight.changeDraft({ attempt: value }),
  }
  const weapon = draftWeaponOf(attacker.state)
  const blow: Model<TurnDraft['blow']> = {
    modelValue: blowOfDraft(fight.draft, attacker.state, foe),
    'onUpdate:modelValue': (value) => fight.changeDraft({ blow: value, weapon }),
  }
  if (manover.value) return { is: ManoverForm, props: { ...common, ...attempt, manover: manover.value, actor, foe } }
  const range = drawn.value?.range?.total
  return { is: AttackForm, props: { ...common, ...blow, context: fight.context, attack: attack.value, range } }
})

const targets = stableComputed(() =>
  foesFirst(fight.targets, attacker).map(({ id, name, state }) => ({
    value: id,
    label: players.withSeenName(id, name),
    group: encounter.sides[state.side]?.name,
  })),
)
const caption = computed(() => {
  if (isFree.value) return t(manover.value ? 'fight.manoverOutOfTurn' : 'fight.freeAttack')
  const { attacks, state } = attacker
  if (state.now.cleaving) return t('fight.cleave')
  return `${t('fight.turn')} · ${t('fight.nth', { nth: nextAttackOf(attacker), attacks })}`
})

function settle(settled: ResolvedStep): void {
  // A chosen target stays with its turn, for an undo to come back to.
  const { target } = fight.draft
  const { id } = attacker
  fight.setDraft(isFree.value || target === undefined ? undefined : { target })
  void commitRoll(id, settled)
}

/** On the Roll button, Up and Down choose the target. */
function turnToNext(event: KeyboardEvent): void {
  const step = ARROW_STEPS[event.key]
  if (!step || !(event.target instanceof Element) || !event.target.matches('.next-step .primary')) return
  event.preventDefault()
  const listed = inTurnOrder(encounter, fight.targets)
  const foes = listed.filter((row) => row === fight.target || (row.isUp && row.state.side !== attacker.state.side))
  const at = foes.findIndex((row) => row === fight.target)
  fight.aimAt(foes.at((at + step) % foes.length)?.id)
}

/** Should a player's blow come first, the next fighter's turn is not passed in its place. */
function pass(all: boolean, what?: string): void {
  const meant = fight.turnKey
  fight.act((now) => (fight.turnKey === meant ? passTurn(fight.context, now, { all, what }) : now))
}
</script>

<template>
  <section class="card stack turn" :aria-label="t('fight.turn')" @keydown="turnToNext">
    <div class="row wrap">
      <SideLabel class="small" :side="attacker.state.side" :name="encounter.sides[attacker.state.side]?.name ?? ''" />
      <span class="caption grow">{{ caption }}</span>
      <button v-if="isFree" type="button" class="link small" @click="fight.setDraft()">
        {{ t('app.cancel') }}
      </button>
      <template v-else>
        <button type="button" class="link small" @click="pass(false)">{{ t('fight.pass') }}</button>
        <button type="button" class="link small" @click="pass(true)">{{ t('fight.passAll') }}</button>
      </template>
    </div>
    <h2>{{ attacker.name }}</h2>
    <p v-if="attacker.lastBlowAt" class="banner small">{{ t('fight.lastBlowOf', { name: attacker.name }) }}</p>
    <HiddenOnTurn :row="attacker" />
    <PlayersBlow v-if="attacker.state.now.halfThrown" :attacker="attacker" />
    <p v-else-if="!isFree && players.hasSeat(attacker)" class="small muted">{{ t('turn.bindsPlayer') }}</p>
    <SpellTurn v-model="spell" :caster="attacker" :encounter="encounter" :free="isFree" />
    <div v-if="!spell" class="attack-choices">
      <SelectField
        v-if="form || (!attack && targets.length > 0)"
        class="whole"
        :model-value="fight.target?.id"
        :label="t('fight.target')"
        :options="targets"
        @update:model-value="fight.aimAt"
      />
      <WeaponField v-if="!attacker.heads" :row="attacker" />
      <NumberField v-if="drawn" v-model="aim.distance" :label="t('shot.distance')" :scale="SCALES.metres" />
      <SelectField
        v-else-if="form && moves.length > 1"
        :model-value="manover?.id"
        :label="t('fight.move')"
        :options="moves"
        @update:model-value="
          fight.setDraft({ outOfTurn: fight.draft.outOfTurn, target: fight.draft.target, manover: $event })
        "
      />
    </div>
    <p v-if="form && !spell && fight.target?.state.side === attacker.state.side" class="banner danger small">
      {{ t('fight.atAlly', { name: fight.target.name }) }}
    </p>
    <component :is="form.is" v-if="form && !spell" v-bind="form.props" @settled="settle">
      <TickBox
        v-if="shot"
        :model-value="shot.dodges"
        :label="t('fight.dodges')"
        @update:model-value="fight.changeDraft({ dodges: $event })"
      />
      <FoldAway
        v-if="sheet && drawn && shot"
        :label="joined([t('fight.shotSetup'), conditionsLabel({ ...aim.handling, ...aim })], ': ')"
      >
        <ConditionFields :szorzo="evaluateShot(sheet, drawn, shot).szorzo.total" />
        <HandlingFields :shooter="{ ...sheet, values: drawn }" />
      </FoldAway>
      <EffectPicker own-only :row="attacker" />
    </component>
    <template v-else-if="!spell">
      <p>{{ t(attack ? 'fight.casts' : targets.length > 0 ? 'fight.chooseTarget' : 'fight.noTarget') }}</p>
      <NextStep v-if="attack && !isFree">
        <button type="button" class="button primary" @click="pass(true, t('fight.spell'))">
          {{ t('fight.hasCast') }}
        </button>
      </NextStep>
    </template>
  </section>
</template>

<style scoped>
.turn > .wrap {
  column-gap: 0.6rem;
}

.turn {
  gap: 0.4rem;
}

.attack-choices {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 0.5rem;
}

.attack-choices > * {
  flex: auto;
}

/* A long choice takes the whole line rather than be cut. */
.attack-choices :deep(select) {
  field-sizing: content;
}

.attack-choices > .whole {
  flex-basis: 100%;
}

/* The line gives its width, so the targets' names are not measured at each turn. */
.whole :deep(select) {
  contain: inline-size;
}
</style>
