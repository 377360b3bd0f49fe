// A handful to start from. They are the app's own, weighed against a low-level fighter of each edition.
import type { Phrase } from '../../core/phrase'
import type { AttributeId } from '../attributes'
import type { DamageType } from '../catalog/vocabulary'
import { characterSchema, type Character } from '../character/schema'
import type { Edition } from '../edition'
import type { StatBlock } from './schema'

export const STARTER_IDS = ['wolf', 'dog', 'horse', 'bear', 'boar', 'skeleton'] as const
type StarterId = (typeof STARTER_IDS)[number]

/** The values whose scale is an edition's own. `blank` is where a KM's own creature begins. */
export type StarterValues = Record<StarterId | 'blank', Pick<StatBlock, 'ke' | 'te' | 've' | 'ep'>>

interface Starter extends Pick<StatBlock, 'size' | 'sfe' | 'undead'> {
  name: Phrase
  attacks: { name: Phrase; sp: number; damage: DamageType; blade?: number; count?: number }[]
  attributes: Partial<Record<AttributeId, number>>
  skills: Record<string, number>
}

const BITE: Phrase = ['Harapás', 'Bite']

export const STARTERS: Record<keyof StarterValues, Starter> = {
  wolf: {
    name: ['Farkas', 'Wolf'],
    size: 3,
    sfe: 1,
    attacks: [{ name: BITE, sp: 2, damage: 'S' }],
    attributes: { edzettseg: 1, ugyesseg: 1, gyorsasag: 2, intelligencia: -4 },
    skills: { eszleles: 8, 'lopakodas-rejtozes': 6 },
  },
  dog: {
    name: ['Kutya', 'Dog'],
    size: 3,
    sfe: 0,
    attacks: [{ name: BITE, sp: 0, damage: 'S' }],
    attributes: { ero: -1, gyorsasag: 2, intelligencia: -4 },
    skills: { eszleles: 8, 'lopakodas-rejtozes': 3 },
  },
  horse: {
    name: ['Ló', 'Horse'],
    size: 5,
    sfe: 1,
    attacks: [{ name: ['Rúgás', 'Kick'], sp: 5, damage: 'Z', blade: 0.5 }],
    attributes: { ero: 5, edzettseg: 3, gyorsasag: 2, intelligencia: -4, onuralom: -2 },
    skills: { eszleles: 6 },
  },
  bear: {
    name: ['Medve', 'Bear'],
    size: 5,
    sfe: 4,
    attacks: [
      { name: ['Mancs', 'Paw'], sp: 7, damage: 'V', blade: 0.5, count: 2 },
      { name: BITE, sp: 6, damage: 'S' },
    ],
    attributes: { ero: 6, edzettseg: 5, intelligencia: -4 },
    skills: { eszleles: 6, fajdalomtures: 8, maszas: 5 },
  },
  boar: {
    name: ['Vadkan', 'Boar'],
    size: 4,
    sfe: 3,
    attacks: [{ name: ['Agyar', 'Tusks'], sp: 5, damage: 'V' }],
    attributes: { ero: 3, edzettseg: 4, gyorsasag: 1, intelligencia: -4 },
    skills: { eszleles: 5, fajdalomtures: 9 },
  },
  skeleton: {
    name: ['Csontváz', 'Skeleton'],
    size: 4,
    sfe: 0,
    undead: true,
    attacks: [{ name: ['Rozsdás kard', 'Rusty sword'], sp: 3, damage: 'V', blade: 1 }],
    attributes: { ero: 1, intelligencia: -5, onuralom: 5 },
    skills: { eszleles: 3, fajdalomtures: 15 },
  },
  blank: {
    name: ['Lény', 'Creature'],
    size: 4,
    sfe: 0,
    attacks: [{ name: ['Támadás', 'Attack'], sp: 0, damage: 'Z' }],
    attributes: {},
    skills: {},
  },
}

export function starterCreature(
  edition: Edition,
  starter: keyof StarterValues,
  id: string,
  say: (phrase: Phrase) => string,
): Character {
  const { name, attacks, attributes, skills, ...body } = STARTERS[starter]
  return characterSchema(edition).parse({
    id,
    name: say(name),
    kind: 'njk',
    szilank: 0,
    attributes,
    skills: Object.entries(skills).map(([skill, level]) => ({
      id: skill,
      name: edition.catalog.skills.get(skill)?.name,
      level,
    })),
    creature: {
      ...edition.creatures[starter],
      ...body,
      attacks: attacks.map((attack) => ({ ...attack, name: say(attack.name) })),
    },
  })
}
