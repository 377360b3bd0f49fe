// Races, hátterek, traditions and languages.
import { z } from 'zod'
import { entriesOf } from '@shared/core/keys'
import { BOOK } from '@shared/k20/catalog/book'
import { LayoutError, pagesIn, rows, textUnder, type Checkout } from '../checkout'
import type { Entry, Facts, Section } from '../compare'
import { listedFortelyok } from './listed-fortelyok'
import { attributeName, nameIn, setOf } from './values'

const USUAL_LIMITS = '-5 to 5'

const limitFacts = (limits: [attribute: string, range: number[]][]): Facts =>
  Object.fromEntries(
    limits
      .map(([attribute, range]) => [attributeName(attribute), range.join(' to ')])
      .filter(([, range]) => range !== USUAL_LIMITS),
  )

function upstreamRace(checkout: Checkout, page: string): Entry {
  const text = checkout.page(page)
  const name = /^#+ (.+)/m.exec(text)?.[1]?.trim()
  const limits = textUnder(text, /Tulajdonság keretek/)
  const senses = textUnder(text, /Érzék-Fortélyok/)
  if (!name || limits === undefined || senses === undefined)
    throw new LayoutError(`md/${page}.md lacks its title, "Tulajdonság keretek" or "Érzék-Fortélyok".`)
  const ranges = [...limits.matchAll(/\[\s*([+-]?\d+)\s*;\s*([+-]?\d+)\s*\]\s*(\p{L}+)/gu)]
  const foks: Record<string, number> = {}
  // A sense may be listed once for each caste.
  for (const sense of listedFortelyok(senses))
    foks[sense.name] = Math.max(foks[sense.name] ?? 0, Number(/\d/.exec(sense.rest)?.[0] ?? 1))
  return {
    name,
    facts: {
      page,
      ...limitFacts(ranges.map(([, least, most, attribute = '']) => [attribute, [Number(least), Number(most)]])),
      senses: setOf(Object.entries(foks).map((sense) => sense.join(' '))),
    },
  }
}

/** K2: the race's page decides, so the builder's table of limits is not read. */
export const RACES_SECTION: Section = {
  title: 'Races',
  ours: () =>
    BOOK.races.all.map(({ name, aliases, page, limits, senses }) => ({
      name,
      aliases,
      facts: {
        page,
        ...limitFacts(entriesOf(limits)),
        senses: setOf(Object.entries(senses).map(([id, fok]) => `${nameIn(BOOK.fortelyok, id)} ${fok}`)),
      },
    })),
  upstream: (checkout) => pagesIn(checkout, 'hatterek.faji/').map((page) => upstreamRace(checkout, page)),
}

const hatterTable = z.object({
  leíró_hátterek: rows({ elemek: z.array(z.string()) }),
  karma_hátterek: rows({ név: z.string() }),
})

export const HATTEREK_SECTION: Section = {
  title: 'Hátterek',
  ours: () => BOOK.hatterek.all.map(({ name, aliases, kind }) => ({ name, aliases, facts: { kind } })),
  upstream(checkout) {
    const { leíró_hátterek, karma_hátterek } = checkout.table('hatterek', hatterTable)
    return [
      ...leíró_hátterek.flatMap(({ elemek }) => elemek.map((name) => ({ name, facts: { kind: 'leiro' } }))),
      ...karma_hátterek.map(({ név }) => ({ name: név, facts: { kind: 'karma' } })),
    ]
  },
}

const traditionRows = rows({ név: z.string(), típus: z.string(), altípusok: z.array(z.object({ név: z.string() })) })
const PRIESTLY = 'szakrális'

export const TRADITIONS_SECTION: Section = {
  title: 'Traditions',
  ours: () =>
    BOOK.traditions.all.map(({ name, aliases, kind, gods = [] }) => ({
      name,
      aliases,
      facts: { kind: kind === 'priestly' ? PRIESTLY : 'mágikus', gods: setOf(gods) },
    })),
  upstream: (checkout) =>
    checkout.table('tradiciok', traditionRows).map(({ név, típus, altípusok }) => ({
      name: név,
      facts: { kind: típus, gods: típus === PRIESTLY ? setOf(altípusok.map((god) => god.név)) : '' },
    })),
}

export const LANGUAGES_SECTION: Section = {
  title: 'Languages',
  ours: () => (BOOK.subjects.nyelvismeret ?? []).map(({ name, aliases }) => ({ name, aliases, facts: {} })),
  upstream: (checkout) =>
    checkout.table('nyelvek', rows({ név: z.string() })).map(({ név }) => ({ name: név, facts: {} })),
}
