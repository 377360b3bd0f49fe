import { perPiece, type Armoury, type Structure } from '../game/catalog/armoury'

const sfe = (S: number, V: number, Z: number, energy: number): Structure['sfe'] => ({ S, V, Z, energy })

export const ARMOURY: Armoury = {
  sfeTypes: ['S', 'V', 'Z', 'energy'],
  // 069_02, 069_03; stiffness by R15.
  structures: {
    poszto: { name: 'Posztó', sfe: sfe(1, 2, 2, 4), qualityRange: 0, mgt: 3, price: 0.1, stiffness: 'soft' },
    fegyverkabat: { name: 'Fegyverkabát', sfe: sfe(3, 3, 2, 5), qualityRange: 0, mgt: 3, price: 1, stiffness: 'soft' },
    bor: { name: 'Bőr', sfe: sfe(6, 8, 5, 10), qualityRange: 2, mgt: 8, price: 1, stiffness: 'soft' },
    brigantin: { name: 'Brigantin', sfe: sfe(10, 12, 7, 14), qualityRange: 2, mgt: 11, price: 3, stiffness: 'soft' },
    lanc: {
      name: 'Lánc/Sodrony',
      sfe: sfe(8, 13, 5, 15),
      qualityRange: 3,
      mgt: 13,
      price: 10,
      stiffness: 'flexible-metal',
    },
    pikkely: {
      name: 'Pikkely',
      sfe: sfe(12, 13, 6, 15),
      qualityRange: 3,
      mgt: 17,
      price: 50,
      stiffness: 'rigid-metal',
    },
    lemez: { name: 'Lemez', sfe: sfe(15, 18, 10, 20), qualityRange: 4, mgt: 18, price: 100, stiffness: 'rigid-metal' },
  },
  // The book gives Lunír a range and no price; these are the official spreadsheet's figures.
  metals: {
    acel: { sfe: 0, mgt: 0, price: 1 },
    bronz: { sfe: -5, mgt: 6, price: 0.5 },
    abbitacel: { sfe: 5, mgt: -5, price: 10 },
    mithrill: { sfe: 10, mgt: -10, price: 100 },
    lunir: { sfe: 20, mgt: -15, price: 1000 },
  },
  workmanships: {
    pocsek: { name: 'Pocsék', mgt: perPiece(3, 4, 5), price: 0.1 },
    gyenge: { name: 'Gyenge', mgt: perPiece(2, 3, 4), price: 0.5 },
    atlagos: { name: 'Átlagos', mgt: perPiece(1, 2, 3), price: 1 },
    jo: { name: 'Jó', mgt: perPiece(0.5, 1, 2), price: 10 },
    mestermunka: { name: 'Mestermunka', mgt: perPiece(0, 0.5, 1), price: 100 },
  },
  aimingAttributes: ['onuralom', 'ero'],
  // CÉ from 071 and Osztó from 072; Hatótáv and Sebesség are those of a typical weapon of the kind.
  rangedCategories: {
    'hajito-szalfegyver': { harcmodor: 'hajitas', type: 'thrown', ce: 0, oszto: 1, range: 10, speed: 9, hands: 1 },
    'apro-hajitofegyver': { harcmodor: 'hajitas', type: 'thrown', ce: 4, oszto: 2, range: 15, speed: 7, hands: 1 },
    ij: { harcmodor: 'ijaszat', type: 'bow', ce: 10, oszto: 3, range: 60, speed: 6, hands: 2 },
    nyilpuska: { harcmodor: 'loveszet', type: 'crossbow', ce: 16, oszto: 4, range: 50, speed: null, hands: 2 },
  },
}
