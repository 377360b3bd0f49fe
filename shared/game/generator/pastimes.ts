// What a character picks up on the way, once the archetype's own wishes are ahead of the level.
export interface Pastimes {
  skills: string[]
  fortelyok: string[]
}

const of = (skills: string, fortelyok: string): Pastimes => ({
  skills: skills.split(' '),
  fortelyok: fortelyok.split(' '),
})

/** By the id of a suggested archetype. */
// prettier-ignore
export const PASTIMES = new Map(Object.entries({
  guard: of('kozelharc maszas etikett ertekbecsles lovaglas termeszetjaras vajakossag',
    'taktika-testorseg|hivatalnok logisztika|hadtap strategia hatas|lenylovas:ló alkudozas terkepeszet tajtipus-erdos szonoklas penzugyek kitartas sprint csomozas szajrol-olvasas'),
  soldier: of('kozelharc lovaglas vajakossag csapdaallitas szerencsejatek varosi-jartassag ertekbecsles',
    'hatas|lenylovas:ló heraldika kihallgatas tajtipus-magaslati terkepeszet zeneles-utos-hangszerek taktika-testorseg|kezmuves-kovacs tajtipus-sivatagi|tajtipus-puszta futas eber-alvo uszas csomozas'),
  knight: of('emberismeret kozelharc idomitas termeszetjaras nyelvtanulas muveszetismeret varosi-jartassag',
    'jogismeret logisztika|hadtap terkepeszet irodalom tajtipus-erdos zeneles-huros-hangszerek kihallgatas penzugyek kitartas tortenelemismeret megfelemlites'),
  bandit: of('kozelharc maszas lovaglas vajakossag alcazas-alruha lopas emberismeret',
    'kihallgatas alkudozas tajtipus-magaslati tajtipus-mocsaras|tajtipus-dzsungel heraldika logisztika|hadtap terkepeszet szinjatszas csomozas hangutanzas kitartas uszas'),
  archer: of('lovaglas csapdaallitas vajakossag kozelharc ertekbecsles idomitas varosi-jartassag',
    'tajtipus-magaslati hatas|lenylovas:ló heraldika logisztika|hadtap terkepeszet strategia zeneles-fuvos-hangszerek tajtipus-puszta|tajtipus-sivatagi sprint eber-alvo csomozas kitartas'),
  hunter: of('lovaglas ertekbecsles kozelharc szakma|kezmuvesseg:tímár alcazas-alruha hajozas',
    'hatas|lenylovas:ló alkudozas vadallat-idomitasa kulonleges-faj-boncolasa zeneles-fuvos-hangszerek asztrologia tajtipus-dzsungel tajtipus-puszta|tajtipus-sivatagi csomozas futas biztos-kezu-maszo'),
  thief: of('szerencsejatek befolyasolas kozelharc etikett muveszetismeret nyelvtanulas',
    'szinjatszas jogismeret penzugyek fejlett-tapintas|kezmuves-lakatos terkepeszet heraldika kalligrafia kihallgatas futas csomozas hamisitas szajrol-olvasas'),
  assassin: of('emberismeret kozelharc etikett lopas csapdaallitas vajakossag nyelvtanulas',
    'heraldika rejtjelfejto jogismeret terkepeszet hatas|lenylovas:ló kulonleges-faj-boncolasa alkudozas tanc eber-alvo sprint szajrol-olvasas hamisitas'),
  priest: of('varosi-jartassag muveszetismeret eszleles kepzomuveszet lovaglas termeszetjaras',
    'asztrologia heraldika kihallgatas penzugyek zeneles-huros-hangszerek festeszet|szobraszat zeneszerzo hatas|lenylovas:ló kitartas epiteszet'),
  mage: of('etikett muveszetismeret vajakossag ertekbecsles emberismeret kepzomuveszet varosi-jartassag',
    'terkepeszet heraldika kulonleges-faj-boncolasa szonoklas jogismeret festeszet|szobraszat strategia penzugyek elettan mechanika epiteszet'),
  scholar: of('ertekbecsles varosi-jartassag emberismeret kepzomuveszet termeszetjaras eloadomuveszet',
    'szonoklas kulonleges-faj-boncolasa strategia penzugyek festeszet|szobraszat zeneszerzo logisztika|hadtap hamisitas szajrol-olvasas'),
  merchant: of('muveszetismeret hajozas szerencsejatek termeszetjaras eloadomuveszet alkimia',
    'heraldika kalligrafia rejtjelfejto szinjatszas kihallgatas fejlett-izleles|hivatalnok tajtipus-sivatagi irodalom eber-alvo szajrol-olvasas tortenelemismeret'),
  innkeeper: of('etikett vajakossag fajdalomtures idomitas kvantikum lovaglas',
    'tanc zeneles-huros-hangszerek jogismeret heraldika szonoklas kihallgatas szinjatszas zsonglorkodes kocsihajtas kitartas'),
  commoner: of('kozelharc lovaglas csapdaallitas hajozas szerencsejatek eloadomuveszet',
    'tajtipus-erdos hatas|lenylovas:ló zeneles-fuvos-hangszerek tajtipus-magaslati logisztika|hadtap penzugyek kezmuves-szakacs|fejlett-izleles szobraszat barati-allatok futas eber-alvo'),
}))

/** For a campaign's own archetype, and for a veteran who has run out of what suits the trade. */
export const COMMON_PASTIMES = of(
  'eszleles emberismeret fajdalomtures varosi-jartassag termeszetjaras ertekbecsles etikett nyelvtanulas lovaglas vajakossag',
  'hatas|lenylovas:ló alkudozas enekles tanc tajtipus-erdos tajtipus-magaslati tajtipus-puszta zeneles-huros-hangszerek|zeneles-fuvos-hangszerek kezmuves-szakacs|fejlett-izleles terkepeszet heraldika jogismeret szonoklas kihallgatas penzugyek logisztika|hadtap szinjatszas tajtipus-sivatagi zsonglorkodes irodalom strategia asztrologia tajtipus-dzsungel festeszet rejtjelfejto',
)
