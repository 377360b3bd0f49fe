// Money and treasure, as a character, a campaign, a scene and a fallen fighter store them.
import { z } from 'zod'
import { intInScale, line, list, objectWithExtras } from '../../core/fields'
import { armourOfAnyEdition, itemSchema, moneySchema, spareShieldSchema, weaponEntryWith } from '../character/schema'
import { SCALES } from '../scales'

export const coinRatesSchema = z.object({
  silverPerGold: intInScale(SCALES.coinRate),
  copperPerSilver: intInScale(SCALES.coinRate),
})

/** What holds it knows no edition, so a weapon or armour is checked against the book when a character gets it. */
export const treasureSchema = objectWithExtras({
  money: moneySchema.prefault({}),
  items: list(itemSchema),
  weapons: list(weaponEntryWith(line)),
  armours: list(armourOfAnyEdition),
  shields: list(spareShieldSchema),
})

export type CoinRates = z.infer<typeof coinRatesSchema>
export type Treasure = z.infer<typeof treasureSchema>
