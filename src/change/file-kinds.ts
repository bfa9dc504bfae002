import { filesOnly, matches } from './patterns.js'

/** Code that runs, in the common languages. */
export const SOURCE: string[] = [
  '*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,vue,svelte,astro}',
  '*.{py,pyx,rb,rake,erb,php,phtml,pl,pm,lua,r}',
  '*.{go,rs,c,h,cc,cpp,cxx,hpp,m,mm,swift,zig}',
  '*.{java,kt,kts,scala,groovy,clj,cs,cshtml,razor,fs,vb}',
  '*.{ex,exs,erl,hs,ml,dart,sol,sh,bash,zsh,ps1,bat}',
]

/** Patterns ignore case, so `*Test.java` would take `Latest.java`. Those languages keep tests in directories. */
export const TESTS: string[] = [
  '{test,tests,__tests__,__mocks__,testdata,e2e,cypress}/',
  '/spec/',
  '*.{test,tests,unittests,integrationtests}/',
  '**/src/{androidTest,integrationTest,testFixtures}/',
  '*.{test,spec,test-d}.{js,jsx,mjs,cjs,ts,tsx,mts,cts,sh}',
  '*_test.{go,py,rb,rs,c,cc,cpp,exs,dart}',
  '{test_*.py,tests.py,conftest.py,*_spec.rb,tests.rs}',
]

export const PROSE_EXTENSIONS = '*.{md,mdx,markdown,rst,adoc,asciidoc,rdoc}'

export const PROSE: string[] = [
  PROSE_EXTENSIONS,
  '{readme,license,licence,copying,notice,authors,contributors,changelog,changes}{,.txt}',
]

export const PICTURES: string[] = ['*.{png,jpg,jpeg,gif,svg,webp,avif,ico}']

export const STYLES: string[] = ['*.{css,scss,sass,less,styl}']

const MARKUP = ['*.{html,htm,sql,graphql,proto,hbs,twig,jinja}']
const CODE = [...SOURCE, ...MARKUP]
const DOCS = [...filesOnly(PROSE), ...PICTURES]

export type FileKind = 'source' | 'style' | 'test' | 'config' | 'docs'

export function isSourceCode(path: string): boolean {
  return matches(SOURCE, path)
}

export function kindOf(path: string): FileKind {
  if (matches(TESTS, path)) return 'test'
  if (matches(DOCS, path)) return 'docs'
  if (matches(STYLES, path)) return 'style'
  return matches(CODE, path) && !/\.config\.[cm]?[jt]s$/i.test(path) ? 'source' : 'config'
}
