import { shallowRef } from 'vue'
import { Refusal, failureOf } from '@shared/core/refusal'
import { describeFailure } from '@shared/wording/refusals'
import { language, t } from '../locales/index'
import type { MenuItem } from '../ui/menu'

const SHOWN_MS = 7000

export interface Notice {
  text: string
  isError?: boolean
  /** It fades as news does, but no news replaces it. */
  isWarning?: boolean
  action?: MenuItem
}

export const notices = shallowRef<Notice[]>([])

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice)
}

export function dismissErrors(): void {
  notices.value = notices.value.filter(({ isError }) => !isError)
}

/** News replaces the last news and fades; an error stays until it is dismissed or its screen is left. */
export function notify(notice: Notice): void {
  const stays = ({ isError, isWarning, text }: Notice): unknown => (isError || isWarning) && text !== notice.text
  notices.value = [...notices.value.filter(stays), notice]
  if (!notice.isError) setTimeout(() => dismiss(notice), SHOWN_MS)
}

export function notifySaved(path: string | null): void {
  if (path) notify({ text: t('app.savedTo', { path }) })
}

export function reportError(error: unknown): void {
  if (!(error instanceof Refusal)) console.error(error)
  notify({ text: describeFailure(failureOf(error), language.value), isError: true })
}
