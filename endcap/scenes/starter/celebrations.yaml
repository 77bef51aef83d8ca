# Model-written starter scenes: holidays of many cultures, parties and life events.
- title: Decorating for Christmas @ Deck the Halls
  context: christmas trees ornaments and decorations
  departments: [home, party, garden, tools]
  season: winter
  kinds:
    - {kind: christmas tree / xmas tree, not: [cutter, mold, earring, brooch, shirt, cake, sweater, pajama, nail, charm]}
    - christmas ornament / bauble / xmas ornament / holiday ornament
    - {kind: christmas light / xmas light / icicle light, not: [necklace, earring, headband, replacement, fuse]}
    - {kind: christmas stocking, not: [thigh, fishnet]}
    - christmas wreath
    - christmas garland / pine garland
    - tree skirt / tree collar
    - tree topper
    - stocking holder / stocking hanger
    - nativity set / nativity scene
    - nutcracker figure / christmas nutcracker
    - {kind: tinsel, not: [hair, fly tying, halloween, birthday, patrick, valentine, patriotic]}
    - {kind: advent calendar, not: [beauty, makeup, jewelry, tea, coffee, fidget, fishing, socks, chocolate]}
    - christmas tree stand
    - santa figurine / santa figure / christmas figurine
    - christmas village
    - christmas pillow cover / christmas pillow
    - christmas table runner / christmas tablecloth
    - christmas sign
    - christmas inflatable
    - snowman figurine / christmas gnome
    - christmas doormat / christmas door mat
    - {kind: christmas candle, not: [mold, making]}
    - ornament hook
    - christmas garden flag
    - christmas window cling
- title: Halloween Night @ Tricks Treats and Frights
  context: halloween costumes decorations and treats
  departments: [party, home, clothing, toys]
  season: autumn
  kinds:
    - halloween costume
    - halloween decoration / halloween decor / halloween prop
    - halloween treat bag / halloween bucket / trick treat bag / halloween candy bag
    - pumpkin carving kit
    - halloween spider web / fake cobweb / halloween spider
    - {kind: halloween skeleton, not: [earring, nail, shirt]}
    - {kind: halloween mask, not: [disposable, sleep, facial]}
    - witch hat
    - halloween light
    - halloween inflatable
    - halloween tombstone
    - fake blood
    - vampire fang
    - halloween candy bowl
    - {kind: jack o lantern, not: [seeds, shirt, earring]}
    - halloween banner / halloween garland
    - halloween balloon
    - halloween wig
    - halloween face paint / halloween makeup
    - {kind: halloween sticker / halloween window cling, not: [nail]}
    - halloween tablecloth / halloween table runner
    - halloween pillow cover
    - halloween wreath
    - halloween garden flag
- title: Thanksgiving Gathering @ Give Thanks Together
  context: thanksgiving dinner table and harvest decor
  departments: [kitchen, home, party]
  season: autumn
  kinds:
    - {kind: roasting pan / turkey roaster / roaster pan, not: [chestnut, coffee, marshmallow]}
    - turkey baster / baster
    - gravy boat / sauce boat
    - {kind: turkey platter / serving platter, not: [christmas, halloween, easter, sushi, fish, birthday, football]}
    - {kind: pie dish / pie pan / pie plate, not: [pizza]}
    - thanksgiving table runner / fall table runner
    - thanksgiving tablecloth / fall tablecloth
    - thanksgiving napkin
    - thanksgiving plate
    - meat thermometer
    - fall wreath / autumn wreath / thanksgiving wreath / harvest wreath
    - thanksgiving centerpiece / cornucopia basket / harvest cornucopia
    - brining bag
    - thanksgiving banner
    - potato masher
    - {kind: carving knife / carving set, not: [whittling, pumpkin, craft, sculpting, linoleum]}
    - casserole dish
    - fat separator
    - roasting rack
    - thanksgiving placemat / fall placemat
    - {kind: artificial pumpkin, not: [halloween]}
    - fall garland / maple leaf garland
    - thanksgiving sign
    - pie server
- title: Easter Egg Hunt @ Hop Into Spring
  context: easter baskets eggs and decorations
  departments: [party, toys, home, grocery]
  season: spring
  kinds:
    - easter basket / easter bucket
    - easter egg / fillable egg
    - easter grass
    - egg dye / egg decorating kit
    - {kind: bunny ear headband / bunny headband, not: [sexy, spa, leather, halloween]}
    - {kind: plush bunny / stuffed bunny / plush rabbit / bunny stuffed animal, not: [slipper, backpack, keychain, christmas, halloween, creepy, gothic]}
    - chocolate bunny / easter chocolate
    - easter candy / easter jelly bean
    - easter wreath
    - easter banner / easter garland
    - {kind: easter sticker, not: [nail]}
    - {kind: bunny figurine / rabbit figurine / easter figurine, not: [zodiac, feng shui, anime, christmas]}
    - egg hunt sign / easter sign
    - easter table runner
    - easter bag / easter treat bag
    - easter basket stuffer / easter party favor
    - easter balloon
    - easter plate
    - easter napkin
    - easter tablecloth
    - easter garden flag
    - easter craft kit
    - easter ornament
- title: Hanukkah Nights @ Eight Evenings of Light
  context: hanukkah menorahs candles and decorations
  departments: [home, party, kitchen, toys]
  season: winter
  kinds:
    - {kind: menorah / hanukkiah / chanukiah, not: [7 branch, seven branch, necklace, pendant]}
    - hanukkah candle / chanukah candle / menorah candle
    - dreidel
    - hanukkah gelt / chanukah gelt / chocolate gelt / hanukkah chocolate coin
    - hanukkah banner / hanukkah garland / chanukah banner
    - hanukkah plate
    - hanukkah napkin
    - hanukkah tablecloth / hanukkah table runner
    - hanukkah wrapping paper
    - hanukkah cookie cutter
    - menorah drip tray
    - hanukkah card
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
    - kiddush cup
    - {kind: matzo / matzah, not: [print]}
    - matzah plate / matzah tray / matzo plate / matzah box
    - afikoman bag
    - elijah cup
    - shabbat candlestick / shabbat candle holder
    - passover tablecloth
    - passover napkin
    - netilat yadayim cup / netilat cup / judaica washing cup / jewish washing cup
    - matzo ball mix
    - passover decoration / passover banner
    - {kind: shabbat candle, not: [havdalah]}
    - matzo meal
    - prepared horseradish
    - kosher grape juice
    - kippah / yarmulke
    - gefilte fish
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
    - {kind: tea light / tealight, not: [halloween, christmas, citronella, birthday, valentine, heart, pumpkin]}
    - {kind: diwali string light / diwali light / diya string light / curtain string light, not: [halloween, christmas, easter]}
    - diwali banner
    - lakshmi idol / lakshmi statue
    - {kind: ganesha idol / ganesh statue / ganesha statue / ganesh idol / ganesha figurine, not: [dashboard]}
    - puja incense stick / pooja incense stick / agarbatti / sandalwood incense stick / masala incense stick
    - urli bowl
    - diwali sweet / mithai
    - diwali card
    - diwali decoration / diwali decor / diwali backdrop
    - {kind: diwali tealight holder / lotus tealight holder / brass tealight holder / diwali candle holder / diya holder, not: [halloween, christmas]}
    - {kind: brass incense holder / agarbatti stand / agarbatti holder / lotus incense holder, not: [backflow, skull, dragon, church, orthodox, buddha]}
    - {kind: brass oil lamp, not: [kerosene, hurricane, nautical, aladdin, genie, chimney, miner]}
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
    - medjool date / pitted date / dried date
    - ramadan calendar
    - ramadan light / eid light
    - eid balloon
    - eid envelope / eid card
    - tasbih / misbaha / muslim prayer bead
    - quran stand
    - ramadan tray / eid plate
    - eid gift bag / eid favor box
    - ramadan table runner
    - bakhoor burner
    - ramadan decoration / eid decoration / ramadan decor / eid decor
    - moroccan lantern
    - islamic wall art
    - eid napkin
    - eid sticker / ramadan sticker
    - eid cake topper
    - turkish tea glass / arabic coffee cup
    - {kind: crescent moon lamp, not: [nursery, witch, gothic]}
- title: Lunar New Year @ Welcome Good Fortune
  context: spring festival decorations and red envelopes
  departments: [party, home, kitchen, office]
  season: winter
  kinds:
    - {kind: chinese red envelope / lunar red envelope / hong bao / lucky money envelope / red packet, not: [wedding]}
    - {kind: red chinese lantern / year chinese lantern / spring festival lantern, not: [sky, seeds, christmas, halloween]}
    - spring couplet / chinese couplet
    - {kind: spring festival decoration / chinese year decoration / lunar year decoration, not: [easter]}
    - {kind: chinese knot, not: [button, cord, thread, bracelet]}
    - lunar year banner / chinese year banner
    - chinese year sticker
    - {kind: chinese dragon decoration / dragon garland, not: [aquarium, car]}
    - chinese zodiac figurine
    - chinese candy tray / chinese candy box
    - dumpling maker / dumpling press
    - lunar year card / chinese year card
    - lion dance puppet
    - chinese year plate
    - chinese year balloon
    - chinese year napkin
    - feng shui coin
    - {kind: lucky cat, not: [keychain, necklace, bracelet, shirt]}
    - {kind: chinese tea set, not: [travel, wedding]}
    - bamboo steamer
    - artificial plum blossom
- title: Day of the Dead @ Remember With Color
  context: dia de los muertos altar decorations
  departments: [party, home, clothing, crafts]
  season: autumn
  kinds:
    - {kind: papel picado, not: [wedding, birthday, christmas, cinco]}
    - sugar skull decoration / sugar skull figurine / muertos decoration / day dead decoration / sugar skull statue
    - {kind: marigold garland, not: [toran]}
    - artificial marigold
    - catrina figurine / catrina statue
    - {kind: prayer candle, not: [celebrity, funny, parody, shabbat, money]}
    - {kind: sugar skull mask, not: [gaiter, motorcycle]}
    - catrina headband / catrina flower crown
    - {kind: sugar skull tattoo, not: [sleeve]}
    - serape table runner / mexican table runner
    - sugar skull mold
    - catrina costume / day dead costume
    - muertos banner / day dead banner
    - copal incense
    - {kind: sugar skull plate, not: [license, switch]}
    - sugar skull napkin
    - sugar skull balloon
    - sugar skull tablecloth
    - {kind: sugar skull sticker, not: [car, bumper, laptop, truck]}
    - mexican paper flower
    - sugar skull candle holder
- title: New Year's Eve @ Count Down to Midnight
  context: new year's eve party decorations and toasts
  departments: [party, kitchen, home, toys]
  season: winter
  not: [chinese, lunar]
  kinds:
    - new year banner
    - new year hat
    - {kind: champagne flute / champagne glass / champagne coupe, not: [wedding, bride, bridesmaid, mr, anniversary, birthday]}
    - {kind: noisemaker / party horn / noise maker / party blower, not: [sleep, white, sporting, football, stadium, cowbell, purim, dinosaur, air horn]}
    - {kind: confetti popper / party popper / confetti cannon, not: [gender, graduation, patriotic]}
    - new year balloon
    - new year glasses
    - new year headband / new year tiara
    - {kind: foil fringe curtain / foil curtain / tinsel curtain, not: [halloween, gender, pink, green, rainbow, patriotic, mermaid]}
    - {kind: disco ball / mirror ball, not: [earring, necklace, keychain, planter, car, cake]}
    - {kind: champagne bucket / ice bucket, not: [liner, fishing, refrigerator, replacement, hotel]}
    - new year prop
    - new year napkin
    - new year plate
    - new year backdrop
    - new year tablecloth
    - new year cake topper
    - new year cup
    - {kind: gold confetti, not: [graduation, baby, bride, 30th, 40th, 50th, 60th, anniversary, retirement]}
    - {kind: glow stick, not: [emergency, survival, military, fishing, halloween, tactical]}
    - cocktail shaker
    - champagne stopper
    - new year bead necklace / new year necklace
- title: Valentine's Day @ Say It With Heart
  context: valentine's gifts and romantic decorations
  departments: [party, home, jewelry, grocery]
  season: winter
  kinds:
    - valentine card
    - {kind: valentine chocolate / chocolate truffle / heart chocolate, not: [christmas, easter, halloween]}
    - {kind: preserved rose / rose bouquet / eternal rose / forever rose, not: [bridal, bridesmaid, cemetery, funeral, mom, grandma]}
    - {kind: heart necklace / heart pendant, not: [urn, cremation, memorial, mom, sister, daughter, friend, grandma, granddaughter, niece, aunt, nurse, teacher, sacred, medical]}
    - {kind: heart balloon / valentine balloon, not: [memorial, funeral]}
    - {kind: rose petal, not: [tea, jam, powder, soap, witch hazel, culinary]}
    - valentine teddy bear / rose bear
    - heart garland / valentine banner
    - {kind: heart earring, not: [sacred, blank, making]}
    - {kind: heart bracelet, not: [rate, medical, memorial, mom, sister, daughter, granddaughter, friend]}
    - valentine candle / heart candle
    - valentine candy
    - valentine gift bag
    - love coupon
    - {kind: heart locket, not: [urn, cremation, ashes, memorial, daughter, granddaughter, grandma]}
    - {kind: heart ring, not: [urn, cremation, memorial, daughter, napkin, key, nose, belly, binder]}
    - valentine mug
    - valentine sticker
    - valentine table runner / valentine tablecloth
    - {kind: heart pillow / valentine pillow cover, not: [surgery, memorial, mastectomy, cardiac]}
    - {kind: valentine wreath / heart wreath, not: [frame, form, memorial, sympathy]}
    - couple bracelet
    - valentine plate
    - heart string light
- title: St. Patrick's Day @ Wear the Green
  context: st patrick's day shamrock party wear and decorations
  departments: [party, clothing, home, toys]
  season: spring
  kinds:
    - leprechaun hat / st patrick hat
    - shamrock necklace / shamrock bead / st patrick necklace
    - shamrock shirt / st patrick shirt
    - shamrock garland / shamrock banner / st patrick banner
    - shamrock headband / st patrick headband
    - shamrock sock / st patrick sock
    - {kind: irish flag, not: [patch, decal]}
    - shamrock glasses
    - shamrock tattoo / shamrock sticker
    - leprechaun costume
    - shamrock balloon
    - shamrock napkin
    - shamrock light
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
  kinds:
    - {kind: american flag / usa flag, not: [patch, thin, decal, sticker, magnet, tactical, military, trump, case, pin]}
    - patriotic bunting / pleated fan flag
    - patriotic banner / patriotic garland / 4th july banner
    - patriotic tablecloth / 4th july tablecloth
    - {kind: patriotic plate, not: [license, switch, carrier]}
    - patriotic napkin
    - patriotic balloon
    - patriotic wreath
    - {kind: patriotic shirt / american flag shirt / 4th july shirt, not: [trump, gun, skull, biden, amendment]}
    - {kind: patriotic light, not: [christmas, tail]}
    - patriotic headband
    - patriotic pinwheel
    - {kind: patriotic hat / american flag hat, not: [trump, hard, beanie, welding, thin]}
    - patriotic windsock
    - patriotic garden flag
    - patriotic table runner
    - patriotic pillow cover
    - {kind: patriotic sign, not: [trump, biden, trespassing]}
    - patriotic sunglasses / american flag sunglasses
    - american flag short
    - {kind: house flag pole / american flag pole / porch flagpole, not: [boat, golf, atv, hitch, motorcycle, feather]}
    - patriotic bandana / american flag bandana
- title: Kids' Birthday Party @ Make a Wish
  context: children's birthday party decorations and favors
  departments: [party, toys, kitchen, home]
  age: child
  not: [wedding, bachelorette, 21st, 30th, 40th, 50th, 60th, 70th, 80th, bridal, retirement, graduation]
  kinds:
    - {kind: birthday balloon / number balloon / foil balloon / latex balloon, not: [baby shower, gender reveal, anniversary, engagement, valentine, halloween, christmas]}
    - birthday banner
    - {kind: birthday candle, not: [scented, soy, jar, funny]}
    - {kind: party hat, not: [new year, cowboy, fedora, sombrero, christmas, patrick]}
    - birthday cake topper
    - {kind: party favor / party favour, not: [baby shower, baptism, christmas, halloween, valentine, easter, hangover]}
    - pinata
    - {kind: birthday plate / party plate, not: [baby shower, christmas, halloween, thanksgiving, easter]}
    - {kind: goodie bag / party bag / favor bag / treat bag / goody bag, not: [baby shower, christmas, halloween, valentine, easter, training, clutch, evening]}
    - {kind: birthday tablecloth / party tablecloth / party table cover, not: [baby shower, christmas, halloween, thanksgiving, easter]}
    - birthday invitation
    - {kind: party blower / party blowout, not: [new year]}
    - crepe streamer / party streamer
    - {kind: birthday crown, not: [queen, women]}
    - {kind: birthday napkin / party napkin, not: [baby shower, christmas, halloween, thanksgiving, easter, funny]}
    - balloon pump
    - birthday backdrop
    - {kind: cupcake topper, not: [baby shower, gender reveal, christmas, halloween, engagement, baptism]}
    - {kind: birthday cup / party cup, not: [shot, beer, wine, cocktail, christmas, halloween, coffee]}
    - {kind: balloon arch / balloon garland, not: [gender reveal, halloween, christmas, valentine]}
    - birthday centerpiece
    - birthday party game
    - cupcake stand
    - {kind: hanging swirl, not: [baby shower, christmas, halloween, valentine, new year]}
    - birthday confetti
- title: Baby Shower @ Celebrate the Little One
  context: baby shower decorations games and favors
  departments: [party, home, baby, toys]
  kinds:
    - baby shower banner / baby shower garland / welcome baby banner
    - baby shower balloon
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
    - {kind: baby shower cup, not: [rinse, rinser, shampoo]}
    - baby shower sign
    - baby shower sticker
    - baby shower gift bag
    - baby shower photo prop
    - baby shower advice card
- title: The Wedding Reception @ Happily Ever After
  context: wedding reception decorations and table settings
  departments: [party, home, kitchen]
  kinds:
    - wedding guest book / wedding guestbook
    - wedding cake topper
    - wedding card box
    - {kind: table number, not: [restaurant]}
    - {kind: place card, not: [christmas, thanksgiving, halloween]}
    - wedding favor / wedding favour / wedding favor box
    - chair sash / chair bow
    - wedding centerpiece
    - wedding arch
    - toasting flute / wedding champagne flute
    - wedding cake server / wedding cake knife
    - {kind: wedding sign, not: [anniversary, shower]}
    - wedding table runner
    - wedding confetti
    - wedding chair cover / banquet chair cover
    - wedding backdrop
    - wedding tablecloth
    - wedding napkin
    - {kind: napkin ring, not: [christmas, halloween, easter, thanksgiving, pumpkin, patriotic, hanukkah, snowflake]}
    - place card holder
    - {kind: wedding balloon, not: [50th, bachelorette]}
    - wedding banner
    - {kind: organza bag, not: [fruit protection, christmas, halloween]}
    - {kind: votive holder / votive candle holder, not: [christmas, halloween, memorial, church, skull]}
    - {kind: charger plate, not: [christmas, halloween, wireless, dodge]}
    - {kind: rose petal, not: [tea, jam, powder, edible, bath, soap]}
- title: Bachelorette Weekend @ Cheers to the Bride
  context: bachelorette and hen party decorations and favors
  departments: [party, clothing, home, toys]
  age: adult
  not: [naughty, penis, dirty]
  kinds:
    - {kind: bride sash / bachelorette sash, not: [rhinestone belt, dress belt]}
    - bachelorette veil / hen party veil
    - bachelorette banner / hen party banner / bride banner
    - bride balloon / bachelorette balloon / diamond ring balloon
    - bachelorette cup / bride cup / bridesmaid tumbler
    - bachelorette game / hen party game
    - {kind: bride shirt / bridesmaid shirt / bachelorette shirt, not: [father, frankenstein, princess]}
    - bachelorette sunglasses / bride sunglasses
    - bachelorette tattoo
    - bachelorette headband / bachelorette tiara / bachelorette crown
    - bachelorette favor
    - bachelorette straw
    - bachelorette photo prop
    - {kind: bride hat, not: [fascinator, father]}
    - bachelorette napkin
    - bachelorette plate
    - bachelorette backdrop
    - bridesmaid robe / bride robe
    - bachelorette can cooler
    - hangover kit bag
    - bachelorette confetti
    - bachelorette hair tie
- title: Graduation Day @ Caps in the Air
  context: graduation regalia gifts and party decorations
  departments: [party, clothing, home, office]
  kinds:
    - {kind: graduation gown, not: [prom, evening, cocktail]}
    - {kind: graduation cap / mortarboard, not: [charm, mold, cutter]}
    - graduation stole / graduation sash
    - {kind: graduation tassel, not: [earring]}
    - diploma frame
    - graduation banner / grad banner / graduation garland
    - graduation balloon / grad balloon
    - graduation card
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
- title: Happy Retirement @ Here's to What's Next
  context: retirement party decorations and keepsakes
  departments: [party, home, kitchen, office]
  age: adult
  kinds:
    - retirement banner / retired banner
    - retirement card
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
    - retirement tiara / retired hat
    - retirement confetti
    - retirement invitation
- title: Backyard Luau @ Say Aloha
  context: hawaiian luau and tropical party decorations
  departments: [party, garden, clothing, toys]
  season: summer
  kinds:
    - {kind: lei / hawaiian garland, not: [graduation, money, needle]}
    - {kind: grass skirt / hula skirt, not: [bed]}
    - {kind: tiki torch, not: [replacement, wick]}
    - {kind: hawaiian shirt, not: [christmas, halloween]}
    - luau table skirt / grass table skirt
    - {kind: artificial palm leaf / artificial monstera leaf, not: [tree, potted, aquarium, terrarium]}
    - cocktail umbrella / drink umbrella
    - coconut cup / pineapple cup
    - luau banner / aloha banner / tropical banner / hawaiian banner
    - limbo game
    - {kind: inflatable palm tree, not: [christmas]}
    - hibiscus hair clip / plumeria hair clip
    - luau plate / tropical plate
    - flamingo balloon / luau balloon / pineapple balloon / tropical balloon
    - luau backdrop / tropical backdrop
    - luau napkin / tropical napkin
    - luau tablecloth / tropical tablecloth
    - hawaiian dress
    - inflatable drink holder
    - tiki cup / tiki mug
    - luau photo prop
    - pineapple sunglasses
    - luau straw / flamingo straw
- title: Wrapping the Presents @ Tied With a Bow
  context: gift wrap ribbons bags and tags
  departments: [party, crafts, office, home]
  kinds:
    - {kind: wrapping paper / gift wrap, not: [bouquet, florist, sandwich, deli, moving]}
    - gift bag
    - {kind: tissue paper, not: [toilet, facial, pom, flower, decoupage, archival, pattern tracing, bath, tassel]}
    - gift tag
    - curling ribbon / satin ribbon / gift ribbon / grosgrain ribbon / wired ribbon / organza ribbon
    - gift bow / pull bow
    - {kind: empty gift box / gift box with lid / kraft gift box / magnetic gift box / cardboard gift box, not: [set, candle, soap, mug, pen]}
    - {kind: gift wrap tape / transparent tape / invisible tape, not: [hair, wig, medical, waterproof, packing, eyelid, fashion, grip]}
    - wrapping paper cutter
    - {kind: greeting card, not: [sympathy, condolence, making]}
    - {kind: bakers twine / jute twine, not: [butcher, scratching, tomato]}
    - cellophane wrap
    - crinkle paper / shredded paper filler / paper shred
    - wrapping paper storage
    - gift card holder
    - {kind: kraft paper roll, not: [butcher, masking, flooring]}
    - gift label / gift sticker
    - washi tape
    - {kind: tape dispenser, not: [packing, gun, gummed, water activated, heat, lash, masking, label, automatic]}
    - {kind: craft scissors / all purpose scissors / multipurpose scissors / office scissors, not: [hair, kitchen, embroidery, fabric, nail, medical, garden, decorative edge, kids]}
    - organza bag
    - {kind: cellophane bag, not: [pretzel, cone]}
    - {kind: double sided tape, not: [carpet, mounting, heavy duty, foam, wig, body, fashion, nano, rug, woodworking, automotive]}
    - wine gift bag
