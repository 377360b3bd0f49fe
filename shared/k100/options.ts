import type { Edition } from '../game/edition'
import { ON_BY_DEFAULT, WOUNDS_AFFECT_CE } from '../game/options'

export const OPTIONS: Edition['options'] = {
  // R1
  skillCosts: {
    name: ['A képzettségek ára', 'Skill prices'],
    why: [
      'Amikor a szerző minden árat 2,5-tel elosztott, a 035. oldal táblázata kimaradt. A hivatalos karakteralkotó és a későbbi könyv a javított árakkal számol.',
      'When the author divided every price by 2.5, the table on page 035 was missed. The official spreadsheet and the later book use the corrected prices.',
    ],
    choices: [
      { value: 'corrected', label: ['Javított: 3 … 101 KP', 'Corrected: 3 to 101 KP'] },
      { value: 'printed', label: ['Ahogy a könyvben áll: 6 … 244 KP', 'As printed: 6 to 244 KP'] },
    ],
  },
  // R3
  untrainedShot: {
    name: ['Képzetlen lövésért -40 jár', 'An untrained shot is at -40'],
    why: [
      'A 071. oldal -40-et ír, a harcmodorok táblázata a 0. szintre -30-at. A kettő sosem adódik össze; kikapcsolva a -30 marad.',
      'Page 071 says -40, and the harcmodor table gives -30 at level 0. The two never add up; switched off, the -30 stays.',
    ],
    choices: ON_BY_DEFAULT,
  },
  // R7
  bowHold: {
    name: ['Egy körnél tovább kitartott íj', 'A bow held beyond one round'],
    why: [
      'A 071. oldal szerint a bónusz elvész, és körönként -10 jár. A Képzett célzás oldala másként is olvasható.',
      'Page 071 says that the bonus is lost and each round costs 10. The page of Képzett célzás can be read otherwise.',
    ],
    choices: [
      { value: 'flat', label: ['Körönként -10', '-10 a round'] },
      { value: 'doubled', label: ['Képzett célzással körönként -20', '-20 with Képzett célzás'] },
      { value: 'fading', label: ['A bónusz körönként 10-zel fogy', 'The bonus fades by 10'] },
    ],
  },
  // R9
  woundsAffectCe: WOUNDS_AFFECT_CE,
}
