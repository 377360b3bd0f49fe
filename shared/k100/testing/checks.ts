import { testKit } from '../../game/testing/kit'
import { K100 } from '../edition'

export const { skillNamed, calling, checkOf, attempt, baseOf, shoot } = testKit(K100)
