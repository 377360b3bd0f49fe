// One character of the builder as ours, with a note on whatever a player would find changed.
import { uuid } from '../../core/fields'
import { tableOf } from '../../core/keys'
import { ATTRIBUTES } from '../../game/attributes'
import { traditionNamed } from '../../game/catalog/catalog'
import { ITEM_SIZES } from '../../game/catalog/vocabulary'
import { TRADITION } from '../../game/character/knowledge'
import type { Character } from '../../game/character/schema'
import { readCharacter, typedCharacterSchema, type ReadCharacter } from '../../game/file/character-file'
import type { ImportNote } from '../../game/file/notes'
import { parseStrictly } from '../../game/file/parse'
import { woundNotes } from '../../game/file/wound-notes'
import { createRulebook } from '../../game/rulebook'
import { deriveSheet } from '../../game/sheet'
import { K20 } from '../edition'
import { armourOf, shieldOf, weaponsOf } from './arms'
import { differencesOf } from './differences'
import { keep, keptOfCharacter } from './kept'
import { fortelyokOf, skillsOf } from './knowledge'
import { remarksOn } from './remarks'
import { attributeKey, type BuilderCharacter } from './schema'
import { profileOf, storyOf, withPassages } from './story'

export type Source = 'file' | 'link'

function woundsOf({ session: { sebzések, vé_csökkenés } }: BuilderCharacter): Character['wounds'] {
  const fp = sebzések.filter(({ típus }) => típus === 'FP').length
  return { ep: sebzések.length - fp, fp, veLoss: vé_csökkenés }
}

const unknownTraditions = ({ skills }: Character): ImportNote[] =>
  skills.flatMap(({ id, subject }) =>
    id === TRADITION && subject && !traditionNamed(K20.catalog, subject)
      ? [{ code: 'unknown-tradition', params: { name: subject } }]
      : [],
  )

export function characterFrom(file: BuilderCharacter, source: Source, newId: () => string): ReadCharacter {
  const skills = skillsOf(file)
  const story = storyOf(file, skills)
  const typed = parseStrictly(typedCharacterSchema(K20), {
    id: uuid.safeParse(file.uid).data,
    name: file.név,
    kind: file.jk ? 'jk' : 'njk',
    player: file.játékos,
    race: file.hátterek.faj,
    level: file.tsz,
    attributes: tableOf(ATTRIBUTES, (id) => file.tulajdonságok[attributeKey(id)]),
    hm: { te: file.HM_TÉ, ve: file.HM_VÉ },
    cm: file.CM,
    skills,
    fortelyok: fortelyokOf(file),
    weapons: weaponsOf(file),
    armour: armourOf(file),
    shield: shieldOf(file),
    withoutAcrobatics: !file.session.harci_akrobatika || undefined,
    hatterek: [
      ...file.hátterek.leíró.map((name) => ({ name, category: 'leiro' })),
      ...file.hátterek.karma.map((name) => ({ name, category: 'karma' })),
    ],
    equipment: file.felszerelés.nagy_tárgyak.map(({ név, MGT, extra }) => ({
      name: név,
      size: ITEM_SIZES[MGT],
      extra: keep(extra),
    })),
    szilank: file.session.szilánk,
    wounds: woundsOf(file),
    description: withPassages(file.leírás, profileOf(file), '\n'),
    notes: withPassages(file.jegyzetek, story, '\n\n'),
    extra: keptOfCharacter(file),
  })
  const rules = createRulebook(K20)
  const read = readCharacter(rules, typed, newId)
  const sheet = deriveSheet(rules, read.character)
  const cells = Object.keys(story).join(', ')
  const moved: ImportNote[] = cells ? [{ code: 'text-to-notes', params: { cells } }] : []
  return {
    ...read,
    notes: [
      ...woundNotes(sheet),
      ...read.notes,
      ...unknownTraditions(read.character),
      ...moved,
      ...differencesOf(sheet, file),
      ...remarksOn(sheet, file, source),
    ],
  }
}
