import { expect, it } from 'vitest'
import { attemptBy } from '../../game/checks/attempt'
import { against, sideWriter } from '../../game/table/situations'
import { FOE, boutsIn } from '../../game/testing/bout'
import { K20 } from '../edition'

it('checks the saddle as the table checks Lovaglás, with what armour and wounds cost', () => {
  const knight = { ero: 2, armour: { structure: 'lemez' }, skills: { Lovaglás: 6 }, wounds: { ep: 8 } }
  const { thrown, next } = boutsIn(K20)({}, knight)
    .give(FOE, 'lovas-harc')
    .strike([10], { overrules: { hit: true, sp: 8 } })
  const { character, wounds } = next.row(FOE).state
  const { rules, sheetOf } = next.context
  const setup = against(sideWriter(rules).side('lovaglas', 'onuralom'), 9)
  const [atTable] = attemptBy({ rules, setup, opponent: 0 }, { ...sheetOf(character)!.character, wounds }).rolls.rolls
  expect(atTable).toMatchObject({ needs: 3, advantage: -2 })
  expect(thrown.at(-1)).toMatchObject({ role: 'riding', needs: 3, advantage: -2 })
})
