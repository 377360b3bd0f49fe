// What fortélyok, a shield and several attacks do to a way of fighting.
import { total } from '../../core/breakdown'
import { SHIELDS } from '../../game/catalog/armoury'
import { fokOf, fortelyTerm, type CharacterContext } from '../../game/character/knowledge'
import type { Character } from '../../game/character/schema'
import { structureOf, wornArmour } from '../../game/melee/armour'
import { BARE_HANDS, type ArmsRules, type HeldGear, type MeleeValue } from '../../game/melee/weapon'
import { addUp, suppressIf, type SuppressionReason, type Term } from '../../game/terms'
import { armourMgt } from './armour'
import { banOn, effectSources } from '../../game/effects/resolve'

const SHIELD_TRAINING = 'pajzshasznalat'

/** 068_09, fortelyok.harci/pajzshasznalat: VÉ at fok 1, and TÉ untrained. */
const SHIELD_FIGURES = { kis: { ve: 3, te: -3 }, kozepes: { ve: 10, te: -6 }, nagy: { ve: 16, te: -9 } }

function shieldTerm({ rules, character }: CharacterContext, value: MeleeValue): Term | false {
  if (character.shield?.place !== 'hand') return false
  const id = character.shield.size
  const { te, ve } = SHIELD_FIGURES[id]
  const fok = fokOf(character, SHIELD_TRAINING)
  // K12: untrained, half of it counts.
  const defence = fok > 0 || rules.options.fullUntrainedShield ? ve + (fok >= 3 ? 2 : 0) : Math.floor(ve / 2)
  const amount = value === 'te' ? Math.min(0, te + 3 * fok) : defence
  return amount !== 0 && { source: 'shield', id, name: SHIELDS[id].name, value: fok, amount }
}

export const shieldFigures: ArmsRules['shield'] = (context) => ({
  ve: addUp([shieldTerm(context, 've')]),
  te: addUp([shieldTerm(context, 'te')]),
})

/** 068_09: beside the large shield each half blade above the first costs 3 TÉ. */
function longBladeTerm({ shield }: Character, blade: number): Term | false {
  const isLarge = shield?.place === 'hand' && shield.size === 'nagy'
  return isLarge && blade > 0.5 && { source: 'long-blade', value: blade, amount: -6 * (blade - 0.5) }
}

export const weaponTerms: ArmsRules['weaponTerms'] = (context, { id, traits }, value) => [
  // It makes the fist's SP +1.
  id === BARE_HANDS && value === 'sp' && fortelyTerm(context, 'termeszetes-fegyver', () => 6),
  traits.includes('shield') && value !== 'atutes' && fortelyTerm(context, SHIELD_TRAINING, (fok) => fok),
]

/** K11: the light wooden polearms, whose length does not hinder Harci akrobatika. */
const NIMBLE_POLEARMS = ['bot-hosszu', 'landzsa-keskeny-hegyu', 'landzsa-szeles-hegyu']

function whyNoAcrobatics(context: CharacterContext, { weapons }: HeldGear, fok: number): SuppressionReason | false {
  const { rules, character } = context
  if (character.withoutAcrobatics) return 'switched-off'
  if (banOn(effectSources(context), 'combatAcrobatics')) return 'banned-by-effect'
  if (total(weapons.map(({ id, blade }) => (NIMBLE_POLEARMS.includes(id) ? 0 : blade))) > 1) return 'blades-too-long'
  const armour = wornArmour(character)
  if (!armour) return false
  const { stiffness } = structureOf(rules.edition, armour)
  const mgt = armourMgt(context).total
  const isLightEnough = fok >= 3 ? stiffness !== 'rigid-metal' && mgt <= 10 : stiffness === 'soft' && mgt <= 5
  return !isLightEnough && 'armour-too-stiff'
}

export const holdTerms: ArmsRules['holdTerms'] = (context, hold, value) => {
  const { weapons, bothHandsBusy, attacks, weakHand } = hold
  const [{ blade = 0, traits = [] } = {}] = weapons
  // A shield that is fought with is the weapon, and not beside it as well.
  const shield = traits.includes('shield')
    ? []
    : [shieldTerm(context, value), value === 'te' && !bothHandsBusy && longBladeTerm(context.character, blade)]
  const acrobatics = fortelyTerm(context, 'harci-akrobatika', (fok) => fok)
  return [
    ...shield.map((term) => term && suppressIf(term, bothHandsBusy && 'needs-both-hands')),
    acrobatics && suppressIf(acrobatics, whyNoAcrobatics(context, hold, acrobatics.amount)),
    // 065_01_04; of a pair the main hand attacks, whichever weapon it holds.
    value === 'te' && weakHand && weapons.length === 1 && { source: 'weak-hand', amount: 0, advantage: -1 },
    // 063_04, K14: the same on each attack, however many there are.
    value === 'te' && attacks > 1 && { source: 'several-attacks', value: attacks, amount: -3 },
  ]
}
