// The names of the szituációk's modifier tables and of their rows. An edition gives amounts to the rows that it has.
import type { Phrase } from '../../core/phrase'

interface CircumstanceTable {
  name: Phrase
  /** What holds while no row is chosen. */
  usual?: Phrase
  /** It comes with the skill, and not only with a szituáció that names it. */
  ofSkill?: boolean
}

const TABLES = {
  light: { name: ['Láthatóság', 'Visibility'], usual: ['Nappali fény', 'Daylight'], ofSkill: true },
  view: { name: ['Látótér', 'Field of view'], usual: ['A szélén halad', 'At its edge'], ofSkill: true },
  pace: { name: ['Mozgás', 'Pace'], usual: ['Lassan halad', 'Moving slowly'], ofSkill: true },
  gear: { name: ['Felszerelés', 'Gear'], usual: ['Nesztelen', 'Quiet'], ofSkill: true },
  noise: { name: ['Zajok', 'Noise'], usual: ['Halk alapzaj', 'A faint murmur'], ofSkill: true },
  cover: { name: ['Rejtekhely', 'Cover'], usual: ['Akad néhány', 'Some'], ofSkill: true },
  distance: { name: ['Távolság', 'Distance'], usual: ['10–15 méter', '10–15 metres'], ofSkill: true },
  time: { name: ['Idő', 'Time'], usual: ['Van elég', 'Enough'], ofSkill: true },
  looks: { name: ['Szépség', 'Looks'], usual: ['Átlagos', 'Average'] },
  acting: { name: ['Szerepjáték', 'Roleplay'] },
  fall: { name: ['Magasság', 'Height'] },
  ground: { name: ['Talaj', 'Ground'], usual: ['Döngölt föld', 'Packed earth'] },
  'fall-armour': { name: ['Vért', 'Armour'] },
  'high-jump': { name: ['Magasság', 'Height'] },
  'long-jump': { name: ['Távolság', 'Distance'] },
  'run-up': { name: ['Nekifutás', 'Run-up'], usual: ['Van elég hely', 'Room enough'] },
  load: { name: ['Teher', 'Load'] },
  'jump-armour': { name: ['Vért', 'Armour'] },
  cart: { name: ['Mikor látja meg', 'When it is seen'] },
  wound: { name: ['A seb', 'The wound'] },
  gait: { name: ['A hátas', 'The mount'] },
  wind: { name: ['Szél', 'Wind'], usual: ['Szélcsend', 'Calm'] },
  depth: { name: ['Mélység', 'Drop'], usual: ['Túlélhető', 'Survivable'] },
  lips: { name: ['Látási viszonyok', 'The view'], usual: ['Közelről, jól látja', 'Near and clear'] },
  training: { name: ['Feladat', 'Task'] },
} satisfies Record<string, CircumstanceTable>

export type TableId = keyof typeof TABLES
export const CIRCUMSTANCE_TABLES: Record<TableId, CircumstanceTable> = TABLES

/** The rows of a scale, each with its step at the end of its id. */
export const scale = <Prefix extends string, const Step extends number, Row>(
  prefix: Prefix,
  steps: readonly Step[],
  rowOf: (step: Step, index: number) => Row,
): Record<`${Prefix}:${Step}`, Row> =>
  Object.fromEntries(steps.map((step, index) => [`${prefix}:${step}`, rowOf(step, index)])) as Record<
    `${Prefix}:${Step}`,
    Row
  >

export const STEPS = {
  opinion: [-3, -2, -1, 1, 2, 3],
  fall: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
  ground: [-6, -5, -4, -3, -2, -1, 1, 2, 3],
  six: [1, 2, 3, 4, 5, 6],
  nine: [1, 2, 3, 4, 5, 6, 7, 8, 9],
  runUp: [3, 4, 5, 6],
  highJump: [1, 1.5, 2, 2.5, 3, 4],
  longJump: [2, 4, 6, 8, 9, 11],
} as const

const GROUND_NAMES: Partial<Record<number, Phrase>> = {
  [-6]: ['Hóba esik', 'Onto snow'],
  [-3]: ['Bozótba esik', 'Into undergrowth'],
  3: ['Kőre esik', 'Onto stone'],
}
const armourName = (step: number): Phrase =>
  step <= 2
    ? ['Könnyű vértben', 'In light armour']
    : step <= 4
      ? ['Vértben', 'In armour']
      : ['Nehéz vértben', 'In heavy armour']

export const SITUATION_ROWS = {
  'sharp-outline': ['Élesen kirajzolódik', 'Sharply outlined'],
  'contrasting-clothes': ['Elüt a háttértől', 'Standing out'],
  'creaking-gear': ['Nyikorog a ruhája', 'In creaking clothes'],
  din: ['Hangzavarban, nem hallható', 'In a din, unheard'],
  'sneak-near': ['6–9 méterre oson', 'Creeping to 6–9 metres'],
  'sneak-far': ['16–20 méterre oson', 'Creeping at 16–20 metres'],
  'sneak-distant': ['20–30 méterre oson', 'Creeping at 20–30 metres'],
  ...scale('looks', STEPS.opinion, (step): Phrase =>
    step < 0 ? ['Előnytelen külső', 'Poor looks'] : ['Vonzó külső', 'Good looks'],
  ),
  ...scale('acting', STEPS.opinion, (step): Phrase =>
    step < 0 ? ['Gyenge alakítás', 'Poorly played'] : ['Jó alakítás', 'Well played'],
  ),
  ...scale('fall', STEPS.fall, (metres): Phrase => [`${metres} méterről`, `From ${metres} m`]),
  ...scale(
    'ground',
    STEPS.ground,
    (step): Phrase =>
      GROUND_NAMES[step] ??
      (step < 0 ? ['Puha talajra esik', 'Onto soft ground'] : ['Kemény talajra esik', 'Onto hard ground']),
  ),
  ...scale('fall-armour', STEPS.six, armourName),
  ...scale('high-jump', STEPS.highJump, (metres): Phrase => [
    `${String(metres).replace('.', ',')} méter magasra`,
    `${metres} m up`,
  ]),
  ...scale('long-jump', STEPS.longJump, (metres): Phrase => [`${metres} méter messzire`, `${metres} m across`]),
  'up-a-wall': ['Falon fut fel', 'Running up a wall'],
  ...scale('run-up', STEPS.runUp, (step): Phrase =>
    step < 6 ? ['Rövid nekifutással', 'A short run-up'] : ['Helyből', 'From standing'],
  ),
  ...scale('load', STEPS.six, (): Phrase => ['Teherrel', 'With a load']),
  ...scale('jump-armour', STEPS.nine, armourName),
  ...scale('cart', STEPS.six, (metres): Phrase => [`${metres} méterről`, `At ${metres} m`]),
  'light-wound': ['6–10 ÉP-s seb', 'A wound of 6–10 ÉP'],
  'deep-wound': ['11–15 ÉP-s seb', 'A wound of 11–15 ÉP'],
  'grave-wound': ['15 ÉP-nél nagyobb seb', 'A wound above 15 ÉP'],
  'at-a-walk': ['Áll vagy lépked', 'Standing or walking'],
  'at-a-trot': ['Üget', 'Trotting'],
  'at-a-gallop': ['Vágtázik', 'Galloping'],
  'in-wind': ['Szélben', 'In wind'],
  'in-strong-wind': ['Erős szélben', 'In strong wind'],
  'deadly-drop': ['Halálos mélység fölött', 'Over a deadly drop'],
  'lips-far': ['Messzebbről', 'From further off'],
  'lips-blurred': ['Nehéz kivenni a szájat', 'The lips are hard to make out'],
  'lips-faint': ['Alig látszik a száj', 'The lips barely show'],
  'first-command': ['Vezényszó, első bizalom', 'A command, or first trust'],
  'breaking-in': ['Apportírozás, betörés', 'Fetching, or breaking in'],
  guarding: ['Őrzés, ragadozó szelídítése', 'Guarding, or taming a predator'],
  'standing-firm': ['Helytállás veszélyben', 'Standing firm in danger'],
  'fighting-as-one': ['Közös harc, természetfeletti lény', 'Fighting as one, or a supernatural beast'],
  'soul-bond': ['Lelki kötelék', 'A bond of souls'],
} satisfies Record<string, Phrase>
