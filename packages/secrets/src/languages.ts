import { listOf } from "./form.js";

/** "Password" in other languages, where the word means nothing else. It may name a value. */
export const TRANSLATIONS = listOf(`passwort kennwort wachtwoord contraseña contrasena contrasenya senha hasło
  haslo heslo geslo lozinka lösenord adgangskode passord salasana jelszó şifre parola пароль парола 密码 密碼 口令
  パスワード 비밀번호 รหัสผ่าน पासवर्ड סיסמה`);

/** Words that have other meanings too, or mean "my password". They count only in a sentence. */
export const IN_SENTENCES = listOf("clave κωδικός jelszavam salasanani şifrem parolam");

/** "Password" in several words, as a first word and what follows it. */
export const PHRASES: ReadonlyMap<string, RegExp> = new Map([
  ["kata", /^ sandi(?:nya|ku)?$/i],
  ["mật", /^ khẩu/i],
  ["كلمة", /^ (?:المرور|السر)/],
]);

/** "Is" and "was", as in "Mein Passwort ist …". */
export const COPULAS =
  listOf(`ist lautet war is was est c'est était es era é è to jest je är er on este adalah là
  είναι это - — – هي هو היא`);

/** Stems of words for a password, a secret or a confirmation. A value that has one, among other words, is a form's label. */
const STEMS =
  listOf(`pass[ -]?(?:w[oö]r|ord|phrase|code|key) passe\\b kennw wachtw wagwoord contra[sz]e[nñ] contrasinal
  clave\\b senha palavra pasahitz has[lł][aeo] haśle hesl gesl lozink zapork lösenord (?:adgangs)?kode lykilorð salasan jelsz
  [sş]ifr parol slaptažod fjalëkalim sandi\\b laluan khẩu nenosiri cyfrinair pasfhocal pasvort secret segre[dt]o sekret geheim
  confirma conferma bestätig bevestig bekr[eäæ]ft potw?[iv]e?r megerősít vahvist подтвер підтвер
  парол лозинк шифр құпия нууц сырсөз код κωδικ συνθημ`);

/** Matches a text that speaks of a password, in a language with Latin, Cyrillic or Greek letters. */
export const PASSWORD_WORD = new RegExp(STEMS.join("|"), "i");
