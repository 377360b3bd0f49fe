import type { Phrase } from '../core/phrase'
import type { GAITS } from '../k100/ranged/modifiers'
import type { Circumstance } from './checks/circumstances'
import type { Conditions } from './ranged/target'

type Rows<Row extends string> = Record<Row, Phrase>

/** The rows of the tables of shots and checks, by the source of their term. */
export const CONDITION_ROWS = {
  'target-motion': {
    still: ['Álló', 'Still'],
    slow: ['Lassú, egyenletes', 'Slow and steady'],
    fast: ['Gyors, egyenletes', 'Fast and steady'],
    erratic: ['Kiszámíthatatlan', 'Erratic'],
    fighting: ['Harcoló', 'In melee'],
  } satisfies Rows<Conditions['motion']>,
  'shooter-motion': {
    still: ['Áll', 'Standing'],
    walking: ['Sétál', 'Walking'],
    jogging: ['Lassan fut', 'Jogging'],
    sprinting: ['Rohan', 'Sprinting'],
  } satisfies Rows<Conditions['shooterMotion']>,
  'target-size': {
    coin: ['Pénzérme', 'Coin'],
    apple: ['Alma', 'Apple'],
    head: ['Fej, macska', 'Head, cat'],
    dwarf: ['Törpe, gyerek', 'Dwarf, child'],
    human: ['Ember', 'Human'],
    horse: ['Ló, ogre', 'Horse, ogre'],
    rider: ['Lovas', 'Rider'],
  } satisfies Rows<Conditions['size']>,
  visibility: {
    clear: ['Jól kivehető', 'Clear'],
    blurred: ['Homályos', 'Blurred'],
    'faint-noisy': ['Alig látszik, zajos', 'Faint, noisy'],
    'faint-silent': ['Alig látszik, csendes', 'Faint, silent'],
    'unseen-noisy': ['Vaksötét, zajos', 'Pitch dark, noisy'],
    'unseen-silent': ['Vaksötét, csendes', 'Pitch dark, silent'],
  } satisfies Rows<Conditions['visibility']>,
  wind: {
    calm: ['Nem számottevő', 'Negligible'],
    strong: ['Nagyon erős', 'Very strong'],
    storm: ['Viharos', 'Storm'],
    hurricane: ['Orkán', 'Hurricane'],
  } satisfies Rows<Conditions['wind']>,
  circumstance: {
    'fast-climb': ['Gyorsan mászik', 'Climbing fast'],
    'catching-hold': ['Megkapaszkodik rontás után', 'Catching hold after a slip'],
    'fast-sneak': ['Gyorsan halad', 'Moving fast'],
    'quick-change': ['Gyorsan öltözik át', 'A quick change'],
    'instant-change': ['Pillanatok alatt öltözik át', 'An instant change'],
    'hasty-search': ['Kapkodva keres', 'A hasty search'],
    'hasty-lock': ['Sietve nyit', 'A hasty opening'],
    'traceless-disarming': ['Nyom nélkül hatástalanít', 'Disarming without a trace'],
    'spotting-sabotage': ['Szabotőr munkáját szúrja ki', "Spotting a Szabotőr's work"],
    'active-watch': ['Aktívan figyel', 'Actively watching'],
    'many-watchers': ['Csoport figyel', 'A group is watching'],
    'after-intimidation': ['Sikeres megfélemlítés után', 'After a successful intimidation'],
    'by-sight': ['Látáson múlik', 'Depends on sight'],
    'by-hearing': ['Halláson múlik', 'Depends on hearing'],
    travelling: ['Fut, úszik vagy gyalogol', 'Running, swimming or walking'],
  } satisfies Rows<Circumstance>,
  riding: {
    walk: ['Léptetés', 'Walk'],
    trot: ['Ügetés', 'Trot'],
    gallop: ['Vágta', 'Gallop'],
  } satisfies Rows<keyof typeof GAITS>,
}
