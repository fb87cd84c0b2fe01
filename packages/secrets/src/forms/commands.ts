import { listOf } from "../form.js";

/** Where some commands take a password. Long flags such as `--password` are read as assignments. */
export interface CommandRule {
  readonly commands: readonly string[];
  /** Must match the arguments before the password, each after one space. */
  readonly after?: RegExp;
  /** Must match the start of the password's own word, as `-p` does in `-psecret`. */
  readonly prefix?: RegExp;
  /** Default: "PASSWORD". */
  readonly type?: string;
}

const rule = (commands: string, place: Omit<CommandRule, "commands">): CommandRule => ({
  commands: listOf(commands),
  ...place,
});

/** The commands that the guard knows. */
export const COMMAND_RULES: readonly CommandRule[] = [
  rule("mysql mysqldump mysqladmin mysqlimport mysqlsh mariadb mariadb-dump 7z 7za rar unrar", {
    prefix: /^-p/,
  }),
  rule("sshpass", { prefix: /^-p/, after: /^$/ }),
  rule("sshpass", { after: /^(?: -\w)* -p$/ }),
  rule("mongo mongosh mongodump mongorestore mongoexport mongoimport cqlsh cypher-shell", { after: / -p$/ }),
  rule("docker podman nerdctl buildah skopeo oras helm az oc cf", { after: /^(?: \w+)? login(?: .*)? -p$/ }),
  rule("docker podman", { after: /^ login/, prefix: /^-p/ }),
  rule("psexec PsExec", { after: / -p$/ }),
  rule("signtool", { after: / \/p$/ }),
  rule("lftp", { after: / -u$/, prefix: /^[^,]+,/ }),
  rule("security", { after: /^ add-\w+-password .* -w$|^ (?:unlock|create)-keychain -p$/ }),
  rule("net", { after: /^ user [^\s/]+$/, prefix: /^(?![/*])(?=.*\d|.*[a-z][A-Z])/ }),
  rule("twine", { after: /^ upload(?: .*)? -p$/ }),
  rule("redis-cli valkey-cli", { after: / -a$| (?:AUTH|auth)$/ }),
  rule("sqlcmd bcp osql isql tsql mosquitto_pub mosquitto_sub ipmitool zip unzip", { after: / -P$/ }),
  rule("sqlcmd bcp osql isql", { prefix: /^-P/ }),
  rule("ldapsearch ldapadd ldapmodify ldapdelete ldappasswd ldapwhoami", { after: / -w$/ }),
  rule("plink pscp psftp putty", { after: / -pw$/ }),
  rule("keytool jarsigner", { after: / -(?:src|dest)?(?:store|key)pass$/ }),
  rule("ssh-keygen", { after: / -[NP]$/ }),
  rule("openssl", { after: / -pass(?:in|out|word)?$/, prefix: /^pass:/ }),
  rule("openssl", { after: / -k$/ }),
  rule("smbclient rpcclient", { after: / -U$/, prefix: /^[^%]*%/ }),
  rule("xfreerdp cmdkey", { prefix: /^\/p(?:ass)?:/ }),
  rule("sqlplus expdp impdp", { after: /^(?: -\w)*$/, prefix: /^\w+\// }),
  rule("htpasswd", {
    after: /^(?=.* -\w*b)(?: -\w+)*(?: [^\s-]\S*){2}$|^(?=.* -\w*b)(?=.* -\w*n)(?: -\w+)* [^\s-]\S*$/,
  }),
  rule("rabbitmqctl", { after: /^ (?:add_user|change_password|authenticate_user) \S+$/ }),
  rule("net", { after: /^ use(?: .*)? \/user:\S+$/, prefix: /^(?![/*])/ }),
  rule("ConvertTo-SecureString", { after: /^(?: -(?:AsPlainText|Force))*$| -String$/i }),
  rule("gh", { after: /^ secret set .* (?:-b|--body)$/, type: "SECRET" }),
  rule("gh", { after: /^ secret set /, prefix: /^(?:-b|--body=)/, type: "SECRET" }),
  rule("az", { after: /^ keyvault secret set(?: .*)? --value$/, type: "SECRET" }),
  rule("aws", { after: / secretsmanager .*--secret-string$/, prefix: /^(?![{[]|file:)/, type: "SECRET" }),
  rule("aws", {
    after: / put-parameter .*(?:SecureString|passw|secret|token|key).* --value$/i,
    type: "SECRET",
  }),
  rule("dotnet", { after: /^ user-secrets set \S+$/, type: "SECRET" }),
  rule("wandb vault", { after: /^ login$/, prefix: /^(?=\S{20})/, type: "SECRET" }),
];
