// Which article stands behind the caption of a number.
import { computed } from 'vue'
import type { TermId } from '@shared/game/book'
import { t, type MessageKey } from '../locales/index'

const ABBREVIATIONS: Record<string, TermId> = {
  KÉ: 'ke',
  TÉ: 'te',
  VÉ: 've',
  CÉ: 'ce',
  ÉP: 'ep',
  FP: 'fp',
  SP: 'sp',
  SFÉ: 'sfe',
  MGT: 'mgt',
  HM: 'hm',
  CM: 'cm',
  KP: 'kp',
  Aura: 'aura',
  S1: 'wound-state',
  S2: 'wound-state',
  S3: 'wound-state',
  S4: 'wound-state',
}

const CAPTIONS: [MessageKey, TermId][] = [
  ['game.attacks', 'harckeret'],
  ['game.harckeret', 'harckeret'],
  ['game.oszto', 'oszto'],
  ['game.range', 'range'],
  ['game.speed', 'speed'],
  ['game.atutes', 'atutes'],
  ['game.manoverBase', 'manover-base'],
  ['game.manoverPoints', 'manover-points'],
  ['sheet.primerKp', 'primer'],
  ['sheet.attributePoints', 'attribute-points'],
  ['sheet.szilankPoints', 'szilank'],
  ['sheet.auraRoll', 'aura'],
  ['sheet.magicResistance', 'magic-resistance'],
  ['sheet.astralResistance', 'magic-resistance'],
  ['sheet.mentalResistance', 'magic-resistance'],
  ['sheet.bodilyResistance', 'magic-resistance'],
  ['magic.will', 'will'],
  ['magic.priestWill', 'will'],
  ['sheet.willCasting', 'will'],
  ['magic.kegy', 'kegy'],
  ['magic.kisszfera', 'kisszfera'],
  ['magic.slots', 'rekesz'],
  ['sheet.keretCasting', 'keret'],
  ['sheet.metamagiaCasting', 'metamagia'],
  ['combat.cover', 'cover'],
  ['sheet.poison', 'poison'],
]

const worded = computed(() => new Map(CAPTIONS.map(([key, id]) => [t(key), id])))

/** By the whole caption, or by an abbreviation in it: "Teljes MGT". */
export const termOfCaption = (caption: string): TermId | undefined =>
  worded.value.get(caption) ?? caption.split(/[ ,]+/).flatMap((word) => ABBREVIATIONS[word] ?? [])[0]
