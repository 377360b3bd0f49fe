/** Starts every text that players must never get. */
export const SECRET = 'TITOK'

const id = (number: number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`
const secret = (place: string) => `${SECRET}-${place}`

/** A PNG's first bytes, and then a text that can be looked for. */
export const pictureOf = (mark: string) => `data:image/png;base64,iVBORw0KGgoA${mark}`

export const secretsIn = (text: string) => [...new Set(text.match(/TITOK-[a-z-]*[a-z]/g))].sort()

/** The KM's part of a character, also where a file that was edited by hand may hold it. */
const ofTheKm = {
  kmNotes: secret('notes'),
  scene: secret('scene'),
  waivers: [{ problem: 'kp-overspent/', excess: 9999, reason: 'Megengedtem' }],
  effects: [
    { kind: 'own', name: 'Másnaposság', minutes: 90, changes: [{ target: 'ke', amount: -1 }] },
    { kind: 'own', name: secret('effect'), secret: true, changes: [{ target: 've', amount: 700 }] },
    { name: 'Vérzés', grade: 3, source: secret('effect-source'), secret: true },
    { name: secret('status'), grade: 1, secret: true },
  ],
  milestones: [
    {
      level: 1,
      kmNotes: secret('milestone'),
      effects: [{ name: secret('old-effect'), secret: true }],
      waivers: [{ reason: secret('old-waiver') }],
    },
  ],
  equipment: [{ name: 'Gyűrű', size: 'medium', 'KM jegyzet': secret('item') }],
  homebrew: { luck: 7, copies: [{ km_notes: secret('unknown-key') }] },
  webBuilder: { becenév: 'Pöttöm', checkpoints: [{ kmNotes: secret('builder') }] },
}

/** A campaign file with a marker in every secret field. Anna and Béla are its party, and Orgyilkos an NJK. */
export const campaignOfSecrets = (edition: string) => ({
  format: 'szilank-campaign',
  version: 1,
  edition,
  id: id(100),
  name: 'Kaland',
  plot: secret('campaign-key'),
  houseRules: {
    skills: [{ id: 'sakk', name: 'Sakk', category: 'szekunder', kmNotes: secret('house-entry') }],
    archetypes: [{ id: 'kultista', name: secret('archetype') }],
    poisons: [{ id: 'nadragulya', name: secret('poison') }],
  },
  characters: [
    { id: id(1), name: 'Anna', level: 2, cm: 400, notes: 'Nyílt jegyzet', ...ofTheKm },
    { id: id(2), name: 'Béla' },
    { id: id(3), name: 'Orgyilkos', kind: 'njk', ...ofTheKm },
    { id: id(4), name: secret('njk'), kind: 'njk' },
    { id: id(5), name: secret('creature'), kind: 'njk', creature: { ep: 10 } },
    { id: id(6), name: secret('archived'), archived: true },
  ],
  table: {
    map: secret('table-key'),
    pinned: [{ id: 'custom', name: secret('pin') }],
    situations: [{ name: secret('situation'), setup: { attributes: ['ero'], target: 12 } }],
    initiative: [{ id: id(4), ke: 20, roll: 4 }],
    journal: [
      { id: id(11), date: '2026-03-01', title: 'A gázló', text: 'Farkasok.', shown: true, aside: secret('entry-key') },
      { id: id(12), date: '2026-03-08', title: secret('entry-title'), text: secret('entry-text') },
      { id: id(13), date: '2026-03-15', shown: false, handouts: { gains: [{ name: secret('handout') }] } },
    ],
    encounters: [
      {
        id: id(21),
        name: secret('encounter'),
        sides: [{ name: 'Csapat' }, { name: secret('side') }],
        fighters: [
          { id: 1, character: id(1), name: 'Anna', side: 0 },
          { id: 2, character: id(4), name: secret('fighter'), side: 1 },
        ],
      },
    ],
  },
  scenes: [
    {
      id: id(41),
      name: secret('scene'),
      order: 1,
      text: secret('scene-text'),
      pictures: [{ hash: 'a', caption: secret('caption') }],
      cast: [id(1), id(3)],
    },
    {
      id: id(42),
      name: 'A fogadó',
      order: 2,
      text: 'Füstös terem.',
      shown: true,
      kmNotes: secret('scene-notes'),
      twist: secret('scene-key'),
      pictures: [
        { hash: 'b', caption: secret('second-caption'), shown: false },
        { hash: 'c', caption: 'Cégér', shown: true, source: secret('picture-key') },
      ],
      cast: [id(4)],
      checks: [{ name: secret('scene-check'), setup: { attributes: ['ero'], target: 12 } }],
      encounters: [id(21)],
      treasure: { items: [{ name: secret('treasure') }] },
    },
    {
      id: id(43),
      name: secret('scene-name'),
      order: 3,
      text: secret('text-beside-a-picture'),
      pictures: [{ hash: 'c', caption: 'Térkép', shown: true }],
    },
  ],
  pictures: [
    { hash: 'a', data: pictureOf(`${SECRET}a`) },
    { hash: 'b', data: pictureOf(`${SECRET}b`) },
    { hash: 'c', data: pictureOf('Nyilt') },
  ],
  log: [
    {
      uid: id(31),
      at: '2026-03-01T10:00:00.000Z',
      who: ['Anna'],
      about: { kind: 'shot', weapon: 'Íj', distance: 10, target: secret('target') },
      dice: [
        {
          role: 'roll',
          faces: 20,
          terms: [{ source: 'weapon', name: secret('term'), amount: 1 }],
          face: 3,
          typed: false,
        },
      ],
    },
    { uid: id(32), at: '2026-03-01T10:01:00.000Z', who: [secret('roller')], what: secret('roll'), dice: [] },
  ],
})
