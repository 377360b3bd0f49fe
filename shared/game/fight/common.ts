// What the catalogs of both editions word alike.
import type { Phrase } from '../../core/phrase'
import { entryWriter } from './catalog'
import { SHIELD_DAMAGE, type Bearer, type Entry } from './rules'

export const isMounted = (bearer: Bearer): boolean => bearer.has('lovas-harc') || bearer.has('leglovas-harc')

export const ON_FOOT: Phrase = [
  'nyeregből a lovas roham lép a helyére.',
  'in the saddle the mounted charge takes its place.',
]
export const inSaddle: Entry['bars'] = (bearer) => !isMounted(bearer) && ['csak nyeregből megy.', 'it needs a mount.']

export const HOW_MANY_FOES: Phrase = ['Hány ellenféllel harcol a pár?', 'How many foes does the pair fight?']
export const HAS_CIRCLED: Phrase = [
  'Sikerült ebben a körben az Akrobatika-próba?',
  "Did this round's Akrobatika check succeed?",
]

const status = entryWriter('status', '064_02_08_sebzodes_hatasa')

// prettier-ignore
export const COMMON_STATUSES: Entry[] = [
  status('Élőholt', ['A szúrás és a vágás alig árt neki, nem ájul el, és a VÉ-je minden körben helyreáll.', 'Stabs and cuts do it little harm, it does not faint, and its VÉ recovers every round.'], { undead: true }),
  status('Vérzés', ['A kör végén 1 ÉP-t veszít.', 'Loses 1 ÉP at the end of the round.'], (bleeds) => ({ bleeds }), { grades: { min: 1, max: 2 }, question: ['Minden körben (1) vagy kétkörönként (2)?', 'Every round (1) or every second round (2)?'] }),
  status('Sérült pajzs', ['A pajzsa ennyivel kevesebb VÉ-t ad.', 'Its shield gives this much less VÉ.'], (shieldDamage) => ({ shieldDamage }), { id: SHIELD_DAMAGE, page: '066_05_altalanos_manoverek', grades: { min: 1, max: 99 } }),
]
