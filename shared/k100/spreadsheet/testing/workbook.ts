import type { Filling } from '../../../game/spreadsheet/testing/workbook'

export { result, workbook, type Filling } from '../../../game/spreadsheet/testing/workbook'

/** Something in every block. */
export const FILLED: Filling = {
  lines: ['Karakter neve, faja, vallása: Grúk, a Dárdás, Ork, Orwella', 'Személyiségjegyei:', ' Külső: szőrös'],
  level: 6,
  attributes: { Erő: 3, Edzettség: 2, Önuralom: -1 },
  race: 'Ork',
  origin: 'Gro-Ugon',
  szilank: '2, ',
  harcmodorok: [
    ['Kardvívás', 4],
    ['Mágikus célzás', 1],
    ['Zúzás', 0],
  ],
  primer: [['Lopakodás/Rejtőzés ', 3]],
  szekunder: [['lexikum ', 2]],
  trades: [
    ['kovács', 3],
    ['', 0],
  ],
  combat: [
    ['Vértviselet', 2],
    ['Harcos elme', undefined],
  ],
  general: [
    ['Úszás', 1],
    ['Vakság', 1, -18],
  ],
  szabad: [['Titkos szervezet\u00A0🔁', 1, 'Kobrák']],
  cultures: [['sh4doni', 'anyja']],
  places: [['Erion 3. kerület']],
  leiro: [['Árva', 'kicsi kora óta']],
  karma: [['Sárkányölő']],
  languages: [
    ['pyarroni / közös nyelv', 'udvari', 'Az alap fok ingyenes'],
    ['ork', 'alap'],
    ['dwoon', 'alap', 'törve'],
  ],
  hm: [5, 4, 2],
  melee: [{ name: 'Puszta kéz' }, { name: 'Kard, Slan ', mf: 1 }, { name: 'Tőr' }],
  ranged: [{ name: 'Tőr', mf: 2 }],
  hands: ['Kard, Slan ', 'Tőr'],
  shield: 'Közepes pajzs',
  armour: {
    name: 'Örökség',
    structure: 'Pikkely fémpáncél',
    metal: 'Abbitacél',
    quality: -1,
    workmanship: 2,
    cover: 0.7,
    worn: 0,
  },
  equipment: ['kötél'],
  wounds: ['x', 'FP', 'V2'],
  aura: 2,
  psziSkill: 1,
  traditions: [['Szakrális (papi)', 3]],
  arkanumok: [['Időmágia', 1]],
  methods: [['Litánia, Rituálé', 1]],
  mystic: [['Külső síkok ism: Démonok', 1]],
  pszi: [['Pszí kiterjesztés', 2]],
  chi: [['Belső idő', 2]],
  notes: ['Tartozik 3 arannyal.'],
}
