// The three entry points, bundled as one so that they share their chunks. Each file in dist/ calls one of these.
export const action = (): Promise<unknown> => import('./action/index.js')
export const cli = (): Promise<unknown> => import('./cli/index.js')
export const lib = (): Promise<unknown> => import('./index.js')
