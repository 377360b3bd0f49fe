import { expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { characterKit } from '../testing/characters'
import { holdingsOf } from './holdings'

it.each(EDITIONS)('$id: skills and fortélyok are listed with their holders, the best first', (edition) => {
  const { RULES, character } = characterKit(edition)
  const party = [
    character({ name: 'Anna', skills: { Zárnyitás: 3, Mászás: 0 }, fortelyok: { 'Nyelvismeret: ork': 1 } }),
    character({ name: 'Béla', skills: { Zárnyitás: 6 } }),
  ]
  const rows = holdingsOf(RULES, party).map(({ name, holders }) => [
    name,
    ...holders.map(({ character, value }) => `${character.name} ${value}`),
  ])
  expect(rows).toEqual([
    ['Nyelvismeret: ork', 'Anna 1'],
    ['Zárnyitás', 'Béla 6', 'Anna 3'],
  ])
})
