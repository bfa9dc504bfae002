// Recognizes translations by their paths.
import { filesNamed, matches } from '../diff/patterns.js'
import { lazy } from '../util/lists.js'

/** Matches a language code, such as `de`, `pt-BR` or `zh_Hans`. */
const LANGUAGE = '{??,??[_-]??,zh[_-]han?}'

/** Like `LANGUAGE`, but excludes short names that are common in code, such as `db`, `go`, `js`, `py`, `ui` and `v1`. */
const SPOKEN_LANGUAGE = '{[!gjuv][!by],[gju][aklr],nb,vi,??[_-]??,zh[_-]han?}'

const TRANSLATION_FILES = filesNamed([
  '*.{po,pot,xlf,xliff,arb,strings,stringsdict,xcstrings,resw}',
  '**/LC_MESSAGES/*.mo',
  `*.${LANGUAGE}.resx`,
  `*{messages,labels}{,_${LANGUAGE}}.properties`,
  '**/res/values{,-*}/*{strings,plurals}*.xml',
])

/** These capture the part of the path that must name a language. Where the folder's name is vague, it is the next. */
const IN_TRANSLATION_FOLDER = [
  /(?:^|\/)(?:i18n|l10n|intl|_?locales?|translations)\/(?!.{0,200}config\.)(.{1,200})\.(json|ya?ml|toml|properties|ftl|ini|csv|xml|resx)$/i,
  /(?:^|\/)(?:langs?|languages?|messages)\/(\w\w(?:[_-]\w{2,4})?)(\/.{1,200})?\.(json|ya?ml|properties|ini)$/i,
]

/** Matches what may be a language code at the end of a name, before any region or script. */
const LANGUAGE_CODE = /(?<=^|[/._-])([a-z]{2}|ast|ckb|fil|kab|yue)(?=([_@-]\w{2,8}){0,2}(\/|$))/gi

const languageNames = lazy(() => new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }))

/** Whether a name in the path is a real language, unlike those in `i18n/ci/deploy.yml` and `languages/go.json`. */
function namesLanguage(path = ''): boolean {
  return (path.match(LANGUAGE_CODE) ?? []).some((code) => languageNames().of(code) !== undefined)
}

/** Translations written as code. Only a language's own file or directory counts, and not the code that loads them. */
export const TRANSLATION_CODE: string[] = [
  `**/{i18n,l10n,locale,locales,translations,lang,language,languages}/${SPOKEN_LANGUAGE}{,/**/*}.{php,js,ts}`,
  `**/{i18n,locales,translations}/**/{,*.}${SPOKEN_LANGUAGE}.{php,js,ts}`,
  `**/lang/vendor/*/${LANGUAGE}/*.php`,
]

/** Whether the path is a translation in a format that cannot run. */
export function isTranslationData(path: string): boolean {
  return (
    matches(TRANSLATION_FILES, path) || IN_TRANSLATION_FOLDER.some((folder) => namesLanguage(folder.exec(path)?.[1]))
  )
}

export function isTranslation(path: string): boolean {
  return isTranslationData(path) || matches(TRANSLATION_CODE, path)
}
