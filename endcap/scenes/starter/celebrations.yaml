# Model-written starter scenes: holidays of many cultures, parties and life events.
- title: Decorating for Christmas @ Deck the Halls
  context: christmas trees ornaments and decorations
  departments: [home, party, garden, tools]
  season: winter
  not: [egift]
  kinds:
    - {kind: christmas tree / xmas tree, not: [cutter, mold, earring, brooch, shirt, cake, sweater, pajama, nail, charm, storage, sock, napkin]}
    - {kind: christmas ornament / bauble / xmas ornament / holiday ornament, not: [storage, blank, mold]}
    - {kind: christmas light / xmas light / icicle light, not: [necklace, earring, headband, replacement, fuse, storage]}
    - {kind: christmas stocking, not: [thigh, fishnet, stuffer, filler]}
    - christmas wreath
    - {kind: christmas garland / pine garland, not: [hanukkah]}
    - {kind: tree skirt / tree collar, not: [halloween, easter, valentine]}
    - {kind: tree topper, not: [cake, cupcake, halloween, easter]}
    - {kind: stocking holder / stocking hanger, not: [garter, compression]}
    - {kind: nativity set / nativity scene, not: [gift card]}
    - nutcracker figure / christmas nutcracker
    - {kind: tinsel, doubt: 1, not: [hair, fly tying, halloween, birthday, patrick, valentine, patriotic]}
    - {kind: advent calendar, doubt: 2, not: [beauty, makeup, jewelry, tea, coffee, fidget, fishing, socks, chocolate]}
    - christmas tree stand
    - santa figurine / santa figure / christmas figurine
    - christmas village
    - christmas pillow cover / christmas pillow
    - christmas table runner / christmas tablecloth
    - {kind: christmas sign, not: [stencil]}
    - christmas inflatable
    - {kind: snowman figurine / christmas gnome, not: [cake]}
    - christmas doormat / christmas door mat
    - {kind: christmas candle, not: [mold, making]}
    - ornament hook
    - christmas garden flag
    - christmas window cling
    - christmas decoration / christmas decor
- title: Halloween Night @ Tricks Treats and Frights
  context: halloween costumes decorations and treats
  departments: [party, home, clothing, toys]
  season: autumn
  kinds:
    - {kind: halloween costume, not: [pattern]}
    - halloween decoration / halloween decor / halloween prop
    - halloween treat bag / halloween bucket / trick treat bag / halloween candy bag
    - pumpkin carving kit
    - halloween spider web / fake cobweb / halloween spider
    - {kind: halloween skeleton, not: [earring, nail, shirt]}
    - {kind: halloween mask, not: [disposable, sleep, facial]}
    - {kind: witch hat, not: [earring, charm, cutter, miniature]}
    - {kind: halloween light, not: [earring]}
    - halloween inflatable
    - halloween tombstone
    - fake blood
    - vampire fang
    - halloween candy bowl
    - {kind: jack o lantern, not: [seeds, shirt, earring]}
    - halloween banner / halloween garland
    - halloween balloon
    - halloween wig
    - {kind: halloween face paint / halloween makeup, not: [bag, brush]}
    - {kind: halloween sticker / halloween window cling, doubt: 1, not: [nail, alphabet]}
    - halloween tablecloth / halloween table runner
    - halloween pillow cover
    - halloween wreath
    - halloween garden flag
- title: Thanksgiving Gathering @ Give Thanks Together
  context: thanksgiving dinner table and harvest decor
  departments: [kitchen, home, party]
  season: autumn
  kinds:
    - {kind: roasting pan / turkey roaster / roaster pan, not: [chestnut, coffee, marshmallow, mini, commercial]}
    - {kind: turkey baster / baster, not: [quilt]}
    - {kind: gravy boat / sauce boat, not: [christmas]}
    - {kind: turkey platter / serving platter, doubt: 2, not: [christmas, halloween, easter, sushi, fish, birthday, football]}
    - {kind: pie dish / pie pan / pie plate, doubt: 1, not: [pizza, mini, christmas]}
    - thanksgiving table runner / fall table runner
    - thanksgiving tablecloth / fall tablecloth
    - thanksgiving napkin
    - thanksgiving plate
    - {kind: meat thermometer, doubt: 1}
    - {kind: fall wreath / autumn wreath / thanksgiving wreath / harvest wreath, not: [football, halloween]}
    - thanksgiving centerpiece / cornucopia basket / harvest cornucopia
    - brining bag
    - thanksgiving banner
    - {kind: potato masher, doubt: 1, not: [baby]}
    - {kind: carving knife / carving set, doubt: 1, not: [whittling, pumpkin, craft, sculpting, linoleum, wood, fruit, leather]}
    - {kind: casserole dish, doubt: 2, not: [mini, christmas]}
    - {kind: fat separator, not: [egg]}
    - {kind: roasting rack, doubt: 1, not: [rib, beer, marshmallow]}
    - thanksgiving placemat / fall placemat
    - {kind: artificial pumpkin, not: [halloween]}
    - fall garland / maple leaf garland
    - thanksgiving sign
    - {kind: pie server, doubt: 1, not: [wedding]}
- title: Easter Egg Hunt @ Hop Into Spring
  context: easter baskets eggs and decorations
  departments: [party, toys, home, grocery]
  season: spring
  kinds:
    - easter basket / easter bucket
    - {kind: easter egg / fillable egg, not: [nail, earring]}
    - easter grass
    - egg dye / egg decorating kit
    - {kind: bunny ear headband / bunny headband, doubt: 1, not: [sexy, spa, leather, halloween]}
    - {kind: plush bunny / stuffed bunny / plush rabbit / bunny stuffed animal, doubt: 3, not: [slipper, backpack, keychain, christmas, halloween, creepy, gothic]}
    - chocolate bunny / easter chocolate
    - easter candy / easter jelly bean
    - {kind: easter wreath, doubt: 2}
    - easter banner / easter garland
    - {kind: easter sticker, not: [nail]}
    - {kind: bunny figurine / rabbit figurine / easter figurine, doubt: 3, not: [zodiac, feng shui, anime, christmas]}
    - egg hunt sign / easter sign
    - {kind: easter table runner, doubt: 3}
    - easter bag / easter treat bag
    - easter basket stuffer / easter party favor
    - easter balloon
    - {kind: easter plate, doubt: 2}
    - {kind: easter napkin, doubt: 2}
    - {kind: easter tablecloth, doubt: 2}
    - {kind: easter garden flag, doubt: 1}
    - {kind: easter craft kit, doubt: 2, not: [card making]}
    - {kind: easter ornament, doubt: 2}
- title: Hanukkah Nights @ Eight Evenings of Light
  context: hanukkah menorahs candles and decorations
  departments: [home, party, kitchen, toys]
  season: winter
  kinds:
    - {kind: menorah / hanukkiah / chanukiah, not: [7 branch, seven branch, necklace, pendant, earring, charm, sticker, shirt]}
    - hanukkah candle / chanukah candle / menorah candle
    - {kind: dreidel, not: [earring, necklace, charm, shirt]}
    - hanukkah gelt / chanukah gelt / chocolate gelt / hanukkah chocolate coin
    - hanukkah banner / hanukkah garland / chanukah banner
    - hanukkah plate
    - hanukkah napkin
    - hanukkah tablecloth / hanukkah table runner
    - hanukkah wrapping paper
    - hanukkah cookie cutter
    - menorah drip tray
    - {kind: hanukkah card, not: [gift card, egift]}
    - hanukkah gift bag
    - hanukkah decoration / chanukah decoration / hanukkah decor
    - hanukkah balloon
    - hanukkah sticker
    - hanukkah towel
    - hanukkah light
    - hanukkah pillow cover
    - hanukkah game
    - hanukkah cup
- title: Passover Seder @ A Table Full of Story
  context: passover seder tableware and judaica
  departments: [home, kitchen, grocery, books]
  season: spring
  kinds:
    - seder plate / passover plate
    - haggadah
    - matzah cover / matzo cover
    - {kind: kiddush cup, not: [wedding, baby]}
    - {kind: matzo / matzah, doubt: 1, not: [print, shirt, sock, dog]}
    - matzah plate / matzah tray / matzo plate / matzah box
    - afikoman bag
    - elijah cup
    - {kind: shabbat candlestick / shabbat candle holder, doubt: 1}
    - passover tablecloth
    - passover napkin
    - {kind: netilat yadayim cup / netilat cup / judaica washing cup / jewish washing cup, doubt: 1}
    - {kind: matzo ball mix, doubt: 1}
    - passover decoration / passover banner
    - {kind: shabbat candle, doubt: 3, not: [havdalah, hanukkah, chanukah]}
    - {kind: matzo meal, doubt: 1}
    - {kind: prepared horseradish, doubt: 3, not: [sauce, mustard, cream]}
    - kosher grape juice
    - {kind: kippah / yarmulke, doubt: 2}
    - {kind: gefilte fish, doubt: 1}
    - passover macaroon
- title: Diwali Celebration @ Light Up the Home
  context: diwali lamps puja and festive decorations
  departments: [home, party, kitchen, grocery]
  season: autumn
  kinds:
    - diya / diwali lamp
    - rangoli / rangoli stencil
    - toran / bandhanwar
    - marigold garland
    - puja thali / pooja thali
    - {kind: tea light / tealight, doubt: 4, not: [halloween, christmas, citronella, birthday, valentine, heart, pumpkin]}
    - {kind: diwali string light / diwali light / diya string light, not: [halloween, christmas, easter]}
    - diwali banner
    - lakshmi idol / lakshmi statue
    - {kind: ganesha idol / ganesh statue / ganesha statue / ganesh idol / ganesha figurine, doubt: 1, not: [dashboard]}
    - {kind: puja incense stick / pooja incense stick / agarbatti / sandalwood incense stick / masala incense stick, doubt: 2}
    - {kind: urli bowl, doubt: 1}
    - diwali sweet / mithai
    - {kind: diwali card, not: [gift card, egift]}
    - diwali decoration / diwali decor / diwali backdrop
    - {kind: diwali tealight holder / lotus tealight holder / brass tealight holder / diwali candle holder / diya holder, doubt: 1, not: [halloween, christmas]}
    - {kind: brass incense holder / agarbatti stand / agarbatti holder / lotus incense holder, doubt: 3, not: [backflow, skull, dragon, church, orthodox, buddha]}
    - {kind: brass oil lamp, doubt: 3, not: [kerosene, hurricane, nautical, aladdin, genie, chimney, miner]}
    - diya wick / puja wick / pooja wick / cotton batti
    - puja bell / pooja bell
    - diwali gift box
    - diwali balloon
- title: Ramadan and Eid @ From Iftar to Feast
  context: ramadan and eid decorations and prayer
  departments: [home, party, grocery, kitchen]
  kinds:
    - ramadan lantern / eid lantern
    - eid banner / ramadan banner
    - {kind: prayer mat / muslim prayer rug / prayer rug, not: [meditation, christian, yoga, tibetan]}
    - {kind: medjool date / pitted date / dried date, doubt: 1, not: [syrup, paste, bar]}
    - ramadan calendar
    - ramadan light / eid light
    - eid balloon
    - {kind: eid envelope / eid card, not: [gift card, egift]}
    - tasbih / misbaha / muslim prayer bead
    - quran stand
    - ramadan tray / eid plate
    - eid gift bag / eid favor box
    - ramadan table runner
    - {kind: bakhoor burner, doubt: 2}
    - ramadan decoration / eid decoration / ramadan decor / eid decor
    - {kind: moroccan lantern, doubt: 3}
    - {kind: islamic wall art, doubt: 3}
    - eid napkin
    - eid sticker / ramadan sticker
    - eid cake topper
    - {kind: turkish tea glass / arabic coffee cup, doubt: 4}
    - {kind: crescent moon lamp, doubt: 5, not: [nursery, witch, gothic]}
- title: Lunar New Year @ Welcome Good Fortune
  context: spring festival decorations and red envelopes
  departments: [party, home, kitchen, office]
  season: winter
  kinds:
    - {kind: chinese red envelope / lunar red envelope / hong bao / lucky money envelope / red packet, not: [wedding]}
    - {kind: red chinese lantern / year chinese lantern / spring festival lantern, not: [sky, seeds, christmas, halloween]}
    - spring couplet / chinese couplet
    - {kind: spring festival decoration / chinese year decoration / lunar year decoration, not: [easter, music]}
    - {kind: chinese knot, doubt: 1, not: [button, cord, thread, bracelet]}
    - lunar year banner / chinese year banner
    - chinese year sticker
    - {kind: chinese dragon decoration / dragon garland, doubt: 2, not: [aquarium, car]}
    - {kind: chinese zodiac figurine, doubt: 4}
    - {kind: chinese candy tray / chinese candy box, doubt: 1}
    - {kind: dumpling maker / dumpling press, doubt: 4, not: [empanada, pierogi, ravioli]}
    - {kind: lunar year card / chinese year card, not: [gift card, egift]}
    - lion dance puppet
    - chinese year plate
    - chinese year balloon
    - chinese year napkin
    - {kind: feng shui coin, doubt: 4}
    - {kind: chinese tea set, doubt: 5, not: [travel, wedding]}
    - {kind: bamboo steamer, doubt: 5}
    - {kind: artificial plum blossom, doubt: 3}
- title: Day of the Dead @ Remember With Color
  context: dia de los muertos altar decorations
  departments: [party, home, clothing, crafts]
  season: autumn
  kinds:
    - {kind: papel picado, doubt: 1, not: [wedding, birthday, christmas, cinco]}
    - sugar skull decoration / sugar skull figurine / muertos decoration / day dead decoration / sugar skull statue
    - {kind: marigold garland, doubt: 2, not: [toran, diwali, pooja, indian]}
    - {kind: artificial marigold, doubt: 1, not: [diwali, pooja, indian]}
    - catrina figurine / catrina statue
    - {kind: prayer candle, doubt: 4, not: [celebrity, funny, parody, shabbat, money]}
    - {kind: sugar skull mask, not: [gaiter, motorcycle]}
    - catrina headband / catrina flower crown
    - {kind: sugar skull tattoo, not: [sleeve]}
    - {kind: serape table runner / mexican table runner, doubt: 3, not: [cinco, wedding]}
    - sugar skull mold
    - catrina costume / day dead costume
    - muertos banner / day dead banner
    - {kind: copal incense, doubt: 2}
    - {kind: sugar skull plate, not: [license, switch]}
    - sugar skull napkin
    - sugar skull balloon
    - sugar skull tablecloth
    - {kind: sugar skull sticker, doubt: 3, not: [car, bumper, laptop, truck]}
    - {kind: mexican paper flower, doubt: 2, not: [cinco, wedding]}
    - {kind: sugar skull candle holder, doubt: 1}
- title: New Year's Eve @ Count Down to Midnight
  context: new year's eve party decorations and toasts
  departments: [party, kitchen, home, toys]
  season: winter
  not: [chinese, lunar, rosh hashanah, year old]
  kinds:
    - {kind: new year banner, doubt: 1}
    - new year hat
    - {kind: champagne flute / champagne glass / champagne coupe, doubt: 1, not: [wedding, bride, bridesmaid, mr, anniversary, birthday]}
    - {kind: noisemaker / party horn / noise maker / party blower, doubt: 3, not: [sleep, white, sporting, football, stadium, cowbell, purim, dinosaur, air horn, birthday]}
    - {kind: confetti popper / party popper / confetti cannon, doubt: 1, not: [gender, graduation, patriotic, wedding, birthday]}
    - {kind: new year balloon, doubt: 1}
    - {kind: new year glasses, not: [reading]}
    - new year headband / new year tiara
    - {kind: foil fringe curtain / foil curtain / tinsel curtain, doubt: 3, not: [halloween, gender, pink, green, rainbow, patriotic, mermaid, birthday, bachelorette]}
    - {kind: disco ball / mirror ball, doubt: 2, not: [earring, necklace, keychain, planter, car, cake, ornament, bachelorette, motor]}
    - {kind: champagne bucket / ice bucket, doubt: 3, not: [liner, fishing, refrigerator, replacement, hotel]}
    - {kind: new year prop, doubt: 1}
    - {kind: new year napkin, doubt: 1}
    - {kind: new year plate, doubt: 1}
    - {kind: new year backdrop, doubt: 1}
    - {kind: new year tablecloth, doubt: 1}
    - {kind: new year cake topper, doubt: 1}
    - new year cup
    - {kind: gold confetti, doubt: 3, not: [graduation, baby, bride, 30th, 40th, 50th, 60th, anniversary, retirement, wedding, birthday]}
    - {kind: glow stick, doubt: 3, not: [emergency, survival, military, fishing, halloween, tactical]}
    - {kind: cocktail shaker, doubt: 4}
    - {kind: champagne stopper, doubt: 2}
    - new year bead necklace / new year necklace
- title: Valentine's Day @ Say It With Heart
  context: valentine's gifts and romantic decorations
  departments: [party, home, jewelry, grocery]
  season: winter
  not: [egift]
  kinds:
    - {kind: valentine card, not: [gift card]}
    - {kind: valentine chocolate / chocolate truffle / heart chocolate, doubt: 2, not: [christmas, easter, halloween, bulk, mold, baking]}
    - {kind: preserved rose / rose bouquet / eternal rose / forever rose, doubt: 2, not: [bridal, bridesmaid, cemetery, funeral, mom, grandma, wedding, mother, soap]}
    - {kind: heart necklace / heart pendant, doubt: 2, not: [urn, cremation, memorial, mom, sister, daughter, friend, grandma, granddaughter, niece, aunt, nurse, teacher, sacred, medical, stepmom, stepmother, parent, family, baby, nfl, mlb, ncaa, paw]}
    - {kind: heart balloon / valentine balloon, doubt: 1, not: [memorial, funeral, birthday, wedding, weight, mother, baby, christening]}
    - {kind: rose petal, doubt: 2, not: [tea, jam, powder, soap, witch hazel, culinary, oil, toner, lip, mask]}
    - valentine teddy bear / rose bear
    - {kind: heart garland / valentine banner, not: [wedding, baby, birthday]}
    - {kind: heart earring, doubt: 2, not: [sacred, blank, making, nfl, mlb, ncaa, paw]}
    - {kind: heart bracelet, doubt: 3, not: [rate, medical, memorial, mom, sister, daughter, granddaughter, friend, ankle, anklet, baby, nfl, mlb, ncaa, paw]}
    - {kind: valentine candle / heart candle, doubt: 2, not: [birthday, sparkler, sacred, memorial, wedding]}
    - valentine candy
    - valentine gift bag
    - love coupon
    - {kind: heart locket, doubt: 1, not: [urn, cremation, ashes, memorial, daughter, granddaughter, grandma, mom, mother, baby]}
    - {kind: heart ring, doubt: 3, not: [urn, cremation, memorial, daughter, napkin, key, nose, belly, binder]}
    - valentine mug
    - valentine sticker
    - {kind: valentine table runner / valentine tablecloth, doubt: 1}
    - {kind: heart pillow / valentine pillow cover, doubt: 2, not: [surgery, memorial, mastectomy, cardiac]}
    - {kind: valentine wreath / heart wreath, doubt: 1, not: [frame, form, memorial, sympathy]}
    - {kind: couple bracelet, doubt: 2, not: [friend]}
    - valentine plate
    - {kind: heart string light, doubt: 1}
    - valentine decoration / valentine decor
- title: St. Patrick's Day @ Wear the Green
  context: st patrick's day shamrock party wear and decorations
  departments: [party, clothing, home, toys]
  season: spring
  kinds:
    - leprechaun hat / st patrick hat
    - {kind: shamrock necklace / shamrock bead / st patrick necklace, doubt: 1, not: [urn, cremation, communion]}
    - shamrock shirt / st patrick shirt
    - shamrock garland / shamrock banner / st patrick banner
    - shamrock headband / st patrick headband
    - shamrock sock / st patrick sock
    - {kind: irish flag, doubt: 1, not: [patch, decal]}
    - {kind: shamrock glasses, doubt: 1}
    - shamrock tattoo / shamrock sticker
    - leprechaun costume
    - shamrock balloon
    - shamrock napkin
    - {kind: shamrock light, not: [bulb]}
    - st patrick decoration / st patrick decor
    - st patrick garden flag
    - st patrick tablecloth / st patrick table runner
    - st patrick plate
    - shamrock earring
    - st patrick wreath
    - shamrock bow tie / st patrick bow tie / irish bow tie
    - st patrick pillow cover
    - st patrick gnome
- title: Fourth of July @ Stars Stripes and Summer
  context: patriotic american flags and party decorations
  departments: [party, garden, home, clothing]
  season: summer
  not: [christmas]
  kinds:
    - {kind: american flag / usa flag, doubt: 2, not: [patch, thin, decal, sticker, magnet, tactical, military, trump, case, pin, wallet, keychain, gun, cemetery, grave]}
    - patriotic bunting / pleated fan flag
    - patriotic banner / patriotic garland / 4th july banner
    - patriotic tablecloth / 4th july tablecloth
    - {kind: patriotic plate, not: [license, switch, carrier]}
    - patriotic napkin
    - patriotic balloon
    - {kind: patriotic wreath, not: [cemetery]}
    - {kind: patriotic shirt / american flag shirt / 4th july shirt, doubt: 2, not: [trump, gun, skull, biden, amendment, veteran, hunting, fishing]}
    - {kind: patriotic light, doubt: 1, not: [tail]}
    - patriotic headband
    - patriotic pinwheel
    - {kind: patriotic hat / american flag hat, doubt: 2, not: [trump, hard, beanie, welding, thin, tactical, veteran]}
    - patriotic windsock
    - {kind: patriotic garden flag, doubt: 1}
    - patriotic table runner
    - patriotic pillow cover
    - {kind: patriotic sign, doubt: 2, not: [trump, biden, trespassing, veteran, military]}
    - patriotic sunglasses / american flag sunglasses
    - {kind: american flag short, doubt: 1}
    - {kind: house flag pole / american flag pole / porch flagpole, doubt: 3, not: [boat, golf, atv, hitch, motorcycle, feather]}
    - patriotic bandana / american flag bandana
    - 4th july decoration / patriotic decoration / independence day decoration
- title: Kids' Birthday Party @ Make a Wish
  context: children's birthday party decorations and favors
  departments: [party, toys, kitchen, home]
  age: child
  not: [wedding, bachelorette, 21st, 30th, 40th, 50th, 60th, 70th, 80th, bridal, retirement, graduation, 18th, 20th, 25th, 65th, 75th, 90th, anniversary, divorce, hen, beer, cocktail]
  kinds:
    - {kind: birthday balloon / number balloon / foil balloon / latex balloon, doubt: 2, not: [baby shower, gender reveal, engagement, valentine, halloween, christmas, dad, mum, mom, grandma, grandad, husband, wife]}
    - {kind: birthday banner, doubt: 2, not: [dad, mum, mom, women, men]}
    - {kind: birthday candle, doubt: 1, not: [scented, soy, jar, funny]}
    - {kind: party hat, doubt: 1, not: [new year, cowboy, fedora, sombrero, christmas, patrick, pet]}
    - {kind: birthday cake topper, doubt: 3, not: [dad, mum, mom, women, men]}
    - {kind: party favor / party favour, doubt: 2, not: [baby shower, baptism, christmas, halloween, valentine, easter, hangover]}
    - {kind: pinata, doubt: 1, not: [halloween, adult]}
    - {kind: birthday plate / party plate, doubt: 2, not: [baby shower, christmas, halloween, thanksgiving, easter]}
    - {kind: goodie bag / party bag / favor bag / treat bag / goody bag, doubt: 2, not: [baby shower, christmas, halloween, valentine, easter, training, clutch, evening, pet]}
    - {kind: birthday tablecloth / party tablecloth / party table cover, doubt: 2, not: [baby shower, christmas, halloween, thanksgiving, easter]}
    - {kind: birthday invitation, doubt: 2}
    - {kind: party blower / party blowout, not: [new year]}
    - crepe streamer / party streamer
    - {kind: birthday crown, doubt: 2, not: [queen, women]}
    - {kind: birthday napkin / party napkin, doubt: 3, not: [baby shower, christmas, halloween, thanksgiving, easter, funny]}
    - balloon pump
    - {kind: birthday backdrop, doubt: 3}
    - {kind: cupcake topper, doubt: 3, not: [baby shower, gender reveal, christmas, halloween, engagement, baptism, valentine, easter, thanksgiving, adult]}
    - {kind: birthday cup / party cup, doubt: 2, not: [shot, wine, christmas, halloween, coffee]}
    - {kind: balloon arch / balloon garland, doubt: 2, not: [gender reveal, halloween, christmas, valentine]}
    - {kind: birthday centerpiece, doubt: 3}
    - {kind: birthday party game, doubt: 2, not: [adult, drinking]}
    - {kind: cupcake stand, doubt: 1, not: [christmas, halloween]}
    - {kind: hanging swirl, doubt: 2, not: [baby shower, christmas, halloween, valentine, new year]}
    - {kind: birthday confetti, doubt: 3}
- title: Baby Shower @ Celebrate the Little One
  context: baby shower decorations games and favors
  departments: [party, home, baby, toys]
  kinds:
    - baby shower banner / baby shower garland / welcome baby banner
    - {kind: baby shower balloon, doubt: 1}
    - baby shower game / baby shower bingo
    - baby shower invitation
    - baby shower favor / baby shower favor box
    - mommy sash / baby shower sash
    - diaper cake
    - baby shower topper
    - baby shower guestbook / baby shower guest book
    - diaper raffle ticket
    - baby shower plate
    - baby shower backdrop
    - baby shower centerpiece
    - baby shower napkin
    - baby shower confetti
    - baby shower tablecloth
    - baby shower thank card
    - {kind: baby shower cup, not: [rinse, rinser, shampoo, bath]}
    - baby shower sign
    - {kind: baby shower sticker, not: [monthly, milestone, wall]}
    - {kind: baby shower gift bag, not: [diaper]}
    - baby shower photo prop
    - baby shower advice card
- title: The Wedding Reception @ Happily Ever After
  context: wedding reception decorations and table settings
  departments: [party, home, kitchen]
  not: [anniversary, bachelorette]
  kinds:
    - wedding guest book / wedding guestbook
    - wedding cake topper
    - wedding card box
    - {kind: table number, doubt: 1, not: [restaurant, cafe]}
    - {kind: place card, doubt: 1, not: [christmas, thanksgiving, halloween, birthday]}
    - {kind: wedding favor / wedding favour / wedding favor box, doubt: 1}
    - {kind: chair sash / chair bow, doubt: 1, not: [birthday]}
    - {kind: wedding centerpiece, doubt: 1}
    - {kind: wedding arch, doubt: 4}
    - toasting flute / wedding champagne flute
    - wedding cake server / wedding cake knife
    - {kind: wedding sign, doubt: 1, not: [shower, dress shopping, decal, ceremony, rehearsal]}
    - wedding table runner
    - {kind: wedding confetti, doubt: 1}
    - wedding chair cover / banquet chair cover
    - {kind: wedding backdrop, doubt: 1}
    - wedding tablecloth
    - {kind: wedding napkin, doubt: 1}
    - {kind: wedding napkin ring, doubt: 1, not: [christmas, halloween, easter, thanksgiving, pumpkin, patriotic, hanukkah, snowflake]}
    - {kind: place card holder, doubt: 1}
    - {kind: wedding balloon, doubt: 1, not: [50th]}
    - {kind: wedding banner, doubt: 1, not: [shower, engagement, 25th, 40th, 50th]}
    - {kind: organza bag, doubt: 4, not: [fruit protection, christmas, halloween]}
    - {kind: votive holder / votive candle holder, doubt: 3, not: [christmas, halloween, memorial, church, skull]}
    - {kind: charger plate, doubt: 2, not: [christmas, halloween, wireless, dodge]}
    - {kind: rose petal, doubt: 4, not: [tea, jam, powder, edible, bath, soap]}
- title: Bachelorette Weekend @ Cheers to the Bride
  context: bachelorette and hen party decorations and favors
  departments: [party, clothing, home, toys]
  age: adult
  not: [naughty, penis, dirty]
  kinds:
    - {kind: bride sash / bachelorette sash, not: [rhinestone belt, dress belt, applique, crystal belt]}
    - bachelorette veil / hen party veil
    - {kind: bachelorette banner / hen party banner / bride banner, not: [wedding reception]}
    - bride balloon / bachelorette balloon / diamond ring balloon
    - {kind: bachelorette cup / bride cup / bridesmaid tumbler, not: [mother]}
    - bachelorette game / hen party game
    - {kind: bride shirt / bridesmaid shirt / bachelorette shirt, doubt: 1, not: [father, frankenstein, princess, mother, groom]}
    - bachelorette sunglasses / bride sunglasses
    - bachelorette tattoo
    - bachelorette headband / bachelorette tiara / bachelorette crown
    - bachelorette favor
    - bachelorette straw
    - bachelorette photo prop
    - {kind: bride hat, doubt: 2, not: [fascinator, father]}
    - bachelorette napkin
    - bachelorette plate
    - bachelorette backdrop
    - {kind: bridesmaid robe / bride robe, doubt: 3}
    - bachelorette can cooler
    - {kind: hangover kit bag, doubt: 1}
    - bachelorette confetti
    - bachelorette hair tie
    - bachelorette decoration / hen party decoration
- title: Graduation Day @ Caps in the Air
  context: graduation regalia gifts and party decorations
  departments: [party, clothing, home, office]
  not: [egift]
  kinds:
    - {kind: graduation gown, not: [prom, evening, cocktail, doll, dog]}
    - {kind: graduation cap / mortarboard, not: [charm, mold, cutter, decal, iron on, gift card, dog]}
    - graduation stole / graduation sash
    - {kind: graduation tassel, not: [earring]}
    - {kind: diploma frame, doubt: 1}
    - graduation banner / grad banner / graduation garland
    - graduation balloon / grad balloon
    - {kind: graduation card, not: [gift card]}
    - honor cord
    - graduation cake topper / graduation cupcake topper
    - graduation yard sign / graduation sign
    - graduation guest book
    - graduation plate
    - graduation lei
    - graduation photo prop
    - graduation backdrop
    - graduation napkin
    - graduation tablecloth
    - graduation centerpiece
    - graduation confetti
    - graduation bear
    - graduation invitation
    - graduation picture frame
    - diploma cover
    - graduation decoration / graduation party decoration
- title: Happy Retirement @ Here's to What's Next
  context: retirement party decorations and keepsakes
  departments: [party, home, kitchen, office]
  age: adult
  kinds:
    - retirement banner / retired banner
    - {kind: retirement card, not: [gift card, egift]}
    - retirement balloon
    - retirement sash / retired sash
    - retirement guest book / retirement guestbook
    - retirement mug / retirement tumbler / retired mug / retired tumbler
    - retirement cake topper / retirement cupcake topper
    - retirement plaque
    - retirement backdrop
    - retirement napkin
    - {kind: retirement plate, not: [license]}
    - retirement blanket
    - retirement photo prop
    - retirement centerpiece
    - retirement tablecloth
    - {kind: retirement sign / retirement poster, not: [parking]}
    - retirement wine glass
    - retirement keychain
    - retirement candle
    - {kind: retirement tiara / retired hat, not: [beanie]}
    - retirement confetti
    - retirement invitation
    - retirement decoration / retirement party decoration
- title: Backyard Luau @ Say Aloha
  context: hawaiian luau and tropical party decorations
  departments: [party, garden, clothing, toys]
  season: summer
  kinds:
    - {kind: lei / hawaiian garland, doubt: 1, not: [graduation, money, needle, sterling, earring, jeans]}
    - {kind: grass skirt / hula skirt, not: [bed]}
    - {kind: tiki torch, not: [replacement, wick, fuel, canister]}
    - {kind: hawaiian shirt, doubt: 1, not: [christmas, halloween, nfl, mlb, ncaa, dog]}
    - luau table skirt / grass table skirt
    - {kind: artificial palm leaf / artificial monstera leaf, doubt: 2, not: [tree, potted, aquarium, terrarium]}
    - {kind: cocktail umbrella / drink umbrella, doubt: 1}
    - {kind: coconut cup / pineapple cup, doubt: 1}
    - luau banner / aloha banner / tropical banner / hawaiian banner
    - limbo game
    - {kind: inflatable palm tree, not: [christmas]}
    - hibiscus hair clip / plumeria hair clip
    - {kind: luau plate / tropical plate, not: [license, switch]}
    - {kind: flamingo balloon / luau balloon / pineapple balloon / tropical balloon, doubt: 1}
    - {kind: luau backdrop / tropical backdrop, doubt: 1}
    - {kind: luau napkin / tropical napkin, doubt: 1}
    - {kind: luau tablecloth / tropical tablecloth, doubt: 1}
    - {kind: hawaiian dress, doubt: 1, not: [doll]}
    - {kind: inflatable drink holder, doubt: 4}
    - tiki cup / tiki mug
    - luau photo prop
    - pineapple sunglasses
    - luau straw / flamingo straw
    - luau decoration / hawaiian party decoration
- title: Wrapping the Presents @ Tied With a Bow
  context: gift wrap ribbons bags and tags
  departments: [party, crafts, office, home]
  kinds:
    - {kind: wrapping paper / gift wrap, not: [bouquet, florist, sandwich, deli, moving]}
    - {kind: gift bag, not: [makeup, cosmetic, tote, tea, crossbody, backpack]}
    - {kind: tissue paper, not: [toilet, facial, pom, flower, decoupage, archival, pattern tracing, bath, tassel]}
    - {kind: gift tag, not: [gift card, stocking, luggage, dog]}
    - {kind: curling ribbon / satin ribbon / gift ribbon / grosgrain ribbon / wired ribbon / organza ribbon, doubt: 2, not: [hair, printer, wreath]}
    - {kind: gift bow / pull bow, not: [tree topper, hair, tie, archery]}
    - {kind: empty gift box / gift box with lid / kraft gift box / magnetic gift box / cardboard gift box, not: [set, candle, soap, mug, pen]}
    - {kind: gift wrap tape / transparent tape / invisible tape, doubt: 1, not: [hair, wig, medical, waterproof, packing, eyelid, fashion, grip]}
    - wrapping paper cutter
    - {kind: greeting card, doubt: 5, not: [sympathy, condolence, making, gift card]}
    - {kind: bakers twine / jute twine, doubt: 3, not: [butcher, scratching, tomato]}
    - {kind: cellophane wrap, doubt: 1}
    - crinkle paper / shredded paper filler / paper shred
    - {kind: wrapping paper storage, doubt: 3}
    - {kind: gift card holder, doubt: 2, not: [reception, wedding, wallet]}
    - {kind: kraft paper roll, doubt: 3, not: [butcher, masking, flooring, packing, shipping]}
    - {kind: gift label / gift tag sticker, doubt: 1, not: [laptop, water bottle]}
    - {kind: washi tape, doubt: 5}
    - {kind: tape dispenser, doubt: 3, not: [packing, gun, gummed, water activated, heat, lash, masking, label, automatic]}
    - {kind: craft scissors / all purpose scissors / multipurpose scissors / office scissors, doubt: 3, not: [hair, kitchen, embroidery, fabric, nail, medical, garden, decorative edge, kids]}
    - {kind: organza bag, doubt: 4}
    - {kind: cellophane bag, doubt: 5, not: [pretzel, cone]}
    - {kind: double sided tape, doubt: 4, not: [carpet, mounting, heavy duty, foam, wig, body, fashion, nano, rug, woodworking, automotive]}
    - wine gift bag
