import type { Manover } from '../../game/fight/rules'

export const MANOVERS: Manover[] = []
