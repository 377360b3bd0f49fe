import { shallowRef, type Component } from 'vue'
import { launched } from './launch'

export const dialog = shallowRef<{ component: Component; props: object; key: symbol }>()

/** Set by the open dialog. */
export const leaveGuard = shallowRef<() => Promise<boolean>>()

/** Whether the open dialog may go. If it holds typed text, the user is asked. */
export const mayLeaveDialog = async (): Promise<boolean> => (dialog.value && leaveGuard.value?.()) ?? true

type PropsOf<Dialog> = Dialog extends new () => { $props: infer Props } ? Props : never

/** One at a time. A dialog ends by emitting `close`. */
export async function showDialog<Dialog extends Component>(
  loading: Promise<{ default: Dialog }>,
  props: PropsOf<Dialog> & object,
): Promise<void> {
  await launched
  const component = (await loading).default
  if (await mayLeaveDialog()) dialog.value = { component, props, key: Symbol() }
}

export const askForName = (props: PropsOf<(typeof import('../ui/NameDialog.vue'))['default']>): Promise<void> =>
  showDialog(import('../ui/NameDialog.vue'), props)
