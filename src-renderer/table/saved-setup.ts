import { computed, type ComputedRef } from 'vue'
import { isDeepEqual } from '@shared/core/patches'
import { tableSetupSchema, type TableSetup } from '@shared/game/table/setup'
import { useActions } from '../app/actions'
import { useDocuments } from '../app/documents'

/** One part of what the KM has set up at a campaign's table, written as it changes. */
export function useSavedSetup<Part extends keyof TableSetup>(
  campaignId: string,
  part: Part,
): { readonly now: ComputedRef<TableSetup[Part]>; change(changes: Partial<TableSetup[Part]>): void } {
  const { held } = useDocuments()
  const actions = useActions()
  const defaults = tableSetupSchema.parse({})
  const now = computed(() => held.setup.get(campaignId)?.[part] ?? defaults[part])
  function change(changes: Partial<TableSetup[Part]>): void {
    const next = { ...now.value, ...changes }
    if (!isDeepEqual(now.value, next))
      void actions.perform({ campaignId, name: '' }, { kind: 'setup', id: campaignId, set: { [part]: next } })
  }
  return { now, change }
}
