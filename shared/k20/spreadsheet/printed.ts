// What the blank 9.x spreadsheets say, besides what the earlier ones did.
const PRESET_ROWS = `Aprítás|Rombolás|Harci láz|Nehézvértviselet|Merevvértviselet|Nagy méretű lény|Apró méretű lény
Analfabéta|Puszta kéz Belharcban|Pszí Telekinézis|Pszí Telepátia`

const BASICS = `Választott Faj|Primer képzettségek|Max Aura|Szilánk RPG (CC)|https://github.com/kaktusztea/szilankrpg`

const COMBAT = `Jegyzet|Fegyver ellen|Energia|TÉ büntetés|M.vértviselet|Nehézvértviselet fortély|Merevvértviselet fortély
Aktív TÉ levonás|VÉ csökkenés|Találati esély|Belharcban nincs Harci Akrobatika bónusz`

const SIDE_TABLES = `Kétkezes harc - harckeret|Harckeret – elsődleges fegyver|Kétkezes harc fortély sebesség bónusza
Kétkezesség fortély Sebesség bónusza|mínusz pengehossz / 0,5|N.vért 3.fok VÉ+|Kidolg.|Vért Kidolgozottság|Pocsék
Átlagos|Mesteri|M.vért|N.vért|Merevvért (i/n)|Nehézvért (i/n)|Merevvért csökk|Nehézvért csökk|Torzó MGT|Csatolt MGT
Csatolt tag db|Erő enyhítése|Full MGT`

const PLAY = `Harc|Vért viselve|Pajzs viselve|Harci akrobatika aktív|Harci akrobatika működik|Energia ellen|Használt
Távharc|Max Manőver Pont|Akt Manőver Pont|Sebesülés VÉ csökkentése|Képzettségpróbákra|Tulajdonságpróbákra
TODO: kiszürkítés ÉP|ÉP táblázat rossz (cond.format)`

const MYSTIC = `Misztikus ismeretek|Mágikus akarat bónusz|Aktuális Aura|Aurahangolás Nehézség|Aura bónusz
Misztikus Tradíció képzettség|Metódus fortélyok`

export const PRINTED = [PRESET_ROWS, BASICS, COMBAT, SIDE_TABLES, PLAY, MYSTIC].join('|')
