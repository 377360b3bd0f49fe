// K# is a ruling in docs/rulings-k20.md.
import { indexByName } from '../core/names'
import type { Edition } from '../game/edition'
import { closedToRace, missingSense, severalTraditions } from '../game/problems/origin'
import { ARMOURY } from './armoury'
import { WEB_BUILDER } from './builder/web-builder'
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
import { holdTerms, shieldFigures, weaponTerms } from './melee/style'
import { OPTIONS } from './options'
import { SHOTS } from './ranged/shots'
import { SAMPLES } from './sample-party'
import { SITUATIONS } from './situations'
import { STATUSES, lastingEffects } from './statuses'
import { TABLES } from './tables'

export const K20: Edition = {
  id: 'k20',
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
  lastingEffects,
  magic: magicOf,
  casting: CASTING,
  findings: (context) => [
    missingSense(context),
    // hatterek.faji/amund: the race has no pszí.
    ...['pszi-telekinezis', 'pszi-telepatia'].map((id) => closedToRace(context, 'amund', 'fortelyok', id)),
    severalTraditions(context),
  ],
  initiative: { faces: 20, rollsTopFaceAgain: false },
  situations: SITUATIONS,
  samples: SAMPLES,
  creatures: CREATURES,
  hints: HINTS,
  webBuilder: WEB_BUILDER,
}
