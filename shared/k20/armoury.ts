import { perPiece, type Armoury, type Structure } from '../game/catalog/armoury'

const sfe = (physical: number, energy: number): Structure['sfe'] => ({ physical, energy })

export const ARMOURY: Armoury = {
  sfeTypes: ['physical', 'energy'],
  // 069_02, 069_03, 069_06
  structures: {
    poszto: { name: 'Posztó', sfe: sfe(2, 4), qualityRange: 0, mgt: 2, price: 0.1, stiffness: 'soft' },
    fegyverkabat: { name: 'Fegyverkabát', sfe: sfe(3, 5), qualityRange: 0, mgt: 3, price: 0.5, stiffness: 'soft' },
    bor: { name: 'Bőr', sfe: sfe(7, 10), qualityRange: 1, mgt: 5, price: 1, stiffness: 'soft' },
    lanc: { name: 'Lánc/Sodrony', sfe: sfe(10, 10), qualityRange: 1, mgt: 8, price: 10, stiffness: 'flexible-metal' },
    pikkely: { name: 'Pikkely', sfe: sfe(15, 10), qualityRange: 2, mgt: 8, price: 50, stiffness: 'rigid-metal' },
    lemez: { name: 'Lemez', sfe: sfe(20, 8), qualityRange: 3, mgt: 10, price: 100, stiffness: 'rigid-metal' },
  },
  // K16: the book gives Lunír a range of SFÉ, and no price.
  metals: {
    acel: { sfe: 0, mgt: 0, price: 1 },
    bronz: { sfe: -5, mgt: 2, price: 0.5 },
    abbitacel: { sfe: 5, mgt: -2, price: 10 },
    mithrill: { sfe: 10, mgt: -4, price: 100 },
    lunir: { sfe: 20, mgt: -6 },
  },
  workmanships: {
    pocsek: { name: 'Pocsék', mgt: perPiece(1, 2, 3), price: 0.5 },
    atlagos: { name: 'Átlagos', mgt: perPiece(0.5, 1, 2), price: 1 },
    mestermunka: { name: 'Mestermunka', mgt: perPiece(0, 0.25, 1), price: 100 },
  },
  fits: {
    passzol: { name: 'Passzol', mgt: 0 },
    'nem-passzol': { name: 'Nem passzol', mgt: 3 },
    borzalmas: { name: 'Borzalmas', mgt: 6 },
  },
  aimingAttributes: ['onuralom'],
  // K19: the figures of a typical row of 068_07 and 068_08.
  rangedCategories: {
    'hajito-szalfegyver': { harcmodor: 'hajitas', type: 'thrown', ce: 0, oszto: 1, range: 5, speed: 9, hands: 1 },
    'apro-hajitofegyver': { harcmodor: 'hajitas', type: 'thrown', ce: 2, oszto: 3, range: 10, speed: 6, hands: 1 },
    ij: { harcmodor: 'ijaszat', type: 'bow', ce: 3, oszto: 4, range: 60, speed: 6, hands: 2 },
    nyilpuska: {
      harcmodor: 'loveszet',
      type: 'crossbow',
      ce: 5,
      oszto: 5,
      range: 50,
      speed: null,
      hands: 2,
      reload: 1,
    },
  },
}
