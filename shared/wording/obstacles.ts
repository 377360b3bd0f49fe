import { fullName } from '../core/names'
import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import type { Call } from '../game/checks/extensions'
import type { Obstacle } from '../game/checks/rolls'
import type { ShotObstacle } from '../game/ranged/shot'
import type { Term } from '../game/terms'

const OBSTACLES: Record<Obstacle | ShotObstacle, Phrase> = {
  'eros-missing': [
    'Nem dobható: hiányzik az Erős kiterjesztés ({names}).',
    'No roll: an Erős extension is missing ({names}).',
  ],
  'not-rollable': ['Erre a képzettségre nem dobunk próbát.', 'This skill is never rolled.'],
  'vallalas-over-skill': [
    'A Vállalás nem lehet több a képzettség szintjénél.',
    'Vállalás cannot exceed the skill level.',
  ],
  'vallalas-in-complex-check': ['Összetett próbánál nincs Vállalás.', 'A complex check allows no Vállalás.'],
  'too-heavy': [
    'Ebben a páncélban (MGT 14-től) a próba magától elbukik.',
    'In this armour (from MGT 14) the check fails by itself.',
  ],
  effect: ['Egy hatás miatt magától elbukik.', 'An effect makes it fail by itself.'],
  unconscious: ['Ájult, ezért nem cselekedhet.', 'The unconscious do not act.'],
  dying: ['Haldoklik, ezért nem cselekedhet.', 'The dying do not act.'],
  dead: ['Halott, ezért nem cselekedhet.', 'The dead do not act.'],
  unseen: ['Láthatatlan és néma célra nem lehet lőni.', 'No shot finds a target that is neither seen nor heard.'],
  'out-of-range': ['A célpont a Hatótávon ({range} m) kívül van.', 'The target is beyond the Hatótáv ({range} m).'],
  hurricane: ['Orkánban nem lehet lőni.', 'No shot is possible in a hurricane.'],
  raging: ['Harci lázban csak hajítani lehet.', 'In Harci láz one can only throw.'],
  'ricochet-untrained': ['Pattanó lövéshez 12. szintű harcmodor kell.', 'A ricochet needs harcmodor level 12.'],
}

export function describeObstacle(obstacle: Obstacle, missing: Call[], language: Language): string {
  const names = missing.filter(({ link }) => link.kind === 'eros').map(fullName)
  return say(OBSTACLES[obstacle], language, { names: names.join(', ') })
}

export const describeShotObstacle = (obstacle: ShotObstacle, range: number | undefined, language: Language): string =>
  say(OBSTACLES[obstacle], language, { range })

/** Names the effects that make a roll fail, if any do. */
export function describeSureFailure(terms: Term[], language: Language): string | undefined {
  const names = [...new Set(terms.flatMap(({ fails, name }) => (fails && name) || []))].join(', ')
  return names
    ? say(['{names} miatt magától elbukik.', 'It fails by itself, because of {names}.'], language, { names })
    : undefined
}

/** E6 */
export const BLIND_SHOOTER: Phrase = [
  'A lövő vak: a célpontot láthatatlannak kell venni.',
  'The shooter is blind: the target should be taken as unseen.',
]
