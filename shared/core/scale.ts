export interface Scale {
  min: number
  max: number
}

export const MAX_NAME_LENGTH = 1000
export const MAX_TEXT_LENGTH = 500_000
export const MAX_LIST_LENGTH = 1000
