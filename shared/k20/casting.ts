// 102_03, 102_06, 103_04, 112: how k20's spells are cast.
import { fokOf, fortelyTermAt, isPriestly, traditionLevel } from '../game/character/knowledge'
import type { CastingRules } from '../game/magic/casting-rules'
import { arkanumTerm } from '../game/magic/formulas'

const TOP_METHOD_FOK = 3

const spellTerms: CastingRules['spellTerms'] = (context, { formulas, method = '' }) => {
  const further = new Set(formulas.map(({ arkanum }) => arkanumTerm(context, arkanum).name)).size - 1
  const fok = Math.min(TOP_METHOD_FOK, fokOf(context.character, method))
  return {
    checks: [
      fok > 0 && { ...fortelyTermAt(context.rules, method, fok, 0), advantage: fok - 2 },
      further > 0 && { source: 'further-arkanum', value: further, amount: 0, advantage: -further },
    ],
    will: [fok === TOP_METHOD_FOK && fortelyTermAt(context.rules, method, fok, 2)],
  }
}

export const CASTING: CastingRules = {
  priestLevel: (context) => traditionLevel(context, isPriestly),
  priestWill: ({ magic }) => magic.aura,
  hasGodAttribute: false,
  // K42: a priest rolls it too.
  willDie: 20,
  rollsStrength: false,
  spellTerms,
  choices: [
    {
      id: 'source',
      options: [{ name: 'Formula' }, { name: 'Spontán', advantage: -1 }, { name: 'Varázskönyv', advantage: 1 }],
    },
    {
      id: 'time',
      options: [{ name: 'Harci' }, { name: 'Nyugalmi', advantage: 1 }, { name: 'Rituális', advantage: 2 }],
    },
    {
      id: 'reach',
      options: [
        { name: 'Érintés' },
        { name: 'Szellemkéz: szoba' },
        { name: 'Szellemkéz: terem', amount: -3 },
        { name: 'Szellemkéz: mező', amount: -6 },
        { name: 'Szellemkéz: csatatér', amount: -9 },
        { name: 'Zóna: szoba', amount: -3 },
        { name: 'Zóna: terem', amount: -6 },
        { name: 'Zóna: mező', amount: -9 },
        { name: 'Zóna: csatatér', amount: -15 },
      ],
    },
  ],
  furtherTarget: 3,
  missedAuraRoll: -2,
  targetRolls: false,
  misses: [],
  // 076
  aiming: {
    fortely: 'magiatav-noveles',
    weapons: ['magiatav-i', 'magiatav-ii', 'magiatav-iii', 'magiatav-iv'],
    forms: {
      nyil: { name: 'Nyíl', ce: 3, mostSp: 7, isMissile: true },
      csova: { name: 'Csóva', ce: 1, isMissile: true },
      gomb: { name: 'Gömb', ce: 0, mostSp: 20, isMissile: true },
      zapor: { name: 'Zápor', ce: 0, isMissile: true },
      kitores: { name: 'Kitörés', ce: 0, mostSp: 20, isMissile: false },
    },
  },
  widestScatter: { faces: 20, times: 5 },
}
