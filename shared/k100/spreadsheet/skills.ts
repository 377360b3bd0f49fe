import type { Tab } from '../../core/grid'
import { foldName } from '../../core/names'
import { TRADITION } from '../../game/character/knowledge'
import type { SkillEntry } from '../../game/character/schema'
import type { ImportNote } from '../../game/file/notes'
import { SCALES } from '../../game/scales'
import { BOOK } from '../catalog/book'
import { bookEntry, boughtIn, combatFortelyHeading, type Block } from './blocks'
import type { Workbook } from './workbook'

/** An unknown name takes the category of the block that it stands in. */
function skillsIn(tab: Tab, block: Block, category: string): SkillEntry[] {
  return boughtIn(tab, block, 'Szint', SCALES.skill).map(({ place, name, level }) => {
    const trade = foldName(name) === 'szakma' ? tab.take(tab.after(place, 2)) : ''
    return { ...bookEntry(BOOK.skills, name, category), ...(trade && { subject: trade }), level }
  })
}

function singleSkill(mystic: Tab, label: string, id: string): SkillEntry[] {
  const cell = mystic.after(mystic.need(label))
  const level = cell ? mystic.takeWhole(cell, SCALES.skill, label) : 0
  return level > 0 ? [{ id, name: '', level }] : []
}

export function skillsOf({ basics, mystic }: Workbook, notes: ImportNote[]): SkillEntry[] {
  const secondary = basics.need('Szekunder képzettségek')
  const arkanumok = mystic.need('Szféra / Arkánum képzettségek')
  const traditions = boughtIn(
    mystic,
    { heading: mystic.need('Tradíció képzettségek'), end: arkanumok },
    'Szint',
    SCALES.skill,
  )
  for (const { name } of traditions)
    if (!BOOK.traditions.find(name)) notes.push({ code: 'unknown-tradition', params: { name } })
  const harcmodorok = { heading: basics.need('Harcmodor képzettségek'), end: combatFortelyHeading(basics) }
  const chi = {
    heading: mystic.need('Slan Chi harc képzettségek'),
    end: mystic.need('Mágikus összhangok leírása'),
    titledBy: mystic.need('Speciális diszciplínák, pszí fortélyok'),
  }
  return [
    ...skillsIn(basics, harcmodorok, 'harci'),
    ...skillsIn(basics, { heading: basics.need('Primer világi képzettségek'), end: secondary }, 'primer'),
    ...skillsIn(basics, { heading: secondary, end: basics.find('Szilánk', secondary) }, 'szekunder'),
    ...singleSkill(mystic, 'Aurafejlesztés képzettség', 'aurafejlesztes'),
    ...singleSkill(mystic, 'Pszí alkalmazás képzettség', 'pszi-hasznalat'),
    ...traditions.map(({ name, level }) => ({ id: TRADITION, name: '', subject: name, level })),
    ...skillsIn(mystic, { heading: arkanumok, end: mystic.need('Mágikus módszer fortélyok') }, 'arkanum'),
    ...skillsIn(mystic, chi, 'slan'),
  ]
}
