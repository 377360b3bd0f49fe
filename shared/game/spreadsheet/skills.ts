import type { Tab } from '../../core/grid'
import { foldName, fullName } from '../../core/names'
import { traditionNamed } from '../catalog/catalog'
import { customId } from '../catalog/custom'
import { TRADITION } from '../character/knowledge'
import type { SkillEntry } from '../character/schema'
import type { ImportNote } from '../file/notes'
import { SCALES } from '../scales'
import { bookEntry, boughtIn, combatFortelyHeading, type Block } from './blocks'
import { withLayoutRenames, type Workbook } from './workbook'

const TRADE = 'szakma'

/** An unknown name takes the category of the block that it stands in. */
export const skillNamed = (workbook: Workbook, name: string, level: number, category: string): SkillEntry => ({
  ...bookEntry(workbook.rules.skills, withLayoutRenames(workbook, name), category),
  level,
})

/** Where the book has no Szakma, each trade is a skill of its own, as it was paid for. */
function tradeOf({ rules }: Workbook, subject: string | undefined, level: number, category: string): SkillEntry {
  const known = rules.skills.get(TRADE)
  if (known) return { id: known.id, name: known.name, subject, level }
  const name = fullName({ name: 'Szakma', subject: subject ?? '?' })
  return { id: customId(name), name, category, level }
}

function skillsIn(workbook: Workbook, tab: Tab, block: Block, category: string): SkillEntry[] {
  return boughtIn(tab, block, 'Szint', SCALES.skill).map(({ place, name, level }) =>
    foldName(name) === TRADE
      ? tradeOf(workbook, tab.take(tab.after(place, 2)) || undefined, level, category)
      : skillNamed(workbook, name, level, category),
  )
}

function traditionOf({ rules }: Workbook, name: string, level: number, notes: ImportNote[]): SkillEntry {
  if (!traditionNamed(rules, name)) {
    // What once was a race's tradition may have become a skill.
    const mystery = rules.skills.find(`Faj misztérium: ${name.replace(/ tradíció$/iu, '')}`)
    if (mystery) return { id: mystery.id, name: mystery.name, level }
    notes.push({ code: 'unknown-tradition', params: { name } })
  }
  return { id: TRADITION, name: '', subject: name, level }
}

export function mysticSkillsOf(workbook: Workbook, notes: ImportNote[]): SkillEntry[] {
  const { mystic, layout } = workbook
  const { singleSkills, traditions, skills } = layout.mysticLists(mystic)
  return [
    ...singleSkills.flatMap(([label, name]) => {
      const cell = mystic.after(mystic.need(label))
      const level = cell ? mystic.takeWhole(cell, SCALES.skill, label) : 0
      return level > 0 ? [skillNamed(workbook, name, level, 'misztikus')] : []
    }),
    ...boughtIn(mystic, traditions, 'Szint', SCALES.skill).map(({ name, level }) =>
      traditionOf(workbook, name, level, notes),
    ),
    ...skills.flatMap(([block, category]) => skillsIn(workbook, mystic, block, category)),
  ]
}

export function readSkills(workbook: Workbook, notes: ImportNote[]): SkillEntry[] {
  const { basics, layout } = workbook
  const primer = basics.need('Primer világi képzettségek', undefined, /^primer(vilagi)?kepzettsegek$/)
  const secondary = basics.need('Szekunder képzettségek')
  const blocks: [Block, string][] = [
    [{ heading: basics.need('Harcmodor képzettségek'), end: combatFortelyHeading(basics) }, 'harci'],
    [{ heading: primer, end: secondary }, 'primer'],
    [{ heading: secondary, end: basics.find('Szilánk', secondary) }, 'szekunder'],
  ]
  return [
    ...blocks.flatMap(([block, category]) => skillsIn(workbook, basics, block, category)),
    ...(layout.otherSkills?.(workbook) ?? []),
    ...mysticSkillsOf(workbook, notes),
  ]
}
