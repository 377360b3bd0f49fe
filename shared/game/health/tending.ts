// 061_03, 081: stabilising the dying, and stopping what goes on hurting.
import type { Catalog } from '../catalog/catalog'
import type { CharacterContext } from '../character/knowledge'
import type { Character } from '../character/schema'
import { changesOf, hasStatus, newStatus, withoutEffects } from '../effects/effects'
import { withEffect } from '../effects/giving'
import type { Effect } from '../effects/schema'
import { STABILISED } from '../effects/status'
import type { CheckSetup } from '../table/schema'
import { against, sideWriter } from '../table/situations'
import { incapacityOf } from './life'

/** The page names Gyógyítás, which the list of skills calls Orvoslás. */
export const stabilisingCheck = (catalog: Catalog): CheckSetup =>
  against(sideWriter(catalog).side('orvoslas', 'intelligencia'), 9)

/** Dying, and not stabilised. */
export const needsStabilising = (context: CharacterContext): boolean =>
  incapacityOf(context) === 'dying' && !hasStatus(context.character, STABILISED)

export const stabilised = (context: CharacterContext): Character =>
  needsStabilising(context) ? withEffect(context, newStatus(context.rules, STABILISED)) : context.character

/** Stabilising is for one brush with death: it ends when the character is no longer dying. */
export const withoutSpentStabilising = (context: CharacterContext): Character =>
  incapacityOf(context) === 'dying'
    ? context.character
    : withoutEffects(context.character, ({ kind, id }) => kind === 'status' && id === STABILISED)

const hurts = (context: CharacterContext, effect: Effect): boolean =>
  changesOf(context, effect).some(({ target }) => target === 'bleeding' || target === 'burning')

export const needsTending = (context: CharacterContext): boolean =>
  incapacityOf(context) !== 'dead' &&
  (needsStabilising(context) || context.character.effects.some((effect) => hurts(context, effect)))

/** No longer bleeding or burning, and stabilised if dying. */
export const tended = (context: CharacterContext): Character =>
  withoutEffects(stabilised(context), (effect) => hurts(context, effect))
