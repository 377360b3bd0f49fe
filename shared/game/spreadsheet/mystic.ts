import type { Tab } from '../../core/grid'
import type { FortelyGroup } from '../catalog/vocabulary'
import type { MysticLists } from './layout'

export const ARKANUM_HEADING = 'Szféra / Arkánum képzettségek'

/** The tab Misztikus as it was for long: magic on the left, pszí and the slan arts on the right. */
export function listsBesidePszi(mystic: Tab, methodGroup: FortelyGroup): MysticLists {
  const arkanumok = mystic.need(ARKANUM_HEADING)
  const methods = mystic.need('Mágikus módszer fortélyok')
  const others = mystic.need('Mágikus, misztikus fortélyok')
  const pszi = mystic.need('Speciális diszciplínák, pszí fortélyok')
  const chi = mystic.need('Slan Chi harc képzettségek')
  return {
    traditions: { heading: mystic.need('Tradíció képzettségek'), end: arkanumok },
    singleSkills: [
      ['Aurafejlesztés képzettség', 'Aurafejlesztés'],
      ['Pszí alkalmazás képzettség', 'Pszí használat'],
    ],
    skills: [
      [{ heading: arkanumok, end: methods }, 'arkanum'],
      [{ heading: chi, end: mystic.need('Mágikus összhangok leírása'), titledBy: pszi }, 'slan'],
    ],
    fortelyok: [
      [{ heading: methods, end: others }, methodGroup],
      [{ heading: others, end: mystic.find('Jegyzetek', others) }, 'misztikus'],
      [{ heading: pszi, end: chi }, 'misztikus'],
    ],
  }
}
