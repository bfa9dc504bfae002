/** What can be written to a forge. */
export const CHANNELS = ['status', 'comment', 'labels', 'requests', 'findings', 'approval'] as const
export type Channel = (typeof CHANNELS)[number]
