import type { Edition } from '../game/edition'
import { OFF_BY_DEFAULT, WOUNDS_AFFECT_CE } from '../game/options'

export const OPTIONS: Edition['options'] = {
  // K12
  fullUntrainedShield: {
    name: ['A pajzs képzetlenül is a teljes VÉ-t adja', 'A shield gives its full VÉ untrained'],
    why: [
      'A könyv szerint Pajzshasználat nélkül a VÉ fele jár. A webes karakteralkotó és a táblázat az egészet adja.',
      'By the book, half of the VÉ counts without Pajzshasználat. The web builder and the spreadsheet give all of it.',
    ],
    choices: OFF_BY_DEFAULT,
  },
  // K21
  armourSlowsShots: {
    name: ['Az MGT a lövések Harckeretét is csökkenti', 'MGT lowers the Harckeret of shots too'],
    why: [
      'A 078. oldal és a webes karakteralkotó nem vonja le, a hivatalos táblázat igen.',
      'Page 078 and the web builder leave it out; the official spreadsheet subtracts it.',
    ],
    choices: OFF_BY_DEFAULT,
  },
  woundsAffectCe: WOUNDS_AFFECT_CE,
}
