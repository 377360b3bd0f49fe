import { ask } from '../app/bridge'
import { notify } from '../app/notices'
import { t } from '../locales/index'

export async function copyText(text: string): Promise<void> {
  await ask('share.copyText', { text })
  notify({ text: t('live.copied') })
}
