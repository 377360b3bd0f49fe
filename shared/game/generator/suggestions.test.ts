import { expect, it } from 'vitest'
import { LANGUAGES } from '../../core/text'
import { archetypeSchema } from './archetype'
import { suggestedArchetypes } from './suggestions'

it.each(LANGUAGES)('the suggested archetypes are valid and complete in %s', (language) => {
  for (const archetype of suggestedArchetypes(language)) expect(archetypeSchema.parse(archetype)).toEqual(archetype)
})
