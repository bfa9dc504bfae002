import { PROSE, STYLES } from '../../change/file-kinds.js'
import { joinExpressions, MANIFESTS, SOURCE_OUTSIDE_TESTS, type PresetRule } from './common.js'

const SPECIALISTS: PresetRule[] = [
  {
    name: 'dynamic',
    paths: SOURCE_OUTSIDE_TESTS,
    diff: joinExpressions(
      /mutex|semaphore|rwlock|\b(un|r)?lock ?\(|\bsynchronized\b|\batomic|\bthread|\bgo func\b|waitgroup|tokio::spawn/,
      /queue\b|\bretr(y|ies)|backoff|set(timeout|interval)\(|\btimer\b|debounce|\bcache\b|\btransaction/,
    ),
    why: 'Changes locks, queues, retries, timers, caches, threads or transactions.',
  },
  { name: 'architecture', paths: SOURCE_OUTSIDE_TESTS, 'min-files': 15, why: 'Changes source over many files.' },
  { name: 'architecture', paths: ['{adr,adrs}/', '**/docs/decisions/'], why: 'Changes an architecture decision.' },
  {
    name: 'consumer',
    paths: SOURCE_OUTSIDE_TESTS,
    added: joinExpressions(
      /^(export |module\.exports|__all__|pub (async )?(fn|struct|enum|trait|type) |public (\w{1,9} )?(class|interface|enum|record) )/,
      /\b(app|router)\.(get|post|put|patch|delete|route)\(|@(get|post|put|delete|request)mapping|\bhandlefunc\(|\broute::/,
    ),
    why: 'Adds exports, routes or public types.',
  },
  {
    name: 'performance',
    paths: SOURCE_OUTSIDE_TESTS,
    diff: joinExpressions(
      /\bselect .{1,80} from |\.(query|findall|findmany)\(|\.objects\.|\bcache\b|memoi[sz]e|\bhot.?path/,
    ),
    why: 'Changes queries, caches or hot paths.',
  },
  {
    name: 'database',
    paths: ['{migrations,alembic}/', '**/db/migrate/', '*.{sql,prisma}', '**/db/schema.rb'],
    why: 'Changes migrations, schemas or SQL.',
  },
  {
    name: 'dependency',
    paths: [...MANIFESTS, 'setup.py'],
    why: 'Changes a manifest.',
  },
  {
    name: 'infrastructure',
    paths: [
      '{Dockerfile,Dockerfile.*,*.Dockerfile,Containerfile,*.tf,*.tfvars,*.bicep,Jenkinsfile,.gitlab-ci.yml}',
      '{docker-compose*,compose,kustomization,Chart}.{yml,yaml}',
      '{k8s,kubernetes,helm,.circleci}/',
      '.github/workflows/',
    ],
    why: 'Changes containers, deployment or CI.',
  },
  { name: 'frontend', paths: ['*.{jsx,tsx,vue,svelte,astro,html}', ...STYLES], why: 'Changes components or styles.' },
  { name: 'docs', paths: PROSE, why: 'Changes prose.' },
]

/** Each suggests the lens that it is named after. */
export const SPECIALIST_RULES: PresetRule[] = SPECIALISTS.map((rule) => ({ ...rule, suggest: [rule.name] }))
