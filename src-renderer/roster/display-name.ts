import { describeName } from '@shared/wording/names'
import { language } from '../locales/index'

export const displayName = (named: { name: string }): string => describeName(named, language.value)
