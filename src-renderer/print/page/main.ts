// The page that the main process turns into a PDF or sends to a printer.
import { h, render, type VNode } from 'vue'
import { editionOf } from '@shared/editions'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import type { Character } from '@shared/game/character/schema'
import type { Bookmark, PrintJob, PrintPage } from '@shared/print-job'
import { language, t } from '../../locales/index'
import { printedEntriesOf } from '../../magic/spell-entries'
import BlankSheet from './BlankSheet.vue'
import CharacterSheet from './CharacterSheet.vue'
import NjkCards from './NjkCards.vue'
import { nameEdition, namePage, setPaper } from './pages'
import PartySummary from './PartySummary.vue'
import PrintedScreen from './PrintedScreen.vue'
import { breakSheets } from './sheet-breaks'
import SpellCards from './SpellCards.vue'
import '../../ui/fonts.css'
import './print.css'

declare global {
  interface Window {
    printPage: PrintPage
  }
}

/** A run of pages under one running head. */
interface Part {
  title: string
  /** Those who get a sheet or a card in it. */
  printed: Character[]
  content(): VNode
}

const nameOf = ({ name }: Character): string => name || t('roster.nameless')

function partsOf(job: PrintJob): Part[] {
  const rules = createRulebook(editionOf(job), job.houseRules, job.bookLinks)
  const all = (): ReturnType<typeof deriveSheet>[] => job.characters.map((character) => deriveSheet(rules, character))
  const summary: Part = {
    title: job.title,
    printed: [],
    content: () => h(PartySummary, { title: job.title, edition: rules.edition, sheets: all() }),
  }
  const sheets = job.characters
    .filter(({ creature }) => !creature)
    .map((character): Part => ({
      title: nameOf(character),
      printed: [character],
      content: () => h(CharacterSheet, { sheet: deriveSheet(rules, character), options: job }),
    }))
  // All of a creature fits on its card, so creatures share a page: in a booklet, the summary's.
  const creatures = job.characters.filter(({ creature }) => creature)
  const creatureCards = (): VNode =>
    h(NjkCards, {
      sheets: creatures.map((creature) => deriveSheet(rules, creature)),
      compact: job.document === 'booklet',
    })
  const creaturePages = creatures.slice(0, 1).map((first): Part => ({
    title: creatures.length > 1 ? t('print.creatures') : nameOf(first),
    printed: creatures,
    content: creatureCards,
  }))
  const bookletFront: Part = {
    ...summary,
    printed: creatures,
    content: () =>
      h('div', [summary.content(), creatures.length > 0 && [h('h2', t('print.creatures')), creatureCards()]]),
  }
  const spellCards = (): Part => {
    const casters = all().filter((sheet) => printedEntriesOf(sheet).length > 0)
    const printed = casters.map(({ character }) => character)
    return { title: job.title, printed, content: () => h(SpellCards, { sheets: casters }) }
  }
  const documents: Record<PrintJob['document'], () => Part[]> = {
    sheets: () => [...sheets, ...creaturePages],
    booklet: () => [bookletFront, ...sheets],
    summary: () => [summary],
    cards: () => [{ title: job.title, printed: job.characters, content: () => h(NjkCards, { sheets: all() }) }],
    spells: () => [spellCards()],
    blank: () => [{ title: t('print.blank'), printed: [], content: () => h(BlankSheet, { edition: rules.edition }) }],
    screen: () => [
      { title: t('print.screen'), printed: [], content: () => h(PrintedScreen, { edition: rules.edition }) },
    ],
  }
  return documents[job.document]()
}

let waiting: (Part & Bookmark)[] = []

window.printPage = {
  begin(job) {
    language.value = job.language
    document.title = job.title
    setPaper(job.paper)
    nameEdition(job.edition)
    waiting = partsOf(job).map((part, index) => ({ ...part, anchor: `part${index}` }))
    return {
      parts: waiting.map(({ title, anchor }) => ({ title, anchor })),
      printedIds: waiting.flatMap(({ printed }) => printed.map(({ id }) => id)),
    }
  },
  layOut(count) {
    for (const part of waiting.splice(0, count)) {
      const container = document.body.appendChild(document.createElement('article'))
      container.id = part.anchor
      // The PDF names a place only if a link leads to it.
      document.head.append(Object.assign(document.createElement('a'), { href: `#${part.anchor}` }))
      namePage(container, part.title)
      render(part.content(), container)
    }
  },
  async finish() {
    // The running heads are laid out only while printing, too late to ask for a font then.
    const letters = [...new Set(`${document.body.textContent}${document.title}á`)].join('')
    const fonts = ['700 1em Alegreya', '400 1em "Source Sans 3"', '600 1em "Source Sans 3"'].map((font) =>
      document.fonts.load(font, letters),
    )
    // A portrait that does not decode is left out rather than costing the whole sheet.
    await Promise.all([...fonts, ...[...document.images].map((image) => image.decode().catch(() => image.remove()))])
    breakSheets()
  },
}
