import { expect, it } from 'vitest'
import { afterPlayersName, describeAsPlayers, describeInitiativeRoll } from './fight-commands'

it.each([
  ['Anna: ÉP-seb 0 → 12', 'Anna: ÉP-seb 0 → 12'],
  [describeAsPlayers('Anna nem támad', 'hu'), 'Anna nem támad'],
  [describeAsPlayers(describeInitiativeRoll('Anna', 7, 'en'), 'en'), 'Anna rolls initiative: 7'],
  ['Annamari kap 3 ezüstöt', 'Anna: Annamari kap 3 ezüstöt'],
])("a player's action starts with their name, once: %s", (action, listed) => {
  expect(`Anna${afterPlayersName('Anna', action)}`).toBe(listed)
})
