<script setup lang="ts">
// The KM's screen, for the Rules page and for paper. The `name` slot draws a name that has an article.
import type { Edition } from '@shared/game/edition'
import { kmScreenOf } from '@shared/lookup/km-screen/screen'
import { cellText, type ArticleLink, type ScreenCell } from '@shared/lookup/km-screen/table'
import { language } from '../locales/index'

defineProps<{ edition: Edition }>()
defineSlots<{ name?(props: { text: string; article?: ArticleLink }): unknown }>()

const text = (cell: ScreenCell): string => cellText(cell, language.value)
</script>

<template>
  <section
    v-for="(section, place) in kmScreenOf(edition)"
    :id="`km-screen-${place}`"
    :key="place"
    class="screen-section"
    :aria-label="text(section.title)"
  >
    <h2>{{ text(section.title) }}</h2>
    <div class="screen-columns">
      <div v-for="(table, index) in section.tables" :key="index" class="screen-table">
        <h3>
          <slot name="name" :text="text(table.title)" :article="table.article">{{ text(table.title) }}</slot>
        </h3>
        <p v-if="table.lead" class="lead">{{ text(table.lead) }}</p>
        <dl v-if="table.isStrip" class="strip">
          <div v-for="({ name, cells }, row) in table.rows" :key="row">
            <dt>{{ text(name) }}</dt>
            <dd v-for="(cell, column) in cells" :key="column">{{ text(cell) }}</dd>
          </div>
        </dl>
        <table v-else :aria-label="text(table.title)">
          <thead v-if="table.head">
            <tr>
              <td />
              <th v-for="(cell, column) in table.head" :key="column" scope="col">{{ text(cell) }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="({ name, cells, article }, row) in table.rows" :key="row">
              <th scope="row">
                <slot name="name" :text="text(name)" :article="article">{{ text(name) }}</slot>
              </th>
              <td v-for="(cell, column) in cells" :key="column">{{ text(cell) }}</td>
            </tr>
          </tbody>
        </table>
      </div>
      <p v-for="({ name, cells, article }, index) in section.entries" :key="index" class="screen-entry">
        <b>
          <slot name="name" :text="text(name)" :article="article">{{ text(name) }}</slot>
        </b>
        {{ cells.map(text).join(' ') }}
      </p>
    </div>
  </section>
</template>

<style scoped>
/* In em and with the page's own variables, so that the window and the printed page each give it their size and ink. */
.screen-columns {
  column-gap: 2em;
  column-width: 21em;
  column-count: 4;
}

.screen-table,
.screen-entry {
  break-inside: avoid;
}

.screen-table {
  padding-bottom: 0.8em;
}

h3 {
  padding-bottom: 0.1em;
  border-bottom: 1.5px solid;
  color: var(--accent, inherit);
  font-size: 1.15em;
}

.lead,
thead th,
dt {
  color: var(--muted, inherit);
  font-size: 0.9em;
  font-weight: 400;
}

.lead {
  padding: 0.2em 0.35em 0;
}

table {
  width: 100%;
  border-collapse: collapse;
  table-layout: auto;
  overflow-wrap: normal;
}

th,
td {
  padding: 0.1em 0.35em;
  text-align: right;
  vertical-align: baseline;
}

thead th {
  min-width: 2.4em;
}

thead :is(th, td) {
  background: none;
}

tbody tr {
  border: 0;
}

tbody tr:nth-child(even),
.strip > div {
  background: var(--sunken);
}

tbody th {
  font-weight: 400;
  text-align: left;
}

td,
dd {
  font-weight: 600;
}

.strip {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: 2px;
  padding-top: 0.25em;
  text-align: center;
}

.screen-entry {
  padding-bottom: 0.4em;
}

.screen-entry b {
  margin-right: 0.15em;
  color: var(--accent, inherit);
}
</style>
