// What a character can cast, in words, for the screen and for paper alike.
import { resolveCasting, type Casting } from '@shared/game/magic/casting'
import { highest, isMage, keretUse } from '@shared/game/magic/formulas'
import { castableSpells, effectsAt, faithOf, isPriest, type Castable } from '@shared/game/magic/priest'
import type { Spell } from '@shared/game/catalog/schema'
import type { OwnSpell } from '@shared/game/character/schema'
import type { Sheet } from '@shared/game/sheet'
import { say as sayIn } from '@shared/core/phrase'
import { describeObstacle } from '@shared/wording/obstacles'
import { language, percent, t } from '../locales/index'
import { joined } from '../ui/joined'
import { formulasLabel, spellName } from './labels'

export interface SpellEntry {
  key: string
  name: string
  /** The number that it is played with, and what that is. */
  figure: { label: string; text: string }
  /** What it does in this character's hands. */
  effect: string
  /** The same without the step's level. */
  gist: string
  /** Time and range, or what it costs. */
  terms: string
  description?: string
  spell?: Spell
  kisszfera?: number
  own?: OwnSpell
}

export function obstacleLabel({ obstacle }: Casting): string | undefined {
  if (obstacle === 'arkanum-too-low' || obstacle === 'too-strong' || obstacle === 'no-slot')
    return t(`magic.${obstacle}`)
  return obstacle && describeObstacle(obstacle, [], language.value)
}

function priestEntry({ spell, kisszfera, step, figure }: Castable): SpellEntry {
  const known = effectsAt(spell, step).map(({ hu, en }) => sayIn([hu, en], language.value, { n: figure }))
  const gist = joined([...known, !step.effect && t(known.length > 0 ? 'magic.kmDecidesMore' : 'magic.kmDecides')], ' ')
  return {
    key: spell.id,
    name: spell.name,
    figure: { label: t('magic.kisszfera'), text: String(kisszfera) },
    effect: spell.steps.length > 1 ? `${t('magic.step', { level: step.level })}: ${gist}` : gist,
    gist,
    terms: joined(
      [spell.times, spell.ranges].map((ids) => ids.map((id) => t(`magic.${id}`)).join(' / ')),
      ' · ',
    ),
    description: spell.description[language.value],
    spell,
    kisszfera,
  }
}

function mageEntry(sheet: Sheet, own: OwnSpell, index: number): SpellEntry {
  const casting = resolveCasting(sheet, { own })
  const use = keretUse(sheet, own)
  const takesSlot = sheet.magic.slots?.some((slot) => slot <= highest(own, 'strength'))
  const cost = [
    use && t('magic.keretUse', use),
    use && use.rounds > 1 && t('magic.rounds', use),
    sheet.magic.slots && t(takesSlot ? 'magic.takesSlot' : 'magic.freeSpell'),
    sheet.rules.fortelyok.get(own.method ?? '')?.name,
  ]
  return {
    key: `own-${index}`,
    name: spellName(own),
    figure: { label: t('check.chance'), text: percent(casting.chance) },
    effect: formulasLabel(own),
    gist: formulasLabel(own),
    terms: obstacleLabel(casting) ?? joined(cost, ' · '),
    own,
  }
}

export const spellEntriesOf = (sheet: Sheet): SpellEntry[] => [
  ...(isMage(sheet) ? (sheet.character.caster?.spells ?? []) : []).map((own, index) => mageEntry(sheet, own, index)),
  ...castableSpells(sheet).map(priestEntry),
]

/** Paper outlasts today's wounds and empty Rekeszek. */
export function printedEntriesOf(sheet: Sheet): SpellEntry[] {
  const { caster } = sheet.character
  const rested = { wounds: { ep: 0, fp: 0, veLoss: 0 }, caster: { ...caster, spentSlots: [] } }
  return spellEntriesOf({ ...sheet, character: { ...sheet.character, ...rested } })
}

export function willText({ rules: { edition } }: Sheet, total: number): string {
  return joined([String(total), edition.casting.willDie !== undefined && `k${edition.casting.willDie}`], ' + ')
}

/** A priest's god and Akarat, or a mage's Akarat. */
export function casterLine(sheet: Sheet): string {
  const will = isPriest(sheet) ? sheet.rules.edition.casting.priestWill(sheet) : sheet.magic.aura
  return joined([faithOf(sheet)?.god, `${t('magic.will')} ${willText(sheet, will.total)}`], ' · ')
}
