<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { byName, fullName } from '@shared/core/names'
import { grantedSkills, ownedLinks, type CatalogChoice } from '@shared/game/character/knowledge'
import { fortelyOf, skillOf } from '@shared/game/rulebook'
import { t } from '../../locales/index'
import LinkBadge from '../../ui/LinkBadge.vue'
import { stableComputed } from '../../ui/stable-computed'
import { useSheet } from '../open-sheet'
import EmptyNote from './EmptyNote.vue'
import PlaySection from './PlaySection.vue'
import RuleLabel from './RuleLabel.vue'

/** A name with one takes a line to itself, so that the word is not broken. */
const LONG_WORD = /\S{19}/

const emit = defineEmits<{ roll: [skill: CatalogChoice] }>()
const { character, sheet, rules } = useSheet()

const rows = stableComputed(() =>
  [...character.value.skills, ...grantedSkills(sheet.value)]
    .map((entry) => {
      const { name, rollable } = skillOf(rules.value, entry)
      const extensions = ownedLinks(sheet.value, entry.id).map(({ fortely: id, kind }) => ({
        id,
        kind,
        name: fortelyOf(rules.value, { id, name: '' }).name,
      }))
      return { entry, name: fullName({ name, subject: entry.subject }), rollable, extensions: extensions.sort(byName) }
    })
    .sort(byName),
)
</script>

<template>
  <PlaySection :title="t('game.skills')">
    <ul v-if="rows.length > 0" class="rows">
      <li v-for="({ entry, name, rollable, extensions }, index) in rows" :key="index" :class="{ rollable }">
        <b class="level">{{ entry.level }}</b>
        <div>
          <b class="name">
            <RuleLabel
              :id="entry.id"
              kind="skill"
              :name="name"
              :action="rollable ? t('play.roll', { name }) : undefined"
              @act="emit('roll', entry)"
            >
              <span class="whole-row"><Dices /></span>
            </RuleLabel>
          </b>
          <p v-if="extensions.length > 0" class="links small muted">
            <span v-for="extension in extensions" :key="extension.id" :class="{ long: LONG_WORD.test(extension.name) }">
              <LinkBadge short :kind="extension.kind" />
              <RuleLabel :id="extension.id" kind="fortely" :name="extension.name" />
            </span>
          </p>
        </div>
      </li>
    </ul>
    <EmptyNote v-else :text="t('play.noSkills')" tab="skills" />
  </PlaySection>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 1.6rem minmax(0, 1fr);
  align-items: baseline;
  gap: 0.6rem;
  padding: 0.22rem 0;
}

.name {
  display: block;
  padding-right: 1.7rem;
}

.rollable:hover {
  background: var(--accent-wash);
}

.level {
  font-size: 1.2rem;
  line-height: 1.15;
  text-align: right;
}

/* Two abreast in a caster's narrow column too. */
.links {
  grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
  overflow-wrap: anywhere;
}

.long {
  grid-column: 1 / -1;
}

/* A badge stands by the first line of a name that wraps. */
.links > * {
  align-items: start;
}

.whole-row {
  position: absolute;
  inset: 0;
  padding: 0.3rem 0.35rem;
  color: var(--accent);
  text-align: right;
}

@media (pointer: coarse) {
  li {
    align-content: center;
    min-height: var(--touch);
    padding-block: 0;
  }

  .rollable:hover {
    background: none;
  }

  .links {
    padding-bottom: 0.5rem;
  }

  .whole-row {
    padding-top: 0.55rem;
    font-size: 1.15rem;
  }
}
</style>
