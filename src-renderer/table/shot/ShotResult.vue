<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Character } from '@shared/game/character/schema'
import { dodgeOf } from '@shared/game/ranged/aftermath'
import { SHOT_DIE, type Shot, type ShotResult } from '@shared/game/ranged/shot'
import type { RangedValues } from '@shared/game/ranged/weapon'
import { diceOfShot } from '@shared/game/table/dice'
import type { RollRecord } from '@shared/game/table/schema'
import { describeShotObstacle } from '@shared/wording/obstacles'
import { decimal, language, percent, t } from '../../locales/index'
import { joined } from '../../sheet/labels'
import TermList from '../../ui/TermList.vue'
import DiceTray from '../dice/DiceTray.vue'
import OddsHeadline from '../dice/OddsHeadline.vue'
import { recordOf } from '../dice/roll'
import RollLine from '../dice/RollLine.vue'
import { useParty } from '../party'

const { shooter, values, shot, result, target, dodges } = defineProps<{
  shooter: Character
  values: RangedValues
  shot: Shot
  result: ShotResult
  target?: Character
  dodges: boolean
}>()

const dodge = computed(() => (target && dodges ? dodgeOf(target, values.weapon, shot.distance) : undefined))
const chance = computed(() => result.chance * (1 - (dodge.value?.chance ?? 0)))
const dice = computed(() => diceOfShot(result, dodge.value))
const isPaired = computed(() => shot.pairedThrow && values.weapon.type === 'thrown')

const last = shallowRef<RollRecord>()
watch(
  () => shot,
  () => (last.value = undefined),
)

async function roll(typed: (number | undefined)[]): Promise<void> {
  last.value = recordOf(
    [shooter.name],
    joined([values.weapon.name, `${decimal(shot.distance)} m`, target?.name]),
    dice.value,
    typed,
  )
  await useParty().record(last.value)
}
</script>

<template>
  <section class="card stack result" :aria-label="t('shot.result')">
    <OddsHeadline
      :title="`${shooter.name}: ${values.weapon.name}`"
      :formula="t('check.formula', { own: `${result.ce.total} + k${SHOT_DIE}`, target: `VÉ ${result.ve.total}` })"
      :chance="chance"
      :needs="result.hit.needs"
      :obstacle="result.obstacle && describeShotObstacle(result.obstacle, values.range.total, language)"
    />
    <template v-if="!result.obstacle">
      <p v-if="result.luck" class="small">
        {{
          t('shot.luck', {
            needs: result.luck.needs ?? '',
            luck: percent(result.luck.chance),
            hit: percent(result.hit.chance),
          })
        }}
      </p>
      <p v-if="dodge" class="small">
        {{
          t('shot.dodge', {
            base: dodge.rolls[0].base.total,
            target: dodge.rolls[0].target.total,
            chance: percent(dodge.chance),
          })
        }}
      </p>
      <p v-if="isPaired" class="small">
        {{ t('shot.pairedOdds', { one: percent(1 - (1 - chance) ** 2), both: percent(chance ** 2) }) }}
      </p>
      <DiceTray :dice="dice" @throw="roll" />
      <p v-if="last" role="status"><RollLine :record="last" /></p>
    </template>
    <div class="row top details small">
      <TermList class="grow" :terms="result.ce.terms" :total="result.ce.total" label="CÉ" />
      <div class="grow stack tight">
        <TermList :terms="result.szorzo.terms" :total="result.szorzo.total" label="Szorzó" />
        <TermList :terms="result.cella.terms" :total="result.cella.total" label="Cella" />
        <TermList :terms="result.ve.terms" :total="result.ve.total" label="VÉ" />
      </div>
    </div>
  </section>
</template>

<style scoped>
.result {
  gap: 0.5rem;
}

.details {
  gap: 1.25rem;
  padding-top: 0.5rem;
  border-top: 1px solid var(--line);
}
</style>
