# Model-written starter scenes: holidays of many cultures, parties and life events.
- title: Decorating for Christmas @ Deck the Halls
  context: christmas trees ornaments and decorations
  departments: [home, party, garden, tools]
  season: winter
  kinds:
    - {kind: christmas tree / xmas tree, not: [cutter, mold]}
    - christmas ornament / bauble / xmas ornament / holiday ornament
    - christmas light / xmas light / icicle light
    - christmas stocking
    - christmas wreath
    - christmas garland / pine garland
    - tree skirt / tree collar
    - tree topper
    - stocking holder / stocking hanger
    - nativity set / nativity scene
    - nutcracker figure / christmas nutcracker
    - tinsel
    - advent calendar
    - christmas tree stand
    - santa figurine / santa figure / christmas figurine
    - christmas village
    - christmas pillow cover / christmas pillow
    - christmas table runner / christmas tablecloth
    - christmas sign
    - christmas inflatable
    - snowman figurine / christmas gnome
    - christmas doormat / christmas door mat
    - christmas candle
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
    - halloween skeleton
    - halloween mask
    - witch hat
    - halloween light
    - halloween inflatable
    - halloween tombstone
    - fake blood
    - vampire fang
    - halloween candy bowl
    - jack o lantern
    - halloween banner / halloween garland
    - halloween balloon
    - halloween wig
    - halloween face paint / halloween makeup
    - halloween sticker / halloween window cling
    - halloween tablecloth / halloween table runner
    - halloween pillow cover
    - halloween wreath
    - halloween garden flag
- title: Thanksgiving Gathering @ Give Thanks Together
  context: thanksgiving dinner table and harvest decor
  departments: [kitchen, home, party]
  season: autumn
  kinds:
    - roasting pan / turkey roaster / roaster pan
    - turkey baster / baster
    - gravy boat / sauce boat
    - turkey platter / serving platter
    - pie dish / pie pan / pie plate
    - thanksgiving table runner / fall table runner
    - thanksgiving tablecloth / fall tablecloth
    - thanksgiving napkin
    - thanksgiving plate
    - meat thermometer
    - fall wreath / autumn wreath / thanksgiving wreath / harvest wreath
    - thanksgiving centerpiece / cornucopia
    - brining bag
    - thanksgiving banner
    - potato masher
    - carving knife / carving set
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
    - bunny ear headband / bunny headband
    - plush bunny / stuffed bunny / plush rabbit / bunny stuffed animal
    - chocolate bunny / easter chocolate
    - easter candy / jelly bean
    - easter wreath
    - easter banner / easter garland
    - easter sticker
    - bunny figurine / rabbit figurine / easter figurine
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
    - menorah / hanukkiah / chanukiah
    - hanukkah candle / chanukah candle / menorah candle
    - dreidel
    - hanukkah gelt / chocolate coin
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
    - washing cup
    - matzo ball mix
    - passover decoration / passover banner
    - shabbat candle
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
    - {kind: tea light / tealight, not: [halloween, christmas]}
    - {kind: string light / fairy light, not: [halloween, christmas, easter]}
    - diwali banner
    - lakshmi idol / lakshmi statue
    - ganesha idol / ganesh statue / ganesha statue / ganesh idol / ganesha figurine
    - incense stick
    - urli bowl
    - diwali sweet / mithai
    - diwali card
    - diwali decoration / diwali decor / diwali backdrop
    - {kind: tealight holder / tea light holder, not: [halloween, christmas]}
    - {kind: incense holder / incense burner, not: [backflow, skull, dragon]}
    - brass oil lamp
    - cotton wick
    - puja bell / pooja bell
    - diwali gift box
    - diwali balloon
- title: Ramadan and Eid @ From Iftar to Feast
  context: ramadan and eid decorations and prayer
  departments: [home, party, grocery, kitchen]
  kinds:
    - ramadan lantern / eid lantern
    - eid banner / ramadan banner
    - prayer mat / muslim prayer rug / prayer rug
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
    - crescent moon lamp
- title: Lunar New Year @ Welcome Good Fortune
  context: spring festival decorations and red envelopes
  departments: [party, home, kitchen, office]
  season: winter
  kinds:
    - red envelope / hong bao / lucky money envelope / red packet
    - chinese lantern / red paper lantern
    - spring couplet / chinese couplet
    - spring festival decoration / chinese year decoration / lunar year decoration
    - chinese knot
    - lunar year banner / chinese year banner
    - chinese year sticker
    - chinese dragon decoration / dragon garland
    - chinese zodiac figurine
    - chinese candy tray / chinese candy box
    - dumpling maker / dumpling press
    - lunar year card / chinese year card
    - lion dance puppet
    - chinese year plate
    - chinese year balloon
    - chinese year napkin
    - feng shui coin
    - lucky cat
    - chinese tea set
    - bamboo steamer
    - artificial plum blossom
- title: Day of the Dead @ Remember With Color
  context: dia de los muertos altar decorations
  departments: [party, home, clothing, crafts]
  season: autumn
  kinds:
    - papel picado
    - sugar skull decoration / sugar skull figurine / muertos decoration / day dead decoration / sugar skull statue
    - marigold garland
    - artificial marigold
    - catrina figurine / catrina statue
    - prayer candle
    - sugar skull mask
    - catrina headband / catrina flower crown
    - sugar skull tattoo
    - serape table runner / mexican table runner
    - sugar skull mold
    - catrina costume / day dead costume
    - muertos banner / day dead banner
    - copal incense
    - sugar skull plate
    - sugar skull napkin
    - sugar skull balloon
    - sugar skull tablecloth
    - sugar skull sticker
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
    - champagne flute / champagne glass / champagne coupe
    - {kind: noisemaker / party horn / noise maker / party blower, not: [sleep, white]}
    - {kind: confetti popper / party popper / confetti cannon, not: [gender]}
    - new year balloon
    - new year glasses
    - new year headband / new year tiara
    - foil fringe curtain / foil curtain / tinsel curtain
    - disco ball / mirror ball
    - champagne bucket / ice bucket
    - new year prop
    - new year napkin
    - new year plate
    - new year backdrop
    - new year tablecloth
    - new year cake topper
    - new year cup
    - gold confetti
    - glow stick
    - cocktail shaker
    - champagne stopper
    - party bead necklace
- title: Valentine's Day @ Say It With Heart
  context: valentine's gifts and romantic decorations
  departments: [party, home, jewelry, grocery]
  season: winter
  kinds:
    - valentine card
    - valentine chocolate / chocolate truffle / heart chocolate
    - preserved rose / rose bouquet / eternal rose / forever rose
    - {kind: heart necklace / heart pendant, not: [urn, cremation, memorial, mom, sister, daughter, friend]}
    - heart balloon / valentine balloon
    - {kind: rose petal, not: [tea, jam, powder]}
    - valentine teddy bear / rose bear
    - heart garland / valentine banner
    - heart earring
    - heart bracelet
    - valentine candle / heart candle
    - valentine candy
    - valentine gift bag
    - love coupon
    - heart locket
    - heart ring
    - valentine mug
    - valentine sticker
    - valentine table runner / valentine tablecloth
    - heart pillow / valentine pillow cover
    - valentine wreath / heart wreath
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
    - irish flag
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
    - green bow tie
    - st patrick pillow cover
    - st patrick gnome
- title: Fourth of July @ Stars Stripes and Summer
  context: patriotic american flags and party decorations
  departments: [party, garden, home, clothing]
  season: summer
  kinds:
    - {kind: american flag / usa flag, not: [patch, thin, decal]}
    - patriotic bunting / pleated fan flag
    - patriotic banner / patriotic garland / 4th july banner
    - patriotic tablecloth / 4th july tablecloth
    - patriotic plate
    - patriotic napkin
    - patriotic balloon
    - patriotic wreath
    - patriotic shirt / american flag shirt / 4th july shirt
    - patriotic light
    - patriotic headband
    - patriotic pinwheel
    - patriotic hat / american flag hat
    - patriotic windsock
    - patriotic garden flag
    - patriotic table runner
    - patriotic pillow cover
    - patriotic sign
    - patriotic sunglasses / american flag sunglasses
    - american flag short
    - flag pole / flagpole
    - patriotic bandana / american flag bandana
- title: Kids' Birthday Party @ Make a Wish
  context: children's birthday party decorations and favors
  departments: [party, toys, kitchen, home]
  age: child
  not: [wedding, bachelorette, 21st, 30th, 40th, 50th, 60th, 70th, 80th, bridal, retirement, graduation]
  kinds:
    - birthday balloon / number balloon / foil balloon / latex balloon
    - birthday banner
    - birthday candle
    - party hat
    - birthday cake topper
    - party favor / party favour
    - pinata
    - birthday plate / party plate
    - goodie bag / party bag / favor bag / treat bag / goody bag
    - birthday tablecloth / party tablecloth / party table cover
    - birthday invitation
    - party blower / party blowout
    - crepe streamer / party streamer
    - birthday crown
    - birthday napkin / party napkin
    - balloon pump
    - birthday backdrop
    - cupcake topper
    - birthday cup / party cup
    - balloon arch / balloon garland
    - birthday centerpiece
    - birthday party game
    - cupcake stand
    - hanging swirl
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
    - baby shower cup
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
    - table number
    - place card
    - wedding favor / wedding favour / wedding favor box
    - chair sash / chair bow
    - wedding centerpiece
    - wedding arch
    - toasting flute / wedding champagne flute
    - wedding cake server / wedding cake knife
    - wedding sign
    - wedding table runner
    - wedding confetti
    - wedding chair cover / banquet chair cover
    - wedding backdrop
    - wedding tablecloth
    - wedding napkin
    - {kind: napkin ring, not: [christmas, halloween, easter]}
    - place card holder
    - wedding balloon
    - wedding banner
    - organza bag
    - votive holder / votive candle holder
    - charger plate
    - rose petal
- title: Bachelorette Weekend @ Cheers to the Bride
  context: bachelorette and hen party decorations and favors
  departments: [party, clothing, home, toys]
  age: adult
  not: [naughty, penis, dirty]
  kinds:
    - bride sash / bachelorette sash
    - bachelorette veil / hen party veil
    - bachelorette banner / hen party banner / bride banner
    - bride balloon / bachelorette balloon / diamond ring balloon
    - bachelorette cup / bride cup / bridesmaid tumbler
    - bachelorette game / hen party game
    - bride shirt / bridesmaid shirt / bachelorette shirt
    - bachelorette sunglasses / bride sunglasses
    - bachelorette tattoo
    - bride headband / bride tiara
    - bachelorette favor
    - bachelorette straw
    - bachelorette photo prop
    - bride hat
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
    - graduation gown
    - graduation cap / mortarboard
    - graduation stole / graduation sash
    - graduation tassel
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
    - retirement plate
    - retirement blanket
    - retirement photo prop
    - retirement centerpiece
    - retirement tablecloth
    - retirement sign / retirement poster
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
    - {kind: lei / hawaiian garland, not: [graduation]}
    - grass skirt / hula skirt
    - tiki torch
    - hawaiian shirt
    - luau table skirt / grass table skirt
    - artificial palm leaf / artificial monstera leaf
    - cocktail umbrella / drink umbrella
    - coconut cup / pineapple cup
    - luau banner / aloha banner / tropical banner / hawaiian banner
    - limbo game
    - inflatable palm tree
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
    - wrapping paper / gift wrap
    - gift bag
    - {kind: tissue paper, not: [toilet, facial, pom, flower]}
    - gift tag
    - curling ribbon / satin ribbon / gift ribbon / grosgrain ribbon / wired ribbon / organza ribbon
    - gift bow / pull bow
    - {kind: gift box, not: [set, candle, soap, mug, pen]}
    - gift wrap tape / transparent tape / invisible tape
    - wrapping paper cutter
    - greeting card
    - bakers twine / jute twine
    - cellophane wrap
    - crinkle paper / shredded paper filler / paper shred
    - wrapping paper storage
    - gift card holder
    - kraft paper roll
    - gift label / gift sticker
    - washi tape
    - {kind: tape dispenser, not: [packing, gun]}
    - {kind: scissors, not: [hair, kitchen, embroidery, fabric, nail]}
    - organza bag
    - cellophane bag
    - {kind: double sided tape, not: [carpet, mounting]}
    - wine gift bag
