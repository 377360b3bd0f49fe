import { t } from '../locales/index'

export const displayName = ({ name }: { name: string }): string => name.trim() || t('roster.nameless')
