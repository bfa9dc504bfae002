// Recognizes the files that say what runs in production: Terraform, Kubernetes, Helm, Compose, Docker and the like.
import { filesNamed, matches } from '../diff/patterns.js'

export const CONTAINER_FILES: string[] = [
  '{Dockerfile,Dockerfile.*,Dockerfile-*,*.Dockerfile,Containerfile}',
  '{docker-compose*,compose,compose.*}.{yml,yaml}',
]

const DEPLOYMENTS = filesNamed([
  ...CONTAINER_FILES,
  '{*.{tf,tfvars,tofu,tf.json,bicep,nomad,nomad.hcl,pkr.hcl},terragrunt.hcl,Procfile,fly.toml,wrangler.{toml,json,jsonc}}',
  '**/{k8s,kube,kubernetes,helm,chart,charts,manifests,kustomize,overlays,argocd,flux,clusters,gitops}/**/*.{yml,yaml,tpl}',
  '!**/components/{chart,charts}/**/*',
  '**/{deploy,deployment,deployments,infra,infrastructure,ansible,playbooks,cloudformation}/**/*.{yml,yaml,json}',
  '**/roles/*/{tasks,handlers}/*.{yml,yaml}',
  '{kustomization,serverless,playbook*,helmfile,helmrelease,*deployment,ingress,Chart,values,values[.-]*}.{yml,yaml}',
  '*{configmap,statefulset,daemonset,cronjob,clusterrole,rolebinding,networkpolicy}*.{yml,yaml}',
  '{Pulumi*,skaffold,render}.{yml,yaml}',
  '!{package,package-lock,tsconfig*}.json',
  '!**/{i18n,locales,translations}/**/*.json',
]).concat('!/{,website/}{doc,docs,documentation}/', '!{.github,.devcontainer}/')

/** Recognizes Kubernetes, CloudFormation and Ansible files by their content, in any directory. */
const DEPLOYMENT_LINE =
  /^(@@ [^@]{1,80}@@ (spec|roleRef|subjects|stringData):$|[ +-] {0,80}(apiVersion: |containers:|roleRef:|(- )?(apiGroups|verbs):|imageName: |Type: ['"]?AWS::|- hosts: ))/m

export function isDeployment(path: string, patch = ''): boolean {
  return matches(DEPLOYMENTS, path) || (/\.ya?ml$/i.test(path) && DEPLOYMENT_LINE.test(patch))
}
