import { shallowRef, type Component } from 'vue'
import { launched } from './launch'

export const dialog = shallowRef<{ component: Component; props: object; key: symbol }>()

type PropsOf<Dialog> = Dialog extends new () => { $props: infer Props } ? Props : never

/** One at a time. A dialog ends by emitting `close`. */
export async function showDialog<Dialog extends Component>(
  loading: Promise<{ default: Dialog }>,
  props: PropsOf<Dialog> & object,
): Promise<void> {
  await launched
  dialog.value = { component: (await loading).default, props, key: Symbol() }
}

export const askForName = (props: PropsOf<(typeof import('../ui/NameDialog.vue'))['default']>): Promise<void> =>
  showDialog(import('../ui/NameDialog.vue'), props)
