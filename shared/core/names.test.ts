import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  byName,
  findWithSubject,
  fullName,
  indexByName,
  matching,
  sameName,
  sameSpelling,
  searchFor,
  searchable,
  slug,
} from './names'

const letter = fc.constantFrom(...'aáeéiíoóöőuúüűbcsz')
const word = fc.string({ unit: letter, minLength: 1 })
const finds = (query: string, text: string) => searchFor(query)(searchable(text))

describe('sorting', () => {
  it('follows the Hungarian alphabet from any order', () => {
    const sorted = ['Ábel', 'Anna', 'Cudar', 'Csaba', 'Oszkár', 'Ödön', 'Őrs', 'Zoltán', 'Zsolt'].map((name) => ({
      name,
    }))
    fc.assert(
      fc.property(fc.shuffledSubarray(sorted, { minLength: sorted.length }), (shuffled) => {
        expect(shuffled.toSorted(byName)).toEqual(sorted)
      }),
    )
  })

  it('puts Őr 2 before Őr 10', () => {
    expect(byName({ name: 'Őr 2' }, { name: 'Őr 10' })).toBeLessThan(0)
  })
})

describe('search', () => {
  it.each(['ero', 'ERŐ', 'erö', 'Erő'.normalize('NFD'), '  ero ', '', 'proba ero', '(', '(pro'])(
    'finds by "%s"',
    (query) => {
      expect(finds(query, 'Erő (próba)')).toBe(true)
    },
  )

  it.each(['era', '.', 'e.o', '[', 'ero ugy'])('does not find by "%s"', (query) => {
    expect(finds(query, 'Erő (próba)')).toBe(false)
  })

  it('finds any part of a name in any case, composed or not', () => {
    fc.assert(
      fc.property(word, word, word, (before, part, after) =>
        [part.toUpperCase(), part.normalize('NFD')].every((query) => finds(query, before + part + after)),
      ),
    )
  })
})

describe('names', () => {
  const index = indexByName([
    { id: 'szakma', name: 'Szakma', aliases: ['Mesterség'] },
    { id: 'tajtipus-erdos', name: 'Tájtípus: erdős' },
    { id: 'custom-szakma', name: 'szakma' },
  ])

  it('are the same whatever their case, accents, spacing and punctuation', () => {
    expect(sameName('Kard, hosszú', ' KARD hosszu')).toBe(true)
    expect(sameName('Őr 1', 'Őr 2')).toBe(false)
  })

  it('make a slug', () => {
    expect(slug(' Tánc: belső/udvari ')).toBe('tanc-belso-udvari')
  })

  it('find an entry by name, alias or id, the earlier of two', () => {
    expect(['SZAKMA', 'mesterseg', 'custom-szakma', 'kovács'].map((name) => index.find(name)?.id)).toEqual([
      'szakma',
      'szakma',
      'custom-szakma',
      undefined,
    ])
  })

  it.each([
    ['Szakma: kovács', 'Szakma', 'kovács'],
    ['Szakma:', 'Szakma', undefined],
    ['Szakma: kovács: patkoló', 'Szakma', 'kovács: patkoló'],
    ['tajtipus:erdos', 'Tájtípus: erdős', undefined],
    ['Tájtípus: lápi', undefined, undefined],
  ])('tell the subject from the name in "%s"', (text, name, subject) => {
    const found = findWithSubject(index, text)
    expect([found?.entry.name, found?.subject]).toEqual([name, subject])
  })

  it('are written with their subject', () => {
    expect([{ name: 'Szakma', subject: 'ács' }, { name: 'Lopás' }].map(fullName)).toEqual(['Szakma: ács', 'Lopás'])
  })
})

describe('names as people type them', () => {
  const names = ['Kard, hosszú', 'Hosszú íj', 'Tőrkard', 'Tőr, ököl', 'Tőr', 'Kör', 'Kór']
  const index = indexByName(names.map((name, place) => ({ id: `${place}`, name })))
  const options = names.map((label) => ({ label }))
  const listed = (query: string) => matching(options, query).map(({ label }) => label)

  it.each([
    ['hosszúkard', 'Kard, hosszú'],
    ['HOSSZU KARD', 'Kard, hosszú'],
    ['hosszúíj', 'Hosszú íj'],
    ['íj, hosszú', 'Hosszú íj'],
    ['ököltőr', 'Tőr, ököl'],
    ['tőr kard', 'Tőrkard'],
    ['tor', 'Tőr'],
    ['kör', 'Kör'],
    ['KÓR'.normalize('NFD'), 'Kór'],
  ])('take "%s" for %s, in a picker and in a file', (typed, name) => {
    expect([listed(typed)[0], index.find(typed)?.name]).toEqual([name, name])
  })

  it('list a half-typed compound, which a file may not use', () => {
    expect([listed('hosszúk'), index.find('hosszúk')]).toEqual([['Kard, hosszú'], undefined])
  })

  it('are never guessed', () => {
    expect([listed('kor'), index.find('kor')]).toEqual([['Kör', 'Kór'], undefined])
    expect(() => findWithSubject(index, 'kor: fekete')).toThrow(/ambiguous-entry.*Kör, Kór/)
  })

  it('are spelt alike only with the same accents', () => {
    expect([sameSpelling('Kór', 'Kör'), sameSpelling('Hosszú íj', 'hosszúíj')]).toEqual([false, true])
  })
})
