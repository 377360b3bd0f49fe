import type { Phrase } from '../../core/phrase'

/** The reason of a difference, with word that the player has nothing to mend. */
export const asSpreadsheetFault = ([hu, en]: Phrase): Phrase => [
  `${hu} Ez a táblázat hibája; itt a könyv szerinti érték áll.`,
  `${en} That is the spreadsheet's own fault; the value here is the book's.`,
]
