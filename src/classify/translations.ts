// Recognizes translations by their paths.
import { filesNamed, matches } from '../diff/patterns.js'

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
  `**/{lang,langs,language,languages,messages}/${LANGUAGE}{,/**/*}.{json,yml,yaml,properties,ini}`,
])

/** A language code must follow the folder, so that `i18n/config.json` is not taken for a translation. */
const IN_TRANSLATION_FOLDER =
  /(^|\/)(i18n|l10n|intl|_?locales?|translations)\/(.{0,99}[/._-])?([a-z]{2}|ast|ckb|fil|kab|yue)([_@-]\w{2,8}){0,2}(\/.{0,99})?\.(json|ya?ml|toml|properties|ftl|ini|csv|xml|resx)$/i

/** Translations written as code. Only a language's own file or directory counts, and not the code that loads them. */
export const TRANSLATION_CODE: string[] = [
  `**/{i18n,l10n,locale,locales,translations,lang,language,languages}/${SPOKEN_LANGUAGE}{,/**/*}.{php,js,ts}`,
  `**/{i18n,locales,translations}/**/{,*.}${SPOKEN_LANGUAGE}.{php,js,ts}`,
  `**/lang/vendor/*/${LANGUAGE}/*.php`,
]

/** Whether the path is a translation in a format that cannot run. */
export function isTranslationData(path: string): boolean {
  return matches(TRANSLATION_FILES, path) || IN_TRANSLATION_FOLDER.test(path)
}

export function isTranslation(path: string): boolean {
  return isTranslationData(path) || matches(TRANSLATION_CODE, path)
}
