// 082: what each grade of a status is called.
import type { Status } from '../game/effects/status'

const GRADE_NAMES: Partial<Record<string, string[]>> = {
  benultsag: ['Cselekvőképtelenség', 'Paralízis'],
  blokkolt: ['Közepesen', 'Erősen'],
  eszmelet: ['Bódultság', 'Kábultság', 'Ájulás', 'Kóma'],
  erzekvesztes: ['Zavart', 'Részleges', 'Teljes'],
  felelem: ['Szorongás', 'Rettegés', 'Bénító félelem'],
  fizikai: ['Fáradtság', 'Kimerültség', 'Elcsigázottság'],
  hangulat: ['Fogékony', 'Inspirált', 'Eufórikus', 'Obszesszív'],
  indulat: ['Harag', 'Gyűlölet', 'Őrjöngés'],
  kesztetes: ['Sugallat', 'Vágy', 'Kényszer'],
  rosszullet: ['Közepes', 'Erős'],
  serult: ['S3', 'S4', 'Haldoklás'],
  szellemi: ['Kialvatlanság', 'Eltompultság', 'Delírium'],
  trauma: ['Lélekrepedés', 'Lélektörés'],
  zavar: ['Kizökkent', 'Megrendült', 'Sokk'],
}

export const withGradeNames = (status: Status): Status => ({ ...status, gradeNames: GRADE_NAMES[status.id] })
