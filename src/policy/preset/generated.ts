import { filesOnly } from '../../change/patterns.js'

export const LOCKFILES: string[] = [
  '{package-lock.json,npm-shrinkwrap.json,yarn.lock,pnpm-lock.yaml,bun.lock,bun.lockb,deno.lock}',
  '{poetry.lock,Pipfile.lock,uv.lock,pdm.lock,pixi.lock}',
  '{go.sum,go.work.sum,Cargo.lock,Gemfile.lock,composer.lock,packages.lock.json,paket.lock,gradle.lockfile}',
  '{Podfile.lock,Package.resolved,pubspec.lock,mix.lock,flake.lock,.terraform.lock.hcl}',
]

export const GENERATED: string[] = filesOnly([
  ...LOCKFILES,
  '*.{snap,ambr}',
  '*.min.{js,mjs,css}',
  '*.{js,mjs,css}.map',
])
