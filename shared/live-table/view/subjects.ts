// What a JK's roll outside a fight was for. Of names, only JKs' are in it.
import type { RollSubject } from '../../game/table/roll-subject'
import type { SeenName, SeenSubject } from '../view-types'
import { seenResult } from './events'

const choiceOf = ({ name, subject }: { name: string; subject?: string }): { name: string; subject?: string } => ({
  name,
  subject,
})

export function seenSubject(
  about: RollSubject,
  jkWithId: (id?: string) => SeenName | undefined,
): SeenSubject | undefined {
  const { kind } = about
  switch (kind) {
    case 'check': {
      const { skill, attributes, called, group, opposing } = about
      const isOpposed = opposing && true
      return { kind, skill: skill && choiceOf(skill), attributes, called: called.map(choiceOf), group, isOpposed }
    }
    case 'shot':
      return { kind, weapon: about.weapon, distance: about.distance }
    case 'blow':
    case 'damage':
      return { kind, weapon: about.weapon }
    case 'cast': {
      const results = about.results?.map((result) => seenResult(result, jkWithId(result.character)))
      return { kind, spell: about.spell, kisszfera: about.kisszfera, results }
    }
    case 'szilank':
      return { kind, use: about.use, fromPool: about.fromPool, ep: about.ep }
    case 'resistance':
      return { kind, faints: about.faints }
    case 'harm':
      return { kind, cause: about.cause, harm: about.harm, thrownOff: about.thrownOff, faints: about.faints }
    case 'volley':
      return { kind, hits: about.hits, harm: about.harm, faints: about.faints }
    case 'dying':
      return { kind, minutes: about.minutes }
    case 'dose':
    case 'adventure':
    case 'fight':
      return undefined
  }
}
