import { addUp, type Breakdown } from '../../terms'

/** A value that the KM has set. What makes up for a secret term is secret too, so the players' sum is the same. */
export function overruledTo(value: Breakdown, final?: number): Breakdown {
  if (final === undefined) return value
  const secret = addUp(value.terms.filter((term) => term.secret)).total
  return addUp([
    ...value.terms,
    secret !== 0 && { source: 'overruled', amount: -secret, secret: true },
    { source: 'overruled', amount: final - value.total + secret },
  ])
}
