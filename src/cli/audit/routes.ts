// Classifies how each pull request came to be merged (its route), and counts the reverts for each route.
import type { Gate } from '../../gate/model.js'
import { isBot } from '../../util/logins.js'

export const ROUTES = ['waived', 'screened', 'credited', 'agents', 'people', 'overridden', 'unreviewed'] as const
export type Route = (typeof ROUTES)[number]
export type RouteCounts = Record<string, { merged: number; reverted: number }>

/** Returns undefined if the verdict is an error. */
export function routeOf({ verdict, override, seats }: Gate): Route | undefined {
  if (verdict === 'error') return undefined
  if (verdict !== 'pass') return 'unreviewed'
  if (override) return 'overridden'
  if (seats.length === 0) return 'waived'
  if (seats.some(({ filledBy }) => filledBy?.kind === 'credit')) return 'credited'
  if (seats.some(({ filledBy }) => filledBy?.kind === 'approval' && !isBot(filledBy.name))) return 'people'
  return seats.every(({ lens }) => lens === 'risk') ? 'screened' : 'agents'
}

export function countRoutes(merges: { route?: Route; reverted: boolean }[]): RouteCounts {
  return Object.fromEntries(
    ROUTES.map((route) => {
      const ofRoute = merges.filter((merge) => merge.route === route)
      return [route, { merged: ofRoute.length, reverted: ofRoute.filter(({ reverted }) => reverted).length }]
    }),
  )
}
