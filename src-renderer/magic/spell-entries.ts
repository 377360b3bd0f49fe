// What a character can cast, in words, for the screen and for paper alike.
import type { CastPlan } from '@shared/game/magic/cast-plan'
import { resolveCasting, type Casting } from '@shared/game/magic/casting-checks'
import { highest, keretUse } from '@shared/game/magic/formulas'
import { knownSpells, type KnownSpell } from '@shared/game/magic/known-spells'
import { effectsAt, faithOf, isPriest, type Castable } from '@shared/game/magic/priest'
import type { Spell } from '@shared/game/catalog/schema'
import type { OwnSpell } from '@shared/game/character/schema'
import type { Sheet } from '@shared/game/sheet'
import { say as sayIn } from '@shared/core/phrase'
import { describeObstacle, describeShotObstacle } from '@shared/wording/obstacles'
import { language, chanceText, t } from '../locales/index'
import { joined } from '../ui/joined'
import { formulasLabel } from './labels'
import { payloadLabel } from './payload-label'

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
  known: KnownSpell
}

export function obstacleLabel({ obstacle, barredBy }: Casting): string | undefined {
  if (obstacle === 'effect') return t('magic.barred', { name: barredBy?.name ?? '' })
  if (obstacle === 'arkanum-too-low' || obstacle === 'too-strong' || obstacle === 'no-slot')
    return t(`magic.${obstacle}`)
  return obstacle && describeObstacle(obstacle, [], language.value)
}

export function planObstacleLabel({ casting, obstacle, aim, spell }: CastPlan): string | undefined {
  const shot = aim?.result.obstacle
  return (
    obstacleLabel(casting) ??
    (obstacle && t(`magic.${obstacle}`, { most: spell.payload.mostTargets })) ??
    (shot && describeShotObstacle(shot, undefined, language.value))
  )
}

function priestEntry(known: KnownSpell, { spell, kisszfera, step, figure }: Castable): SpellEntry {
  const told = effectsAt(spell, step).map(({ hu, en }) => sayIn([hu, en], language.value, { n: figure }))
  const gist = joined([...told, !step.effect && t(told.length > 0 ? 'magic.kmDecidesMore' : 'magic.kmDecides')], ' ')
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
    known,
  }
}

function mageEntry(sheet: Sheet, known: KnownSpell, own: OwnSpell): SpellEntry {
  const casting = resolveCasting(sheet, { own })
  const use = keretUse(sheet, own)
  const takesSlot = sheet.magic.slots?.some((slot) => slot <= highest(own, 'strength'))
  const cost = [
    use && t('magic.keretUse', use),
    use && use.rounds > 1 && t('magic.rounds', use),
    sheet.magic.slots && t(takesSlot ? 'magic.takesSlot' : 'magic.freeSpell'),
    sheet.rules.fortelyok.get(own.method ?? '')?.name,
  ]
  const gist = joined([formulasLabel(own), payloadLabel(sheet.rules, known)], ' · ')
  return {
    key: known.key,
    name: known.name,
    figure: { label: t('check.chance'), text: chanceText(casting.chance) },
    effect: gist,
    gist,
    terms: obstacleLabel(casting) ?? joined(cost, ' · '),
    own,
    known,
  }
}

export const spellEntriesOf = (sheet: Sheet): SpellEntry[] =>
  knownSpells(sheet).flatMap((known) =>
    known.own ? mageEntry(sheet, known, known.own) : known.priest ? priestEntry(known, known.priest) : [],
  )

/** Paper outlasts today's wounds, effects and empty Rekeszek. */
export function printedEntriesOf(sheet: Sheet): SpellEntry[] {
  const { caster } = sheet.character
  const rested = { wounds: { ep: 0, fp: 0, veLoss: 0 }, effects: [], caster: { ...caster, spentSlots: [] } }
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
