// Character files for the tests, as a player would write them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './app'

const catalog = (
  edition: string,
  name: string,
): { name: string; repeatable?: boolean; foks?: unknown[]; id: string }[] =>
  JSON.parse(readFileSync(join(ROOT, `shared/${edition}/catalog/data`, `${name}.json`), 'utf8'))

const levels = (skills: Record<string, number>) => Object.entries(skills).map(([name, level]) => ({ name, level }))
const foks = (fortelyok: Record<string, number>) => Object.entries(fortelyok).map(([name, fok]) => ({ name, fok }))

/** One grey pixel. */
export const PIXEL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg=='

export const USUAL = {
  name: 'Fűzfa Győző',
  player: 'őűŐŰ',
  race: 'Félelf',
  level: 8,
  attributes: { Erő: 2, Edzettség: 2, Ügyesség: 3, Gyorsaság: 2, Emlékezet: 1, Önuralom: 2, Érzékenység: 1 },
  hm: { te: 16, ve: 18 },
  cm: 28,
  skills: levels({
    Íjászat: 8,
    Kardvívás: 8,
    Közelharc: 5,
    Észlelés: 7,
    Lopakodás: 6,
    Fájdalomtűrés: 5,
    Összpontosítás: 4,
    Nyomozás: 4,
    Természetjárás: 9,
    Mászás: 7,
    Vajákosság: 5,
    Idomítás: 5,
    Lexikum: 3,
    Etikett: 3,
    Nyelvtanulás: 4,
    Csapdaállítás: 6,
    'Szakma: íjkészítő őűŐŰ': 6,
  }),
  fortelyok: [
    ...foks({
      'Képzett célzás': 1,
      'Gyors lövés': 1,
      Vértviselet: 1,
      Pajzshasználat: 1,
      'Fejlett látás': 1,
      Nyomolvasás: 2,
      Keresés: 1,
      Úszás: 1,
      'Tájtípus: erdős': 1,
      'Tájtípus: magaslati': 1,
      Alkudozás: 1,
      Hazudozás: 1,
      'Nyelvismeret: Közös': 2,
      'Kultúrkör: erv': 1,
      'Helyismeret: Eren': 1,
    }),
    { name: 'Nyelvismeret', subject: 'elf', native: true },
  ],
  weapons: [
    { name: 'Hosszú íj', kind: 'ranged', mesterfegyver: 2, quality: 1, builtForEro: 2 },
    { name: 'Hajítótőr', kind: 'ranged' },
    { name: 'Kard, hosszú', kind: 'melee', mesterfegyver: 1 },
    { name: 'Tőr', kind: 'melee' },
    { name: 'Puszta kéz', kind: 'melee' },
  ],
  armour: { structure: 'brigantin', pieces: ['mellvert', 'sisak', 'alkar'] },
  shield: { size: 'kis' },
  hatterek: [{ name: 'Erdőlakó' }, { name: 'Hallgatag' }, { name: 'Hős', note: 'az ereni gázlónál' }],
  equipment: [{ name: 'Kötél, 20 m', size: 'medium' }, { name: 'Nyílvessző', count: 24 }, { name: 'Tűzszerszám' }],
  money: { gold: 2, silver: 30 },
  description: 'Szikár, szűkszavú vadász. Az erdőben otthon van, a városban soha.',
  notes: 'Tartozik egy szívességgel a révésznek.',
  kmNotes: 'TITKOS-KM-JEGYZET',
}

/** The same hunter by the other book. */
export const USUAL_K20 = {
  ...USUAL,
  edition: 'k20',
  hm: { te: 12, ve: 12 },
  cm: 12,
  skills: USUAL.skills.filter(({ name }) => name !== 'Összpontosítás'),
  armour: { ...USUAL.armour, structure: 'bor' },
}

export const LONG_WORD = `${'Őűabcdefgh'.repeat(29)}SZÓVÉGEXYZ`
const pages = (marker: string) =>
  `${`${'Hűvös őszi szél fújt a tűzhely felől. '.repeat(14)}\n\n`.repeat(22)}${LONG_WORD} ${marker}`

const maximalOf = (edition: string, usual: typeof USUAL) => ({
  ...usual,
  name: `Őrült Ödön ${LONG_WORD} NÉV-VÉGE`,
  level: 21,
  skills: catalog(edition, 'skills').map(({ name, repeatable, id }) => ({
    name,
    level: 15,
    subject: id === 'tradicio' ? 'Magasmágia' : repeatable ? `${LONG_WORD} TÁRGY-VÉGE` : undefined,
  })),
  fortelyok: catalog(edition, 'fortelyok')
    .filter(({ id }) => id !== 'mesterfegyver')
    .map(({ name, repeatable, foks: all }) => ({ name, fok: all!.length, subject: repeatable ? 'tárgy' : undefined })),
  weapons: [
    ...catalog(edition, 'melee-weapons').map(({ name }) => ({ name, kind: 'melee', mesterfegyver: 3 })),
    ...catalog(edition, 'ranged-weapons').map(({ name }) => ({ name, kind: 'ranged' })),
    { name: `${LONG_WORD} FEGYVER-VÉGE`, kind: 'ranged', category: 'ij' },
  ],
  equipment: [
    ...Array.from({ length: 60 }, (_, index) => ({ name: `Holmi ${index}` })),
    { name: `${LONG_WORD} HOLMI-VÉGE` },
  ],
  description: pages('LEÍRÁS-VÉGE'),
  notes: `${'\n'.repeat(5)}x${'\n'.repeat(300)}${pages('JEGYZET-VÉGE')}`,
  portrait: PIXEL,
})

export const MAXIMAL = maximalOf('k100', USUAL)
export const MAXIMAL_K20 = maximalOf('k20', USUAL_K20)
