// Each reader is given a made-up row that departs from our catalog in a known way.
import { describe, expect, it } from 'vitest'
import { SECTIONS } from '.'
import { openCheckout } from '../checkout'
import { NONE, compare } from '../compare'
import { folderWith } from '../testing/checkout'

/** Less our entries that the small fixture lacks. */
function found(title: string, tables, pages?) {
  const section = SECTIONS.find((known) => known.title === title)!
  return compare(title, section.ours(), section.upstream(openCheckout(folderWith(tables, pages))))
    .filter(({ fact, upstream }) => fact !== 'entry' || upstream !== NONE)
    .map(({ entry, fact, ours, upstream }) => `${entry} | ${fact} | ${ours} | ${upstream}`)
}

describe('the readers', () => {
  it('take each harcmodor of a shared row as a skill', () => {
    const row = {
      név: 'Harcmodor',
      csoport: 'harci',
      primer: true,
      többszörös: ['Kardvívás', 'Rombolás'],
      próba: 'dobható',
      domináns_tulajdonságok: [],
      md_fájl: 'kepzettsegek.primer/harci/harcmodor.md',
    }
    expect(found('Skills', { kepzettsegek: [row] })).toEqual([
      'Kardvívás | rollable | false | true',
      'Rombolás | rollable | false | true',
    ])
  })

  it("find a fortély's requirements and bonuses, but not a bonus that has a condition", () => {
    const fok = (fok, bonus, követelmények = []) => ({
      fok,
      követelmények,
      módosítók: [
        { cél: 'tulajdonságpróba', alcél: 'ügyesség', érték: bonus, feltétel: '' },
        { cél: 'KÉ', érték: 9, feltétel: 'esőben' },
      ],
    })
    const row = {
      név: 'Csomózás',
      alcsoport: 'altalanos',
      maxfok: 2,
      kp_perfok: 6,
      többszörös_típus: '',
      md_fájl: 'fortelyok.altalanos/csomozas.md',
      fokok: [fok(1, 2), fok(2, 5, [{ név: ['mászás', 'Hajózás'], érték: 7, típus: 'képzettség' }])],
    }
    expect(found('Fortélyok', { fortelyok: [row] })).toEqual([
      'Csomózás | fok 2 needs | none | Hajózás 7 or Mászás 7',
      'Csomózás | fok 2 gives | Ügyesség 4 | Ügyesség 5',
    ])
  })

  it("read links from a skill's page, by their text, and under the two headings only", () => {
    const page = [
      '### Normál kiterjesztés',
      '- ❗ [Heraldika](../fortelyok.szabad/mechanika.md), de [Futás](../fortelyok.altalanos/futas.md) nélkül',
      '  - [Mechanika](../fortelyok.altalanos/mechanika.md)',
      '### Erős kiterjesztés',
      '- [Bélyeggyűjtés](../fortelyok.szabad/belyeg.md)',
      '### Egyéb',
      '- [Sprint](../fortelyok.altalanos/sprint.md)',
    ].join('\r\n')
    expect(found('Links', {}, { 'kepzettsegek.szekunder/lexikum': page }).sort()).toEqual([
      'Lexikum ← Bélyeggyűjtés | entry | none | kind eros',
      'Lexikum ← Mechanika | kind | eros | normal',
    ])
  })

  it("read a race's limits and senses from its page", () => {
    const sense = (fok) => `- [Infralátás](../fortelyok.erzekek/infralatas.md) ${fok}. fok\n`
    const page = `## Anatyda\n### Tulajdonság keretek\n[0 ;+4] Erő\n[-5; 5] Ügyesség\n### Érzék-Fortélyok\n${sense(2)}${sense(1)}`
    expect(found('Races', {}, { 'hatterek.faji/anatyda': page })).toEqual([
      'Anatyda | senses | none | Infralátás 2',
      'Anatyda | Erő | none | 0 to 4',
    ])
  })

  it('find the kind of a háttér and of a tradition', () => {
    const hatterek = { leíró_hátterek: [{ elemek: ['Árva'] }], karma_hátterek: [{ név: 'Apród' }] }
    expect(found('Hátterek', { hatterek })).toEqual(['Apród | kind | leiro | karma'])
    expect(
      found('Traditions', { tradiciok: [{ név: 'Bárdmágia', típus: 'szakrális', altípusok: [{ név: 'Lant' }] }] }),
    ).toEqual(['Bárdmágia | kind | mágikus | szakrális', 'Bárdmágia | gods | none | Lant'])
  })

  it("read a weapon's cells as numbers", () => {
    const common = { 'Sebzés módja': 'S', 'Forgatás módja': 'egykezes', Átütés: '+0' }
    const melee = {
      ...common,
      Fegyver: 'Béltépő',
      TÉ: '9',
      VÉ: '0',
      SP: '+1',
      Sebesség: '6',
      Pengehossz: '0',
      'Erőbónusz limit': '2',
      Íves: '0',
      KF: '',
      Hárító: '0',
      Kategória: 'közelharci',
    }
    const ranged = {
      ...common,
      Fegyver: 'Dobócsillag',
      CÉ: '1',
      Osztó: '2',
      SP: '-3',
      Sebesség: '5',
      Erőbónusz: '0',
      Hatótáv: '7m + Erő',
      Harcmodor: 'Hajítás',
    }
    expect(found('Melee weapons', { fegyverek: [melee] })).toEqual(['Béltépő | TÉ | 2 | 9'])
    expect(found('Ranged weapons', { tavfegyverek: [ranged] })).toEqual(['Dobócsillag | Hatótáv | 15 | 7+Erőx1'])
  })

  it('find the figures of armour and shields', () => {
    const konstansok = {
      páncél_struktúrák: [
        {
          struktúra: 'bőr',
          fém: false,
          merev: false,
          mgt: 6,
          sfé_fizikai: 7,
          sfé_energia: 10,
          ár_szorzó: 1,
          idea_plusz_minusz: 1,
        },
      ],
      páncél_fémalapanyagok: [{ anyag: 'acél', sfé_bónusz: 1, mgt: 0, ár_szorzó: 1 }],
      páncél_csatolt_tag_mgt: {
        hajlékonyvért_nem_fém: { pocsék: 1 },
        hajlékonyvért_fém: { pocsék: 2 },
        merevvért_fém: { pocsék: 4 },
      },
      páncél_ár_szorzó_kidolgozottság: { pocsék: 0.5 },
      páncél_méret_illeszkedés: [{ fokozat: 'passzol', mgt: 0 }],
      pajzs_hatások: { kis: [1, 3, 3, 6].map((VÉ, fok) => ({ fok, VÉ, TÉ: fok ? 0 : -3 })) },
    }
    expect(found('Armour', { konstansok })).toEqual([
      'Bőr | MGT | 5 | 6',
      'Acél | SFÉ | 0 | 1',
      'Pocsék | MGT of a piece | 1/2/3 | 1/2/4',
    ])
    expect(found('Shields', { konstansok })).toEqual(['Kis pajzs | Pajzshasználat 3 | VÉ 5 TÉ 0 | VÉ 6 TÉ 0'])
  })

  it('find what a status or a situation does, and show an operator that they do not know', () => {
    const worse = { operátor: 'hátrány', érték: -1, cél: 'té_dobás' }
    const fokok = [
      { fok: 1, alcím: 'Közepesen', hatások: [worse, { operátor: 'szöveges', cél: 'beszéd' }] },
      { fok: 2, alcím: 'Erősen', hatások: [{ operátor: 'letilt', cél: 'pszi' }] },
    ]
    expect(found('Statuses', { statuszok: [{ név: 'Blokkolt', fokok }] })).toEqual([
      'Blokkolt | grade 2 does | té_dobás -2 | no pszi',
    ])
    const harci_helyzetek = [{ név: 'Magasabbról', hatások: [{ operátor: 'újradob', érték: 1, cél: 'té_dobás' }] }]
    expect(found('Combat situations', { harci_helyzetek })).toEqual([
      'Magasabbról | does | té_dobás 1 | té_dobás újradob 1',
    ])
  })

  it("find a tactic's figures, and a pair that either list allows", () => {
    const taktikak = [
      { név: 'Teljes védekezés', módosítók: { VÉ: 7 }, kombó_mód: 'whitelist', kombó_lista: [] },
      { név: 'Roham', módosítók: { TÉ: 4, VÉ: -8, SP: 5 }, kombó_mód: 'blacklist', kombó_lista: [] },
    ]
    expect(found('Tactics', { taktikak })).toEqual([
      'Teljes védekezés | figures | VÉ 8 | VÉ 7',
      'Teljes védekezés | goes with | none | Roham',
      'Roham | goes with | none | Teljes védekezés',
    ])
  })

  it("find a Manőver's Nehézség", () => {
    expect(found('Manőverek', { manoverek: [{ név: 'Áttörés', nehézség: 2, fázisok: 'M*, V, E (M)' }] })).toEqual([
      'Áttörés | Nehézség | 5 | 2',
    ])
  })

  it('find the numbers of the tables', () => {
    const differences = found('Tables', {
      kepzettseg_kp: [{ 'Képzettség Szint': '1', 'KP igény': '2' }],
      harcmodor_kepzettsegek_bonuszok: [{ 'Harcmodor Szint': '4', TÉ: '+1', VÉ: '+2', CÉ: '+1' }],
      konstansok: {
        harcérték_alap: { KÉ: 0, TÉ: 11, VÉ: 30, CÉ: -15 },
        több_támadás_TÉ_levonás: -3,
        kp: { hm: 6, cm: 6 },
        arányok: { max_cm_perszint: 2 },
      },
    })
    expect(differences.filter((line) => !line.endsWith(NONE))).toEqual([
      'KP of a skill | level 1 | 3 | 2',
      'TÉ/VÉ/CÉ of a harcmodor | level 4 | 1/1/1 | 1/2/1',
      'Base values | TÉ | 10 | 11',
    ])
  })

  it('find a new page among the entries, and not among the chapters', () => {
    const names = [
      'szituaciok/koteltanc',
      'szituaciok/sakk',
      'fortelyok.altalanos/csomozas',
      'kepzettsegek.szekunder/lexikum',
      'magia.papi.varazslatok/eso',
      '999_utoszo',
    ]
    const pages = Object.fromEntries(names.map((name) => [name, '']))
    expect(found('Szituációk', {}, pages)).toEqual(['szituaciok/sakk | entry | none | listed'])
    expect(found('Pages', {}, pages)).toEqual(['magia.papi.varazslatok/eso | entry | none | listed'])
  })
})
