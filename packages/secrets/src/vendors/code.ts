import { BETTERLEAKS, GITLEAKS, HERMES, MICROSOFT } from "./sources.js";
import { BASE64, DOTTED, type VendorKey } from "./vendor.js";

/** Source hosts, build services and package registries. */
export const code: readonly VendorKey[] = [
  { type: "ARTIFACTORY_TOKEN", pattern: /(?:AKCp|cmVmd)[A-Za-z\d]{56}/, docs: GITLEAKS },
  { type: "ATLASSIAN_TOKEN", pattern: /AT[AC]TT3[\w=-]{60}/, rest: BASE64, docs: GITLEAKS },
  { type: "BUILDKITE_TOKEN", pattern: /bk(?:ua|a[ajr]|ct|pa?t|ps)_[\w-]{40}/, docs: BETTERLEAKS },
  { type: "CIRCLECI_TOKEN", pattern: /CCIP(?:AT|RJ)_\w{40}/, docs: BETTERLEAKS },
  { type: "CLOJARS_TOKEN", pattern: /(?:CLOJARS|clojars)_[A-Za-z\d]{60}/, docs: GITLEAKS },
  { type: "CLOUDSMITH_API_KEY", pattern: /csa_[a-f\d]{30}[A-Za-z\d]{6}/, docs: BETTERLEAKS },
  { type: "CRATES_IO_TOKEN", pattern: /cio[A-Za-z\d]{32}(?![\w+/])/, ambiguous: true, docs: BETTERLEAKS },
  { type: "DOCKER_TOKEN", pattern: /dckr_[po]at_[\w-]{24}/, docs: BETTERLEAKS },
  {
    type: "DOCKER_SWARM_TOKEN",
    pattern: /SWM(?:TKN|KEY)-1-[A-Za-z\d+/]{40}/,
    rest: BASE64,
    docs: BETTERLEAKS,
  },
  // `{"auths":` in base64. A Kubernetes secret holds a registry's passwords in this form.
  {
    type: "DOCKER_CONFIG",
    pattern: /eyJhdXRocyI6[A-Za-z\d+/]{40}/,
    rest: BASE64,
    docs: "https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/",
  },
  // An app's id, then a JSON Web Token.
  {
    type: "GITHUB_TOKEN",
    pattern: /ghs_[A-Za-z\d]{1,24}_eyJ[\w-]{8}/,
    rest: DOTTED,
    docs: "https://github.blog/changelog/2026-05-15-github-app-installation-tokens-per-request-override-header/",
  },
  { type: "GITHUB_TOKEN", pattern: /(?:gh[pousr]_\w{30}|github_pat_\w{40})/, docs: GITLEAKS },
  {
    type: "GITLAB_TOKEN",
    pattern: /gl(?:pat|dt|rtr?|ptt|oas|cbt|ft|ffct|imt|agent|soat|wt)-[\w-]{20}/,
    rest: DOTTED,
    docs: HERMES,
  },
  { type: "GITLAB_TOKEN", pattern: /GR1348941[\w-]{20}/, docs: GITLEAKS },
  { type: "HARNESS_TOKEN", pattern: /[ps]at\.[\w-]{22}\.[A-Za-z\d]{24}\.[A-Za-z\d]{20}/, docs: GITLEAKS },
  { type: "INFRACOST_API_KEY", pattern: /ico-[A-Za-z\d]{32}/, ambiguous: true, docs: GITLEAKS },
  { type: "NPM_TOKEN", pattern: /npm_[A-Za-z\d]{36}/, docs: GITLEAKS },
  { type: "NUGET_API_KEY", pattern: /oy2[a-z2-7]{43}(?![\w+/])/, docs: MICROSOFT },
  { type: "OCTOPUS_API_KEY", pattern: /API-[A-Z\d]{26}/, docs: GITLEAKS },
  { type: "POSTMAN_API_KEY", pattern: /PMAK-[A-Fa-f\d]{24}-[A-Fa-f\d]{34}/, docs: GITLEAKS },
  { type: "PYPI_TOKEN", pattern: /pypi-Ag[\w-]{50}/, docs: GITLEAKS },
  { type: "README_API_KEY", pattern: /rdme_[a-z\d]{70}/, docs: GITLEAKS },
  { type: "RUBYGEMS_API_KEY", pattern: /rubygems_[a-f\d]{48}/, docs: GITLEAKS },
  { type: "SENTRY_TOKEN", pattern: /sntry[su]_[A-Za-z\d+/]{40}/, rest: BASE64, docs: GITLEAKS },
  { type: "SONAR_TOKEN", pattern: /sq[upa]_[\w=-]{40}/, ambiguous: true, docs: GITLEAKS },
  { type: "SOURCEGRAPH_TOKEN", pattern: /sgp_(?:[A-Fa-f\d]{16}_|local_)?[A-Fa-f\d]{40}/, docs: GITLEAKS },
  { type: "UNKEY_ROOT_KEY", pattern: /unkey_[A-Za-z\d]{20}/, ambiguous: true, docs: BETTERLEAKS },
];
