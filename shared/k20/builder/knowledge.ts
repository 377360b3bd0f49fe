// The builder's skills and fortélyok as our entries.
import { keysOf } from '../../core/keys'
import { MAX_NAME_LENGTH } from '../../core/scale'
import { findWithSubject, sameName } from '../../core/names'
import { customId } from '../../game/catalog/custom'
import { isCommonTongue } from '../../game/character/budgets'
import { MESTERFEGYVER, TRADITION } from '../../game/character/knowledge'
import { LANGUAGE } from '../../game/character/kp'
import type { FortelyEntry, SkillEntry } from '../../game/character/schema'
import { BOOK } from '../catalog/book'
import { keep } from './kept'
import { MADE_UP, type BuilderCharacter, type BuilderFortely } from './schema'
import { listedSubject, subjectName, subjectType } from './spelling'

/** The builder prices an unknown skill by what stands before its colon. */
const CATEGORIES_BY_PREFIX = { arkanum: 'Arkánum', miszterium: 'Faj misztérium' }

/** "Bárdmágia (Csepűrágó)" is a tradition and its subtype; a priest's god stays in the subject. */
function splitSubtype(subject = ''): { subject: string; altípus?: string } {
  const [, name = '', altípus] = /^([^(]*)\((.*)\)$/.exec(subject) ?? []
  const tradition = BOOK.traditions.find(name)
  if (BOOK.traditions.find(subject) || !tradition || tradition.gods) return { subject }
  return { subject: tradition.name, altípus }
}

export function skillsFromBuilder(file: BuilderCharacter): SkillEntry[] {
  return file.képzettségek.map(({ név, szint: level, extra }) => {
    const found = findWithSubject(BOOK.skills, név)
    if (found?.entry.id === TRADITION) {
      const { subject, altípus } = splitSubtype(found.subject)
      return { id: TRADITION, name: found.entry.name, subject, level, extra: keep({ ...extra, altípus }) }
    }
    const category = keysOf(CATEGORIES_BY_PREFIX).find((id) => sameName(CATEGORIES_BY_PREFIX[id], név.split(':')[0]))
    return { id: '', name: név, level, category: found ? undefined : category, extra: keep(extra) }
  })
}

export const idOf = ({ név, spec_típus }: BuilderFortely): string =>
  spec_típus === MADE_UP ? customId(név) : (BOOK.fortelyok.find(név)?.id ?? '')

function fortelyFrom(fortely: BuilderFortely, motherTongue: string): FortelyEntry {
  const { név: name, fok, spec_típus, spec_elem, kiérdemelt, kiterjeszti } = fortely
  const id = idOf(fortely)
  const subject = listedSubject(id, spec_elem)?.name ?? spec_elem
  const extra = keep({
    ...fortely.extra,
    spec_típus: (spec_típus !== subjectType(id) && spec_típus) || undefined,
    spec_elem: subjectName(id, subject) === spec_elem ? undefined : spec_elem,
    kiterjeszti: kiterjeszti.length > 0 ? kiterjeszti : undefined,
  })
  const entry = { id, name, subject, fok, extra }
  // On a language `kiérdemelt` frees the first fok only, as a mother tongue does.
  if (id === LANGUAGE) {
    const isNative = sameName(spec_elem, motherTongue) || (kiérdemelt && !isCommonTongue(subject))
    return { ...entry, native: isNative || undefined }
  }
  return {
    ...entry,
    gift: kiérdemelt || undefined,
    category: spec_típus === MADE_UP ? 'szabad' : undefined,
    note: kiterjeszti.length > 0 ? `Kiterjeszti: ${kiterjeszti.join(', ')}`.slice(0, MAX_NAME_LENGTH) : undefined,
  }
}

/** An old handicap flag is that fortély, once, even if it is listed too. */
function withHandicaps(entries: FortelyEntry[], flags: BuilderCharacter['fortélyok_speciális']): FortelyEntry[] {
  const foks = {
    analfabeta: Number(flags.analfabéta),
    'apro-meretu-leny': Number(flags.apró_méretű_lény),
    'tartos-serultseg': flags.tartós_sérülés_fok,
    vaksag: Number(flags.vakság),
    suketseg: Number(flags.süketség),
  }
  return Object.entries(foks).reduce((all, [id, fok]) => {
    if (fok === 0) return all
    if (!all.some((entry) => entry.id === id)) return [...all, { id, name: '', fok }]
    return all.map((entry) => (entry.id === id ? { ...entry, fok: Math.max(fok, entry.fok) } : entry))
  }, entries)
}

function withMotherTongue(entries: FortelyEntry[], language: string): FortelyEntry[] {
  if (!language || isCommonTongue(language) || entries.some(({ native }) => native)) return entries
  return [...entries, { id: LANGUAGE, name: '', subject: language, fok: 1, native: true }]
}

/** A Mesterfegyver that names a weapon goes on that weapon, and is no entry of the list. */
export const isMastery = (fortely: BuilderFortely): boolean =>
  idOf(fortely) === MESTERFEGYVER && fortely.spec_elem !== ''

export function fortelyokFromBuilder(file: BuilderCharacter): FortelyEntry[] {
  const listed = file.fortélyok.filter((each) => !isMastery(each)).map((each) => fortelyFrom(each, file.anyanyelv))
  return withMotherTongue(withHandicaps(listed, file.fortélyok_speciális), file.anyanyelv)
}
