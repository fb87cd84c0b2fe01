import { BASE64, DOTTED, type VendorKey } from "./vendor.js";

export const code: readonly VendorKey[] = [
  {
    type: "ATLASSIAN_TOKEN",
    pattern: /AT[AC]TT3[\w-]{60}/,
    rest: BASE64,
    docs: "https://support.atlassian.com/atlassian-account/docs/manage-api-tokens-for-your-atlassian-account/",
  },
  {
    type: "CIRCLECI_TOKEN",
    pattern: /CCIP(?:AT|RJ)_\w{40}/,
    docs: "https://circleci.com/docs/managing-api-tokens/",
  },
  {
    type: "DOCKER_TOKEN",
    pattern: /dckr_[po]at_[\w-]{24}/,
    docs: "https://docs.docker.com/security/access-tokens/",
  },
  // `{"auths":` in base64, as a Kubernetes secret holds a registry's passwords.
  {
    type: "DOCKER_CONFIG",
    pattern: /eyJhdXRocyI6[A-Za-z\d+/]{40}/,
    rest: BASE64,
    docs: "https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/",
  },
  {
    type: "GITHUB_TOKEN",
    pattern: /(?:gh[pousr]_\w{30}|github_pat_\w{40})/,
    docs: "https://docs.github.com/en/authentication/keeping-your-account-and-data-secure/about-authentication-to-github#githubs-token-formats",
  },
  {
    type: "GITLAB_TOKEN",
    pattern: /gl(?:pat|dt|rt|ptt|oas|cbt|ft|imt|agent|soat)-[\w-]{20}/,
    rest: DOTTED,
    docs: "https://docs.gitlab.com/security/tokens/#token-prefixes",
  },
  { type: "NPM_TOKEN", pattern: /npm_[A-Za-z\d]{36}/, docs: "https://docs.npmjs.com/about-access-tokens" },
  {
    type: "POSTMAN_API_KEY",
    pattern: /PMAK-[a-f\d]{24}-[a-f\d]{34}/,
    docs: "https://learning.postman.com/docs/developer/postman-api/authentication/",
  },
  { type: "PYPI_TOKEN", pattern: /pypi-Ag[\w-]{50}/, docs: "https://docs.pypi.org/api/secrets/" },
  {
    type: "RUBYGEMS_API_KEY",
    pattern: /rubygems_[a-f\d]{48}/,
    docs: "https://guides.rubygems.org/api-key-scopes/",
  },
  {
    type: "SENTRY_TOKEN",
    pattern: /sntry[su]_[A-Za-z\d+/]{40}/,
    rest: BASE64,
    docs: "https://docs.sentry.io/account/auth-tokens/",
  },
  {
    type: "SONAR_TOKEN",
    pattern: /sq[upa]_[a-f\d]{40}/,
    docs: "https://docs.sonarsource.com/sonarqube-server/latest/user-guide/managing-tokens/",
  },
  {
    type: "ARTIFACTORY_TOKEN",
    pattern: /(?:AKCp|cmVmdGtu)[A-Za-z\d]{56}/,
    docs: "https://jfrog.com/help/r/jfrog-platform-administration-documentation/access-tokens",
  },
  {
    type: "BUILDKITE_TOKEN",
    pattern: /bkua_[a-f\d]{40}/,
    docs: "https://buildkite.com/docs/platform/security/tokens",
  },
];
