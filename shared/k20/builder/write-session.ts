// The builder's play state. What we do not track stays as the player left it.
import { withExtrasInline } from '../../core/normalize-input'
import type { Character, WeaponEntry, Wounds } from '../../game/character/schema'
import { SCALES } from '../../game/scales'
import { BOOK } from '../catalog/book'
import { holdsPair, holdsShield } from './arms'
import { keptFields } from './kept-fields'
import { SHIELD_INDEX, type BuilderSession } from './schema'
import { builderStatuses } from './statuses'
import { weaponsWithRows, builderMeleeRow } from './write-gear'
import { indexesInHand } from './write-weapon-in-hand'

const UNTRACKED = {
  vé_history: [],
  manőver_pont_használt: 0,
  aktív_taktikák: [],
  aktív_helyzetek: [],
  aktív_manőver: '',
  narratív_módosítók: [],
  ké_dobások: [],
  té_dobások: [],
}

/** We count boxes, and the builder also knows each blow's type; a changed count becomes one cut and one pain. */
function boxesOf({ ep, fp }: Wounds, kept: BuilderSession['sebzések']): BuilderSession['sebzések'] {
  const pain = kept.filter(({ típus }) => típus === 'FP')
  if (pain.length === fp && kept.length === ep + fp) return kept
  const boxes = (length: number, típus: 'V' | 'FP', sorszám: number): typeof kept =>
    Array.from({ length }, () => ({ típus, extra: { sorszám } }))
  return [...boxes(ep, 'V', 1), ...boxes(fp, 'FP', 2)].slice(0, SCALES.wounds.max)
}

export function pairIn(melee: WeaponEntry[]): [main: number, off: number] | undefined {
  const indexOf = (hand: WeaponEntry['hand']): number => melee.findIndex((weapon) => weapon.hand === hand)
  const [main, off] = [indexOf('main'), indexOf('off')]
  return main >= 0 && off >= 0 ? [main, off] : undefined
}

function pairGrip(kept: BuilderSession, off: WeaponEntry | undefined): Partial<BuilderSession> {
  if (holdsPair(kept)) return {}
  const parries = BOOK.melee.get(off?.id ?? '')?.traits.includes('parrying')
  return { fegyverfogás: parries ? 'fegyver_hárító' : 'kétkezes', kétkezes_harc: !parries, aktív_pajzs: false }
}

/** The melee rows come with the grip, which points into them. */
function handsOf(character: Character, kept: BuilderSession): { melee: WeaponEntry[]; grip: Partial<BuilderSession> } {
  const melee = weaponsWithRows(character, 'melee')
  const single = indexesInHand(character, kept)
  const pair = pairIn(melee)
  if (pair) {
    const [main, off] = pair
    const rows = melee.map((weapon) => JSON.stringify(builderMeleeRow(weapon)))
    // The reader makes two weapons of one row that is in both hands.
    const isOneRow =
      kept.aktív_fegyver_index === kept.aktív_fegyver_bal_index && off === main + 1 && rows[main] === rows[off]
    return {
      melee: isOneRow ? melee.toSpliced(off, 1) : melee,
      grip: {
        ...single,
        ...pairGrip(kept, melee[off]),
        aktív_fegyver_index: main,
        aktív_fegyver_bal_index: isOneRow ? main : off,
      },
    }
  }
  const reset = { ...single, aktív_fegyver_bal_index: -1, kétkezes_harc: false }
  if (character.shield?.place === 'hand' && single.aktív_fegyver_index !== SHIELD_INDEX)
    return { melee, grip: holdsShield(kept) ? single : { ...reset, fegyverfogás: 'fegyver_pajzs', aktív_pajzs: true } }
  const isStale = holdsPair(kept) || holdsShield(kept)
  return { melee, grip: isStale ? { ...reset, fegyverfogás: 'egyfegyveres', aktív_pajzs: false } : single }
}

export function playStateOf(character: Character): { melee: WeaponEntry[]; session: unknown } {
  const { session: kept } = keptFields(character)
  const { melee, grip } = handsOf(character, kept)
  const session: BuilderSession = {
    ...kept,
    ...grip,
    szilánk: character.szilank,
    vé_csökkenés: character.wounds.veLoss,
    sebzések: boxesOf(character.wounds, kept.sebzések),
    aktív_páncél: character.armour?.worn ?? kept.aktív_páncél,
    harci_akrobatika: !character.withoutAcrobatics,
    extra: { ...UNTRACKED, ...kept.extra, aktív_státuszok: builderStatuses(character.effects, kept) },
  }
  return { melee, session: withExtrasInline(session) }
}
