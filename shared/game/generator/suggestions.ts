// The books have no archetypes: these are the app's own. An id that an edition lacks is passed over in it.
import type { Language, Text } from '../../core/text'
import type { Archetype } from './archetype'
import suggestions from './data/suggestions.json'

interface Suggestion extends Omit<Archetype, 'id' | 'name' | 'description' | 'skills' | 'equipment'> {
  name: Text
  description: Text
  /** The pace of each wish. */
  skills: Record<string, number>
  /** A horse carries itself, so it is listed as small. */
  equipment: { name: Text; size: Archetype['equipment'][number]['size'] }[]
}

// To the type checker the ids in JSON are any strings; the test checks them against the archetype's schema.
const SUGGESTIONS = suggestions as Record<string, Suggestion>

export const suggestedArchetypes = (language: Language): Archetype[] =>
  Object.entries(SUGGESTIONS).map(([id, { name, description, skills, equipment, ...rest }]) => ({
    id,
    ...rest,
    name: name[language],
    description: description[language],
    skills: Object.entries(skills).map(([wish, pace]) => ({ wish, pace })),
    equipment: equipment.map((item) => ({ ...item, name: item.name[language] })),
  }))
