// What fortélyok, a shield and Harci akrobatika add to a way of fighting.
import { total } from '../../core/breakdown'
import { attributeTerm, fortelyTerm, skillLevel, type CharacterContext } from '../../game/character/knowledge'
import { isMetal, wornArmour } from '../../game/melee/armour'
import { BARE_HANDS, type ArmsRules, type HeldGear, type MeleeValue } from '../../game/melee/weapon'
import { suppressIf, type SuppressionReason, type Term } from '../../game/terms'
import { fullMgtOf, isHeavySuit } from './armour'
import { shieldTerm } from './shield'

/** What each fok adds to Puszta kéz: fortelyok.slan/sarkany_okol. */
const SARKANY_OKOL = { values: [0, 0, 7, 14], sp: [0, 3, 5, 7] }
const NATURAL_WEAPON_SP = 6

function fistTerm(context: CharacterContext, value: MeleeValue | 'sp'): Term | undefined {
  const table = value === 'sp' ? SARKANY_OKOL.sp : SARKANY_OKOL.values
  const slan = fortelyTerm(context, 'sarkany-okol', (fok) => table[Math.min(fok, 3)] ?? 0)
  // Each of the two replaces the fist's SP, so the better one counts.
  const claws = value === 'sp' ? fortelyTerm(context, 'termeszetes-fegyver', () => NATURAL_WEAPON_SP) : undefined
  return claws && claws.amount > (slan?.amount ?? 0) ? claws : slan
}

export const weaponTerms: ArmsRules['weaponTerms'] = (context, { id }, value) => [
  // 068_02: this dagger's Átütés grows with Erő.
  value === 'atutes'
    ? id === 'tor-pancelszuro' && attributeTerm(context.character, 'ero')
    : id === BARE_HANDS && fistTerm(context, value),
]

function whyNoAcrobatics(
  { rules: { edition }, character }: CharacterContext,
  { weapons }: HeldGear,
): SuppressionReason | undefined {
  const armour = wornArmour(character)
  if (character.withoutAcrobatics) return 'switched-off'
  if (total(weapons.map(({ blade }) => blade)) > 1) return 'blades-too-long'
  if (!armour) return undefined
  const isLight = !isHeavySuit(armour) && !isMetal(edition, armour) && fullMgtOf(edition, armour).total <= 10
  return isLight ? undefined : 'armour-too-stiff'
}

/** fortelyok.harci/ketkezesseg, 065_04 */
const WEAK_HAND = { ke: -10, te: -20, ve: -20 }

export const holdTerms: ArmsRules['holdTerms'] = (context, hold, value) => {
  const shield = shieldTerm(context.character, value)
  // fortelyok.harci/harci_akrobatika: half the Akrobatika level for each fok.
  const acrobatics =
    value !== 'ke' &&
    fortelyTerm(context, 'harci-akrobatika', (fok) => Math.ceil((skillLevel(context, 'akrobatika') * fok) / 2))
  return [
    shield && suppressIf(shield, hold.bothHandsBusy && 'needs-both-hands'),
    hold.weakHand && { source: 'weak-hand', amount: WEAK_HAND[value] },
    acrobatics && suppressIf(acrobatics, whyNoAcrobatics(context, hold)),
  ]
}
