<script setup lang="ts">
import { computed, defineAsyncComponent, shallowRef, useTemplateRef, watch } from 'vue'
import type { AttributeId } from '@shared/game/attributes'
import type { CatalogChoice } from '@shared/game/character/knowledge'
import { isMage } from '@shared/game/magic/formulas'
import { isPriest } from '@shared/game/magic/priest'
import { combatValuesOf } from '@shared/game/table/combat-values'
import { isSeat } from '../../app/bridge'
import { view } from '../../device/view'
import OnOwnTurn from '../../fight/OnOwnTurn.vue'
import { t } from '../../locales/index'
import { provideSheet } from '../open-sheet'
import SheetHeader from '../SheetHeader.vue'
import HeldWeapon from './HeldWeapon.vue'
import JumpBar from './JumpBar.vue'
import LifeSection from './LifeSection.vue'
import PlaySection from './PlaySection.vue'
import type { RollKind } from './rolls'

const RollDrawer = defineAsyncComponent(() => import('./RollDrawer.vue'))

const { id, rest } = defineProps<{ id: string; rest?: typeof import('./rest') }>()
const { sheet, rules, edit } = provideSheet(() => id)
const combatValues = computed(() => combatValuesOf(sheet.value))
const isShieldIdle = computed(() =>
  combatValues.value.ve.terms.some(({ suppressed }) => suppressed?.reason === 'needs-both-hands'),
)
const isCaster = computed(() => isMage(sheet.value) || isPriest(sheet.value))
/** Only a seat plays one here. Its stat block is all that it has, and is the KM's to change. */
const isCreature = computed(() => sheet.value.character.creature !== undefined)
const rolling = shallowRef<RollKind>()
const content = useTemplateRef('content')

watch(
  () => id,
  () => {
    rolling.value = undefined
    content.value?.scrollTo(0, 0)
  },
)

function rollSkill(skill: CatalogChoice): void {
  rest?.setUpSkill(rules.value, id, skill)
  rolling.value = 'check'
}

function rollAttribute(attribute: AttributeId): void {
  rest?.setUpAttribute(id, attribute)
  rolling.value = 'check'
}

async function shoot(index: number): Promise<void> {
  const { setUpShot } = rest ?? (await import('./rest'))
  setUpShot(id, sheet.value.weapons[index]?.entry.uid)
  rolling.value = 'shot'
}
</script>

<template>
  <div class="sheet play" :data-character="id">
    <div class="masthead stack tight"><SheetHeader playing /></div>
    <JumpBar v-if="isSeat" v-show="!rolling" :page="content" :is-caster="isCaster" :has-gear="!isCreature" />
    <div class="pane">
      <div ref="content" class="page stack">
        <rest.AttributeRow v-if="rest" data-part="checks" @roll="rollAttribute" />
        <div :key="id" class="spread" :class="{ caster: isCaster }">
          <div class="stack body" data-part="combat">
            <LifeSection :combat-values="combatValues">
              <template v-if="rest">
                <rest.DangerBanner class="first" :sheet="sheet" @change="edit" @check="rolling = 'check'" />
                <div v-if="!isSeat" class="row wrap">
                  <rest.EffectTags class="tags" adds :owner="sheet" @change="edit" />
                  <rest.SheetButtons :sheet="sheet" />
                </div>
                <rest.EffectTags v-else class="second" :owner="sheet" />
              </template>
            </LifeSection>
            <PlaySection class="leading" :title="t('play.weapons')">
              <OnOwnTurn v-if="view.turn?.otherWeapon" class="first">
                {{ t('turn.otherWeapon', { name: view.turn.otherWeapon }) }}
              </OnOwnTurn>
              <HeldWeapon
                v-else
                class="first"
                :combat-values="combatValues"
                @shoot="shoot"
                @strike="rolling = 'blow'"
              />
              <rest.WeaponList v-if="rest" :combat-values="combatValues" @shoot="shoot" />
            </PlaySection>
            <template v-if="rest">
              <rest.BuildOffers v-if="isSeat && !isCreature" class="second" />
              <rest.DefenceSection :is-shield-idle="isShieldIdle" />
              <rest.CastingSection v-if="isCaster" :sheet="sheet" />
            </template>
          </div>
          <div v-if="rest" class="stack">
            <rest.SkillsSection @roll="rollSkill" />
            <rest.OriginsSection v-if="!isCaster && !isCreature" />
          </div>
          <div v-if="rest && isCaster" class="stack magic" data-part="magic">
            <rest.CasterPanel :sheet="sheet" playing />
            <rest.GearSection v-if="!isCreature" data-part="gear" />
          </div>
          <div v-if="rest" class="stack belongings">
            <rest.CastingSection v-if="!isCaster" :sheet="sheet" />
            <template v-if="!isCreature">
              <rest.FortelyokSection />
              <rest.OriginsSection v-if="isCaster" />
              <rest.GearSection v-else data-part="gear" />
            </template>
            <rest.NotesSection />
          </div>
        </div>
      </div>
      <RollDrawer v-if="rolling" :id="id" :kind="rolling" @close="rolling = undefined" />
    </div>
  </div>
</template>

<style scoped>
.play {
  display: flex;
  flex-direction: column;
  height: 100%;
  container: play / inline-size;
}

.masthead {
  padding: 0.7rem 1.25rem 0.3rem;
}

.page {
  padding-block: 0.3rem 1rem;
  background: var(--page);
  will-change: scroll-position;
}

.tags {
  flex: auto;
}

.spread {
  display: grid;
  grid-template-columns: minmax(27rem, 1fr) minmax(0, 1fr) minmax(0, 1fr);
  align-items: start;
  gap: 0.75rem clamp(1.25rem, 2cqw, 2.5rem);
}

/* A wound then paints its own column, and not the long lists beside it. */
.spread > .stack {
  background: var(--page);
  will-change: opacity;
}

@media (height >= 62rem) {
  .page,
  .spread > .stack {
    gap: 1.25rem;
  }

  .masthead {
    padding-block: 1.1rem 0.7rem;
  }
}

/* Spells have a column to themselves: the third, or a fourth where there is room. */
@container play (64rem <= width < 92rem) {
  .caster {
    grid-template-rows: auto 1fr;
  }

  .caster > .body,
  .caster > .magic {
    grid-row: span 2;
  }
}

@container play (width >= 92rem) {
  .caster {
    grid-template-columns: 27rem minmax(0, 0.85fr) minmax(0, 1.15fr) minmax(0, 1.2fr);
    column-gap: 1.4rem;
  }
}

@container play (width < 64rem) {
  .spread {
    grid-template-columns: repeat(auto-fit, minmax(min(23rem, 100%), 1fr));
  }
}

/* A phone: one column, with ÉP, VÉ and the weapon in hand first. */
@container play (width < 34rem) {
  .masthead {
    padding: 0.5rem 0.25rem 0 0.75rem;
  }

  .page,
  .spread > .stack {
    gap: 1.25rem;
  }

  .page {
    padding: 0.75rem 1rem 1.5rem;
    scroll-padding-top: 0.75rem;
    scrollbar-width: none;
    overscroll-behavior: contain;
  }

  .spread,
  .body > .leading {
    display: contents;
  }

  .spread > .stack {
    flex: none;
    will-change: auto;
  }

  .spread > .body {
    order: -1;
    gap: 0.5rem;
    /* The wound boxes reach into the margin. */
    margin-inline: -1rem;
    padding-inline: 1rem;
  }

  .body :deep(.heading) {
    margin-top: 0.5rem;
  }

  .body :deep(.first) {
    order: -2;
  }

  .body :deep(.second) {
    order: -1;
  }
}
</style>
