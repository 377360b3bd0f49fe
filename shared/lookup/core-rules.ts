// The core rules in a few sentences each, as they hold in every edition. An edition's core-rules.ts adds its own part.
import { entriesOf } from '../core/keys'
import type { RuleId } from '../game/book'
import type { Rulebook } from '../game/rulebook'
import type { Described } from './article'
import type { FactsOf } from './facts'
import { figuresOf } from './figures'
import { described, type Meaning } from './glossary'
import { kmScreenOf } from './km-screen/screen'
import { cellText } from './km-screen/table'

const RULES: Record<RuleId, Meaning> = {
  'skill-check': [
    ['Képzettségpróba', 'Próba', 'Célszám', 'Nehézség', 'Skill check', 'Difficulty'],
    [
      'Add össze a képzettséged szintjét, a KM által kért tulajdonságot és egy {skillDie}-et. Akkor sikerül, ha eléred a célszámot.',
      "Add your skill's level, the attribute that the KM asks for and a {skillDie}. You succeed if that reaches the target number.",
    ],
  ],
  'attribute-check': [
    ['Tulajdonságpróba', 'Attribute check'],
    [
      'Ha nem tanult tudáson múlik a dolog, csak a tulajdonságodhoz dobsz egy {attributeDie}-ot, és így kell elérned a célszámot.',
      'When no learnt skill is involved, you add a {attributeDie} to the attribute alone, and must reach the target number.',
    ],
  ],
  'complex-check': [
    ['Összetett próba', 'Összetett képzettségpróba', 'Kombinált próba', 'Másodlagos próba', 'Complex check'],
    [
      'Hosszú feladatnál egyszer a teljes nehézségre dobsz, majd annyiszor egy fokkal könnyebbre, ahányszor a KM kéri. Egy fok képzettségnél {skillStep}, tulajdonságnál {attributeStep}. Mindnek sikerülnie kell, és Vállalás nincs. Kombinált próbánál a könnyebb dobás másik tulajdonsággal megy.',
      'For a long task you roll once at the full difficulty, then one step easier as many times as the KM asks. A step is {skillStep} for a skill and {attributeStep} for an attribute. Every roll must succeed, and there is no Vállalás. In a combined check the easier roll uses another attribute.',
    ],
  ],
  'opposed-check': [
    ['Ellenpróba', 'Összetett ellenpróba', 'Opposed check'],
    [
      'Célszám helyett egymás ellen dobtok, és a nagyobb összeg nyer. Egyenlőségnél senki sem kerekedik felül.',
      'You roll against each other instead of a target number, and the higher total wins. On a tie neither prevails.',
    ],
  ],
  'group-check': [
    ['Csoportos próba', 'Csoportos képzettségpróba', 'Segítés', 'Kooperáció', 'Group check'],
    [
      'A csapat helyett egyvalaki dob: fizikai feladatnál a leggyengébb, szelleminél a legjobb.',
      'One member rolls for the group: the weakest in a physical task, the best in a mental one.',
    ],
  ],
  untrained: [
    ['Próba képzetlenül', 'Képzetlen', 'Untrained'],
    [
      'Nullás szinten a célszám {untrained}, kivéve a fizikai képzettségeket. Némelyik képzettséggel tanulás nélkül nem is lehet próbálkozni.',
      'At level 0 the target number is {untrained}, except for physical skills. Some skills cannot be tried at all without training.',
    ],
  ],
  substitute: [
    ['Helyettesítés', 'Összhang', 'Substitute skill'],
    [
      'Ha a KM engedi, a kért képzettség helyett egy rokon képzettség szintjének harmadával dobhatsz, lefelé kerekítve. A kettő nem adódik össze.',
      "If the KM allows, you may roll with a third of a related skill's level, rounded down, in place of the skill asked for. The two do not add up.",
    ],
  ],
  outstanding: [
    ['Kiemelt siker és kudarc', 'Siker mértéke', 'Kritikus siker', 'Outstanding success'],
    [
      'Ha a képzettségpróbád és a célszám között legalább {outstanding} a különbség, a siker vagy a kudarc kiemelt, és te meséled el. A kocka legkisebb és legnagyobb száma magában nem jelent semmit.',
      "A skill check that is made or missed by {outstanding} or more is outstanding, and you narrate it. The die's lowest and highest faces mean nothing by themselves.",
    ],
  ],
  round: [
    ['Harci kör', 'Akció', 'Mozgás harcban', 'Combat round', 'Movement'],
    [
      'Egy körben 5 + Gyorsaság métert tehetsz meg úgy, hogy még támadsz is. Aki mozgással kezd, a sorrend végére kerül.',
      'In a round you can cover 5 + Gyorsaság metres and still attack. Whoever starts by moving goes last.',
    ],
  ],
  initiative: [
    ['Kezdeményezés', 'Sorrend', 'Initiative'],
    [
      'Körönként mindenki {initiativeDie} kockával dob a KÉ-jéhez, és a nagyobb összeg lép előbb. Két ellenfél egyenlő összeggel egyszerre üt.',
      'Each round everyone adds a {initiativeDie} to their KÉ, and the higher total acts first. Two opponents who tie strike at once.',
    ],
  ],
  attack: [
    ['Támadás', 'Támadó dobás', 'Találat', 'Több támadás', 'Attack roll'],
    [
      'Találsz, ha a TÉ + {attackDie} eléri az ellenfél pillanatnyi VÉ-jét. Ha nem, akkor is koptatod a VÉ-jét.',
      "You hit if TÉ + {attackDie} reaches the opponent's present VÉ. If not, you still wear their VÉ down.",
    ],
  ],
  've-loss': [
    ['VÉ csökkentés', 'VÉ csökkenés', 'Tévesztés', 'Pengeelőny', 'Pengehátrány', 'VÉ loss'],
    [
      'A kivédett csapás is fáraszt: csökken tőle a védő VÉ-je, a hosszabb pengétől jobban.',
      "A parried blow tires too: it lowers the defender's VÉ, and a longer blade lowers it more.",
    ],
  ],
  've-recovery': [
    ['VÉ regenerálódás', 'VÉ visszanyerése', 'Győzelmi szabály', 'Regaining VÉ'],
    [
      'Egy teljesen nyugodt kör visszaadja a fáradástól elvesztett VÉ-t; a bujkálás nem ilyen. Ha leterítesz egy méltó ellenfelet, {victoryVe} VÉ-t rögtön visszakapsz.',
      'One wholly calm round returns the VÉ lost to fatigue; hiding does not count. Felling a worthy opponent returns {victoryVe} VÉ at once.',
    ],
  ],
  damage: [
    ['Sebzés', 'Sebzésdobás', 'Túldobás', 'Többszörös találat', 'Damage'],
    [
      'Találatkor {damageDie}-at dobsz a fegyvered SP-jéhez; közelharcban a VÉ nagy túldobása további SP-t ad. Az összegből lejön az SFÉ.',
      "On a hit you add a {damageDie} to your weapon's SP; in melee, beating the VÉ by a wide margin adds more. SFÉ comes off the total.",
    ],
  ],
  'damage-types': [
    ['Sebzés jellege', 'S/V', 'V/S', 'S/V/Z', 'S+V', 'Szúró', 'Vágó', 'Zúzó', 'Damage type'],
    [
      'S: szúró, V: vágó, Z: zúzó. A perjel előtti az elsődleges: az S/V fegyver szúr, hacsak előre be nem mondod a vágást. Másodlagos jelleggel {secondaryType}, a fegyverhez nem illővel {unsuitedType}. A + jel két egyenrangú jelleget köt össze.',
      'S is a thrust, V a cut and Z a crushing blow. The one before the slash is primary: an S/V weapon thrusts unless you declare a cut. The secondary type has {secondaryType}, and one that the weapon lacks {unsuitedType}. A + joins two equal types.',
    ],
  ],
  armour: [
    ['Páncél', 'Vért', 'Armour'],
    [
      'A páncél SFÉ-je lejön a kapott SP-ből, az MGT-je viszont akadályoz. A lenti értékeket az anyag, a minőség és a további tagok módosítják.',
      "Armour's SFÉ comes off the SP that you take, but its MGT hinders you. Material, quality and further pieces change the values below.",
    ],
  ],
  manover: [
    ['Manőver', 'Megakasztás', 'Végrehajtás', 'Manoeuvre'],
    [
      'Legfeljebb három fázisa van, és mindnek neked kell kedveznie. M: az ellenfél soron kívül támad, és nem találhat. V: te támadsz, TÉ {manoverTe}, sebzés nélkül. E: Manőver Alap + {skillDie} az ellenfél Manőver Alapja + a Nehézség ellen. Egy Manőver Pont {perPoint}; te {mostPoints}, az ellenfél {mostCounter} pontot költhet.',
      "It has up to three phases, and each must go your way. M: the opponent attacks out of turn, and must miss. V: you attack with TÉ {manoverTe}, for no damage. E: Manőver Alap + {skillDie} against the opponent's Manőver Alap + the Nehézség. A Manőver Pont is {perPoint}; you may spend {mostPoints}, and the opponent {mostCounter}.",
    ],
  ],
  formation: [
    ['Harc alakzatban', 'Alakzat', 'Formation'],
    [
      '{fewestHeads}–{mostHeads} harcos egyetlen félként küzd, közös értékekkel. Az alakzat annyit tud, amennyit az Alakzatharcban leggyengébb tagja; a parancsnok és a begyakorlás javít rajta.',
      '{fewestHeads} to {mostHeads} fighters fight as one, with shared values. The formation is as good as its weakest member in Alakzatharc; a commander and drill improve it.',
    ],
  ],
  mounted: [
    ['Harc hátasról', 'Lóról leesés', 'Mounted combat'],
    [
      'Nyeregből a pengéd hosszabbnak számít, és lovas taktikákat is választhatsz. Ha megsebesülsz, Lovaglás-próbán múlhat, hogy fent maradsz-e.',
      'From the saddle your blade counts as longer, and the mounted tactics are open to you. When you are wounded, a Lovaglás check may decide whether you stay on.',
    ],
  ],
  wounds: [
    ['Sebesülés', 'Seblevonás', 'Wounds'],
    [
      'A sebek és az FP-k sorban töltik az ÉP négy oszlopát. Annak az oszlopnak a levonásai érvényesek, amelyikben az utolsó jelölés áll.',
      'Wounds and FP fill the four columns of ÉP in order. The penalties are those of the column with the last mark.',
    ],
  ],
  fainting: [
    ['Ájulás', 'Eszméletvesztés', 'Fainting'],
    [
      'Amikor az S4-be érsz, és ott minden újabb sebnél, Fájdalomtűrés + Edzettség próbát dobsz; a célszám {fainting}. Ha elvéted, elájulsz. Ha minden rubrikád betelt, próba nélkül is.',
      'On reaching S4, and at each further wound there, you roll Fájdalomtűrés + Edzettség against {fainting}, and faint if you fail. With every box marked you faint without a roll.',
    ],
  ],
  dying: [
    ['Haldoklás', 'Stabilizálás', 'Halál', '0 ÉP', 'Dying', 'Death'],
    [
      '0 ÉP-n kétpercenként Edzettségpróbát dobsz (célszám: {dying}), és az első rontásba belehalsz. Egy társad Orvoslással stabilizálhat (célszám: {stabilising}); utána nem kell dobnod. Az újabb seb mindkét esetben halálos.',
      'At 0 ÉP you roll Edzettség against {dying} every two minutes, and die at the first failure. A companion can stabilise you with Orvoslás against {stabilising}, which ends the rolls. Either way, another wound kills you.',
    ],
  ],
  healing: [
    ['Gyógyulás', 'Természetes gyógyulás', 'Pihenés', 'Alvás', 'Healing', 'Rest'],
    [
      'Ha már nem vérzel, a sebeid napok, az FP-id órák alatt maguktól elmúlnak.',
      'Once you have stopped bleeding, your wounds heal by themselves over days, and your FP over hours.',
    ],
  ],
  fall: [
    ['Zuhanás', 'Esés', 'Leesés', 'Falling'],
    [
      'A leérkezésre Akrobatika-próbát dobhatsz, a magasság szerinti célszámra. A puha talaj könnyít rajta, a kemény nehezít.',
      'You may roll Akrobatika to land well, against a target number set by the height. Soft ground eases it, and hard ground makes it harder.',
    ],
  ],
  burn: [
    ['Égés', 'Megégés', 'Burning'],
    [
      'A tűz úgy sebez, mint egy fegyver: {damageDie} és egy módosító.',
      'Fire harms as a weapon does: a {damageDie} and a modifier.',
    ],
  ],
  undead: [
    ['Élőholtak sebződése', 'Harming the undead'],
    [
      'Az élőholtnak a zúzás árt igazán, a vágás kevésbé, a szúrás alig. Nem fárad: az így elvesztett VÉ-jét minden kör elején visszakapja.',
      'Crushing blows harm the undead fully, cuts less, and thrusts hardly at all. They do not tire: the VÉ lost that way returns at the start of each round.',
    ],
  ],
  shot: [
    ['Lövés', 'Távolsági harc', 'Távharc', 'Célzó dobás', 'Fedezék', 'Shooting', 'Cover'],
    [
      'Találsz, ha a CÉ + {shotDie} eléri a Szorzó × Cella értéket. A Cella a távolság és a fegyver Osztójának hányadosa, felfelé kerekítve; a Szorzó a mozgás, a méret, a láthatóság és a szél összege.',
      "You hit if CÉ + {shotDie} reaches Szorzó × Cella. The Cella is the distance divided by the weapon's Osztó, rounded up; the Szorzó adds up movement, size, visibility and wind.",
    ],
  ],
  aiming: [
    ['Célzás', 'Kitartott célzás', 'Aiming'],
    [
      'Egy célzásra szánt kör növeli a CÉ-t. Az íjat nem érdemes tovább feszítve tartani, mert attól már romlik.',
      'A round spent aiming raises your CÉ. Holding a bow drawn for longer makes it worse.',
    ],
  ],
  dodge: [
    ['Lövéskitérés', 'Kitérés', 'Dodging a shot'],
    [
      'Ha látod a lövészt, van helyed, és előre bemondod, megpróbálhatsz elugrani. Minél messzebbről lőnek, annál könnyebb.',
      'If you see the shooter, have room and declare it first, you may try to jump aside. The further away they are, the easier it is.',
    ],
  ],
  volley: [
    ['Területlövés', 'Sortűz', 'Nyílzápor', 'Volley'],
    [
      'Íjászok célzás nélkül lőnek egy területre; nyílpuskával nem megy. A célszám alapja {volleyBase}, és {volleyMetres} méterenként 1-gyel nő; minden íjász és az átlagos harcmodoruk minden {volleyLevels} szintje 1-et levon. A feléjük tartott pajzs hozzáad. Minden ott álló {volleyDie}-at dob: ha eléri a célszámot, eltalálják, és {volleyMargin} pontonként még egyszer.',
      'Archers shoot at an area without aiming; crossbows cannot. The target number is {volleyBase}, and 1 more for every {volleyMetres} metres; each archer, and every {volleyLevels} levels of their mean harcmodor, take 1 off. A shield held towards them adds to it. Everyone there rolls a {volleyDie}: reaching the number is a hit, and every {volleyMargin} over it is another.',
    ],
  ],
  'aura-duel': [
    ['Aurapárbaj', 'Aura duel'],
    [
      'A lényre irányuló varázslat akkor hat, ha a varázsló Mágia Akarata eléri a célpont Mágiaellenállását.',
      "A spell on a creature takes hold if the caster's Mágia Akarata reaches the target's Mágiaellenállás.",
    ],
  ],
  'level-up': [
    ['Tapasztalati szint', 'Szintlépés', 'TSz', 'Levelling up'],
    [
      'A KM dönti el, mikor lépsz szintet; ilyenkor új KP-t kapsz. A legmagasabb szint a {mostLevel}.',
      'The KM decides when you gain a level, which brings new KP. The highest level is {mostLevel}.',
    ],
  ],
}

export function coreRuleEntries({ edition }: Rulebook): Described[] {
  const figures = figuresOf(edition)
  return entriesOf(edition.book.rules).map(([id, passage]) => described(id, RULES[id], passage, figures))
}

/** The rows of the rule's table on the KM's screen. */
export const coreRuleFacts: FactsOf<Described> = ({ id }, { edition }, language) =>
  kmScreenOf(edition)
    .flatMap(({ tables }) => tables)
    .filter(({ factsOf }) => factsOf?.some((rule) => rule === id))
    .flatMap(({ head = [], rows }) =>
      rows.map(({ name, cells }) => ({
        label: cellText(name, language),
        value: cells
          .map((cell, index) =>
            [head[index], cell].flatMap((part) => (part ? cellText(part, language) : [])).join(': '),
          )
          .join(' · '),
      })),
    )
