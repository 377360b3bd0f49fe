// R# is a ruling in docs/rulings-k100.md.
import { indexByName } from '../core/names'
import { TRADITION, skillLevel } from '../game/character/knowledge'
import type { Edition } from '../game/edition'
import { closedToRace, missingSense, severalTraditions } from '../game/problems/origin'
import { ARMOURY } from './armoury'
import { CASTING } from './casting'
import { BOOK } from './catalog/book'
import { CHECKS } from './checks/checks'
import { FIGHTS } from './fight/fights'
import { CREATURES } from './creatures'
import { PINNED_BOOK } from './glossary'
import { HEALTH } from './health'
import { HINTS } from './hints'
import { magicOf } from './magic'
import { armourValues, burdenOf, wornSfe } from './melee/armour'
import { pairing } from './melee/pairing'
import { shieldFigures } from './melee/shield'
import { holdTerms, weaponTerms } from './melee/style'
import { OPTIONS } from './options'
import { SHOTS } from './ranged/shots'
import { SAMPLES } from './sample-party'
import { SITUATIONS } from './situations'
import { STATUSES } from './statuses'
import { TABLES } from './tables'

export const K100: Edition = {
  id: 'k100',
  book: PINNED_BOOK,
  catalog: BOOK,
  tables: TABLES,
  armoury: ARMOURY,
  options: OPTIONS,
  arms: {
    armour: armourValues,
    sfe: wornSfe,
    burden: burdenOf,
    shield: shieldFigures,
    weaponTerms,
    holdTerms,
    pairing,
  },
  health: HEALTH,
  checks: CHECKS,
  shots: SHOTS,
  fights: FIGHTS,
  statuses: indexByName(STATUSES),
  magic: magicOf,
  casting: CASTING,
  findings: (context) => [
    // R30: only an Amund priest has, and so must take, a sense of the race.
    (context.character.race !== 'amund' || skillLevel(context, TRADITION) > 0) && missingSense(context),
    closedToRace(context, 'amund', 'skills', 'pszi-hasznalat'),
    // 053_02 is the book's one exception: a Dzsenn may add Magasmágia.
    severalTraditions(context, 'dzsenn'),
  ],
  // 064_02_02: a 10 is rolled again and added.
  initiative: { faces: 10, rollsTopFaceAgain: true },
  situations: SITUATIONS,
  samples: SAMPLES,
  creatures: CREATURES,
  hints: HINTS,
}
