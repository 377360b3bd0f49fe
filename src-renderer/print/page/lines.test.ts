// What paper says that the screen says too.
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { combatValuesOf } from '@shared/game/table/combat-values'
import { characterKit } from '@shared/game/testing/characters'
import '../../testing/window'

const { magicLines } = await import('./magic-lines')
const { meleeRows } = await import('./weapon-rows')

describe.each(EDITIONS)('in $id', (edition) => {
  const { sheetOf } = characterKit(edition)

  it('a sheet with no weapon prints Puszta kéz, with the VÉ of the screen', () => {
    const sheet = sheetOf({})
    expect(meleeRows(sheet).map(({ name, figures }) => [name, figures.at(-1)!.played.total])).toEqual([
      ['Puszta kéz', combatValuesOf(sheet).ve.total],
    ])
  })

  it('every card has Mágiaellenállás, and a priest’s has Akarat and Kegy', () => {
    const plain = sheetOf({})
    const resistance = Object.values(plain.magic.resistance)[0].total
    expect(magicLines(plain)).toEqual([['Mágiaellenállás', expect.stringContaining(String(resistance))]])
    const { name } = edition.catalog.traditions.all.find(({ kind }) => kind === 'priestly')!
    expect(magicLines(sheetOf({ skills: { [`Tradíció: ${name}`]: 6 } }))[1][1]).toMatch(/Akarata \d+.*Kegy/)
  })
})
