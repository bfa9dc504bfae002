import type { Tier } from './names.js'

export interface OnlyPath {
  path: string[]
  'each-line'?: RegExp
}

export interface Conditions {
  paths?: string[]
  'only-paths'?: OnlyPath[]
  diff?: RegExp
  added?: RegExp
  title?: RegExp
  text?: RegExp
  commits?: { match: RegExp; 'at-least': number }
  labels?: string[]
  authors?: string[]
  base?: string[]
  'min-lines'?: number
  'min-files'?: number
  unless?: Conditions
}

export interface Effects {
  bias?: 'up' | 'down' | 'hold'
  floor?: Tier
  require?: string[]
  suggest?: string[]
  'people-only'?: boolean
  why?: string
}

export interface Rule extends Conditions, Effects {
  name: string
  builtIn: boolean
}

/** A rule as a policy file writes it. */
export type WrittenRule = WrittenConditions & Effects

interface WrittenConditions extends Pick<Conditions, 'paths' | 'labels' | 'authors' | 'min-lines' | 'min-files'> {
  'only-paths'?: (string | { path: string | string[]; 'each-line': string })[]
  diff?: string
  added?: string
  title?: string
  text?: string
  commits?: { match: string; 'at-least': number }
  unless?: WrittenConditions
}

export interface Lens {
  approvers: string[]
  brief?: string
  required: boolean
}
