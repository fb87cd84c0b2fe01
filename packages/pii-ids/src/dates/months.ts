const NAMES = `january february march april may june july august september october november december
  januar jänner februar märz maerz mrz mai juni juli oktober dezember
  janvier février mars avril juin juillet août septembre octobre novembre décembre
  enero febrero marzo abril mayo junio julio agosto septiembre setiembre octubre noviembre diciembre
  gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre
  janeiro fevereiro março maio junho julho setembro outubro novembro dezembro
  januari februari maart mrt mei augustus maj augusti marts desember
  tammikuuta helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta heinäkuuta elokuuta syyskuuta lokakuuta
  marraskuuta joulukuuta
  stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia
  styczeń luty marzec kwiecień czerwiec lipiec sierpień wrzesień październik grudzień
  ledna února března dubna května června července srpna září října listopadu prosince
  március április május június július augusztus szeptember
  ianuarie februarie martie aprilie iunie iulie septembrie octombrie noiembrie decembrie
  ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık
  ιανουαρίου φεβρουαρίου μαρτίου απριλίου μαΐου ιουνίου ιουλίου αυγούστου σεπτεμβρίου οκτωβρίου νοεμβρίου δεκεμβρίου
  января февраля марта апреля мая июня июля августа сентября октября ноября декабря
  січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня
  janurary febuary feburary`;

const plain = (word: string): string => word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

/** Every name, and every start of one that has three letters or more. */
const MONTHS = new Set(
  plain(NAMES)
    .split(/\s+/)
    .flatMap((name) => Array.from(name.slice(2), (_, extra) => name.slice(0, 3 + extra))),
);

export const isMonth = (word: string): boolean => MONTHS.has(plain(word));
