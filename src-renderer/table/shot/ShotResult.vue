<script setup lang="ts">
import { computed } from 'vue'
import { referenceTo } from '@shared/game/character/weapon-reference'
import { evaluateShot, type Shot, type ShotResult } from '@shared/game/ranged/shot'
import type { RangedValues } from '@shared/game/ranged/weapon'
import type { Sheet } from '@shared/game/sheet'
import { campServedBy } from '@shared/game/table/camps'
import { diceOfShot, type TypedFaces } from '@shared/game/table/dice'
import { BLIND_SHOOTER, describeShotObstacle } from '@shared/wording/obstacles'
import { describeDie } from '@shared/wording/terms'
import { ifKm, runCommand } from '../../app/run-command'
import { language, chanceText, say, t } from '../../locales/index'
import FoldAway from '../../ui/FoldAway.vue'
import TermList from '../../ui/TermList.vue'
import OddsHeadline from '../dice/OddsHeadline.vue'
import RollBox from '../dice/RollBox.vue'
import SecretTick from '../dice/SecretTick.vue'
import { useParty } from '../party'
import { useShot } from './shot'

const { sheet, values, shot, result, target, dodges } = defineProps<{
  sheet: Sheet
  values: RangedValues
  shot: Shot
  result: ShotResult
  target?: Sheet
  dodges: boolean
}>()

const dodge = computed(() =>
  target && dodges ? sheet.rules.edition.shots.dodge.check(target, values.weapon, shot.distance) : undefined,
)
const chance = computed(() => result.chance * (1 - (dodge.value?.chance ?? 0)))
const dice = computed(() => diceOfShot(sheet.rules.edition, result, dodge.value))
/** Of a paired throw, the other hand's. */
const otherChance = computed(() => {
  if (!shot.pairedThrow || values.weapon.type !== 'thrown') return undefined
  return evaluateShot(sheet, values, { ...shot, offHand: true }).chance * (1 - (dodge.value?.chance ?? 0))
})
const state = useShot()
const party = useParty()

function roll(typed: TypedFaces): void {
  const { rollId } = runCommand(sheet.character.id, {
    kind: 'shot',
    weapon: referenceTo(values.entry),
    shot,
    typed,
    ...ifKm({ targetId: target?.character.id, dodges, secret: state.setup.isSecret }),
  })
  state.noteRolled({ hitId: rollId })
}
</script>

<template>
  <section class="card stack result" :aria-label="t('shot.result')">
    <OddsHeadline
      :title="`${sheet.character.name}: ${values.weapon.name}`"
      :formula="
        t('check.formula', {
          own: `${result.ce.total} + ${describeDie(result.faces, result.advantage)}`,
          target: `VÉ ${result.ve.total}`,
        })
      "
      :chance="chance"
      :needs="result.hit.needs"
      :advantage="result.advantage"
      :obstacle="result.obstacle && describeShotObstacle(result.obstacle, values.range?.total, language)"
    />
    <template v-if="!result.obstacle">
      <RollBox
        :dice="dice"
        :record="state.hit"
        :camp="campServedBy(party.campOf(sheet.character), target && party.campOf(target.character))"
        @throw="roll"
      />
      <p v-if="result.isBlind" class="banner small">{{ say(BLIND_SHOOTER) }}</p>
      <p v-if="result.luck" class="small">
        {{
          t('shot.luck', {
            needs: result.luck.needs ?? '',
            luck: chanceText(result.luck.chance),
            hit: chanceText(result.hit.chance),
          })
        }}
      </p>
      <p v-if="dodge" class="small">
        {{
          t('shot.dodge', {
            base: dodge.rolls[0].base.total,
            die: describeDie(dodge.faces, dodge.rolls[0].advantage),
            target: dodge.rolls[0].target.total,
            chance: chanceText(dodge.chance),
          })
        }}
      </p>
      <p v-if="otherChance !== undefined" class="small">
        {{
          t('shot.pairedOdds', {
            one: chanceText(1 - (1 - chance) * (1 - otherChance)),
            both: chanceText(chance * otherChance),
          })
        }}
      </p>
    </template>
    <SecretTick v-model="state.setup.isSecret">
      <FoldAway :label="t('check.details')">
        <TermList class="small" :terms="result.ce.terms" :total="result.ce.total" label="CÉ" />
        <TermList class="small" :terms="result.szorzo.terms" :total="result.szorzo.total" label="Szorzó" />
        <TermList class="small" :terms="result.cella.terms" :total="result.cella.total" label="Cella" />
        <TermList class="small" :terms="result.ve.terms" :total="result.ve.total" label="VÉ" />
      </FoldAway>
    </SecretTick>
  </section>
</template>

<style scoped>
.result {
  gap: 0.5rem;
}
</style>
