# Model-written starter scenes: holidays of many cultures, parties and life events.
- title: Decorating for Christmas @ Deck the Halls
  context: christmas trees ornaments and decorations
  departments: [home, party, garden, tools]
  season: winter
  kinds:
    - {kind: christmas tree, not: [cutter, mold]}
    - christmas ornament / bauble
    - christmas light
    - christmas stocking
    - christmas wreath
    - christmas garland
    - tree skirt / tree collar
    - tree topper
    - stocking holder / stocking hanger
    - nativity set / nativity scene
    - nutcracker figure / christmas nutcracker
    - tinsel
    - advent calendar
    - christmas tree stand
    - santa figurine
    - christmas village
- title: Halloween Night @ Tricks Treats and Frights
  context: halloween costumes decorations and treats
  departments: [party, home, clothing, toys]
  season: autumn
  kinds:
    - halloween costume
    - halloween decoration
    - halloween treat bag / halloween bucket
    - pumpkin carving kit
    - halloween spider web / fake cobweb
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
- title: Thanksgiving Gathering @ Give Thanks Together
  context: thanksgiving dinner table and harvest decor
  departments: [kitchen, home, party]
  season: autumn
  kinds:
    - roasting pan / turkey roaster
    - turkey baster / baster
    - gravy boat
    - turkey platter / serving platter
    - pie dish / pie pan
    - thanksgiving table runner / fall table runner
    - thanksgiving tablecloth
    - thanksgiving napkin
    - thanksgiving plate
    - meat thermometer
    - fall wreath / autumn wreath
    - thanksgiving centerpiece / cornucopia
    - brining bag
    - thanksgiving banner
    - potato masher
- title: Easter Egg Hunt @ Hop Into Spring
  context: easter baskets eggs and decorations
  departments: [party, toys, home, grocery]
  season: spring
  kinds:
    - easter basket
    - easter egg
    - easter grass
    - egg dye / egg decorating kit
    - bunny ear headband
    - plush bunny / stuffed bunny
    - chocolate bunny / easter chocolate
    - easter candy / jelly bean
    - easter wreath
    - easter banner / easter garland
    - easter sticker
    - bunny figurine
    - egg hunt sign
    - easter table runner
- title: Hanukkah Nights @ Eight Evenings of Light
  context: hanukkah menorahs candles and decorations
  departments: [home, party, kitchen, toys]
  season: winter
  kinds:
    - menorah / hanukkiah
    - hanukkah candle / chanukah candle
    - dreidel
    - hanukkah gelt
    - hanukkah banner / hanukkah garland
    - hanukkah plate
    - hanukkah napkin
    - hanukkah tablecloth / hanukkah table runner
    - hanukkah wrapping paper
    - hanukkah cookie cutter
    - menorah drip tray
    - hanukkah card
    - hanukkah gift bag
    - hanukkah decoration
- title: Passover Seder @ A Table Full of Story
  context: passover seder tableware and judaica
  departments: [home, kitchen, grocery, books]
  season: spring
  kinds:
    - seder plate
    - haggadah
    - matzah cover / matzo cover
    - kiddush cup
    - {kind: matzo / matzah, not: [print]}
    - matzah plate / matzah tray
    - afikoman bag
    - elijah cup
    - shabbat candlestick
    - passover tablecloth
    - passover napkin
    - washing cup
    - matzo ball mix
    - passover decoration
- title: Diwali Celebration @ Light Up the Home
  context: diwali lamps puja and festive decorations
  departments: [home, party, kitchen, grocery]
  season: autumn
  kinds:
    - diya
    - rangoli / rangoli stencil
    - toran
    - marigold garland
    - puja thali / pooja thali
    - {kind: tea light / tealight, not: [halloween, christmas]}
    - {kind: string light / fairy light, not: [halloween, christmas, easter]}
    - diwali banner
    - lakshmi idol / lakshmi statue
    - ganesha idol / ganesh statue
    - incense stick
    - urli bowl
    - diwali sweet / mithai
    - diwali card
    - diwali decoration
- title: Ramadan and Eid @ From Iftar to Feast
  context: ramadan and eid decorations and prayer
  departments: [home, party, grocery, kitchen]
  kinds:
    - ramadan lantern / eid lantern
    - eid banner / ramadan banner
    - prayer mat / muslim prayer rug
    - medjool date
    - ramadan calendar
    - ramadan light / eid light
    - eid balloon
    - eid envelope / eid card
    - tasbih / misbaha
    - quran stand
    - ramadan tray / eid plate
    - eid gift bag / eid favor box
    - ramadan table runner
    - bakhoor burner
    - ramadan decoration / eid decoration
- title: Lunar New Year @ Welcome Good Fortune
  context: spring festival decorations and red envelopes
  departments: [party, home, kitchen, office]
  season: winter
  kinds:
    - red envelope / hong bao
    - chinese lantern / red paper lantern
    - spring couplet / chinese couplet
    - spring festival decoration
    - chinese knot
    - lunar year banner
    - chinese year sticker
    - chinese dragon decoration / dragon garland
    - chinese zodiac figurine
    - chinese candy tray / chinese candy box
    - dumpling maker / dumpling press
    - lunar year card
    - lion dance puppet
    - chinese year plate
- title: Day of the Dead @ Remember With Color
  context: dia de los muertos altar decorations
  departments: [party, home, clothing, crafts]
  season: autumn
  kinds:
    - papel picado
    - sugar skull decoration / sugar skull figurine
    - marigold garland
    - artificial marigold
    - catrina figurine / catrina statue
    - prayer candle
    - sugar skull mask
    - catrina headband / catrina flower crown
    - sugar skull tattoo
    - serape table runner
    - sugar skull mold
    - catrina costume
    - muertos banner
    - copal incense
- title: New Year's Eve @ Count Down to Midnight
  context: new year's eve party decorations and toasts
  departments: [party, kitchen, home, toys]
  season: winter
  not: [chinese, lunar]
  kinds:
    - new year banner
    - new year hat
    - champagne flute
    - noisemaker / party horn
    - confetti popper / party popper
    - new year balloon
    - new year glasses
    - new year headband / new year tiara
    - foil fringe curtain
    - disco ball
    - champagne bucket
    - new year prop
    - new year napkin
    - new year plate
    - new year backdrop
- title: Valentine's Day @ Say It With Heart
  context: valentine's gifts and romantic decorations
  departments: [party, home, jewelry, grocery]
  season: winter
  kinds:
    - valentine card
    - valentine chocolate / chocolate truffle
    - preserved rose / rose bouquet
    - heart necklace / heart pendant
    - heart balloon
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
- title: St. Patrick's Day @ Wear the Green
  context: st patrick's day shamrock party wear and decorations
  departments: [party, clothing, home, toys]
  season: spring
  kinds:
    - leprechaun hat
    - shamrock necklace / shamrock bead
    - shamrock shirt / st patrick shirt
    - shamrock garland / shamrock banner
    - shamrock headband
    - shamrock sock
    - irish flag
    - shamrock glasses
    - shamrock tattoo / shamrock sticker
    - leprechaun costume
    - shamrock balloon
    - shamrock napkin
    - shamrock light
    - st patrick decoration
- title: Fourth of July @ Stars Stripes and Summer
  context: patriotic american flags and party decorations
  departments: [party, garden, home, clothing]
  season: summer
  kinds:
    - {kind: american flag, not: [patch, thin, decal]}
    - patriotic bunting / pleated fan flag
    - patriotic banner
    - patriotic tablecloth
    - patriotic plate
    - patriotic napkin
    - patriotic balloon
    - patriotic wreath
    - patriotic shirt / american flag shirt
    - patriotic light
    - patriotic headband
    - patriotic pinwheel
    - patriotic hat
    - patriotic windsock
- title: Kids' Birthday Party @ Make a Wish
  context: children's birthday party decorations and favors
  departments: [party, toys, kitchen, home]
  age: child
  not: [wedding, bachelorette, 21st, 30th, 40th, 50th, 60th, 70th, 80th]
  kinds:
    - birthday balloon / number balloon
    - birthday banner
    - birthday candle
    - party hat
    - birthday cake topper
    - party favor / party favour
    - pinata
    - birthday plate
    - goodie bag / party bag
    - birthday tablecloth
    - birthday invitation
    - party blower
    - crepe streamer
    - birthday crown
    - birthday napkin
    - balloon pump
- title: Baby Shower @ Celebrate the Little One
  context: baby shower decorations games and favors
  departments: [party, home, baby, toys]
  kinds:
    - baby shower banner
    - baby shower balloon
    - baby shower game
    - baby shower invitation
    - baby shower favor
    - mommy sash / baby shower sash
    - diaper cake
    - baby shower topper
    - baby shower guestbook
    - diaper raffle ticket
    - baby shower plate
    - baby shower backdrop
    - baby shower centerpiece
    - baby shower napkin
    - baby shower confetti
- title: The Wedding Reception @ Happily Ever After
  context: wedding reception decorations and table settings
  departments: [party, home, kitchen]
  kinds:
    - wedding guest book
    - wedding cake topper
    - wedding card box
    - table number
    - place card
    - wedding favor / wedding favour
    - chair sash
    - wedding centerpiece
    - wedding arch
    - toasting flute
    - wedding cake server
    - wedding sign
    - wedding table runner
    - wedding confetti
    - wedding chair cover
    - wedding backdrop
- title: Bachelorette Weekend @ Cheers to the Bride
  context: bachelorette and hen party decorations and favors
  departments: [party, clothing, home, toys]
  age: adult
  not: [naughty, penis, dirty]
  kinds:
    - bride sash
    - bachelorette veil / hen party veil
    - bachelorette banner / hen party banner
    - bride balloon
    - bachelorette cup
    - bachelorette game / hen party game
    - bride shirt / bridesmaid shirt
    - bachelorette sunglasses / bride sunglasses
    - bachelorette tattoo
    - bride headband
    - bachelorette favor
    - bachelorette straw
    - bachelorette photo prop
    - bride hat
- title: Graduation Day @ Caps in the Air
  context: graduation regalia gifts and party decorations
  departments: [party, clothing, home, office]
  kinds:
    - graduation gown
    - graduation cap
    - graduation stole / graduation sash
    - graduation tassel
    - diploma frame
    - graduation banner
    - graduation balloon
    - graduation card
    - honor cord
    - graduation cake topper
    - graduation yard sign
    - graduation guest book
    - graduation plate
    - graduation lei
    - graduation photo prop
- title: Happy Retirement @ Here's to What's Next
  context: retirement party decorations and keepsakes
  departments: [party, home, kitchen, office]
  age: adult
  kinds:
    - retirement banner
    - retirement card
    - retirement balloon
    - retirement sash / retired sash
    - retirement guest book
    - retirement mug / retirement tumbler
    - retirement cake topper
    - retirement plaque
    - retirement backdrop
    - retirement napkin
    - retirement plate
    - retirement blanket
    - retirement photo prop
    - retirement centerpiece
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
    - artificial palm leaf
    - cocktail umbrella / drink umbrella
    - coconut cup / pineapple cup
    - luau banner / aloha banner
    - limbo game
    - inflatable palm tree
    - hibiscus hair clip
    - luau plate
    - flamingo balloon
- title: Wrapping the Presents @ Tied With a Bow
  context: gift wrap ribbons bags and tags
  departments: [party, crafts, office, home]
  kinds:
    - wrapping paper / gift wrap
    - gift bag
    - {kind: tissue paper, not: [toilet, facial, pom, flower]}
    - gift tag
    - curling ribbon / satin ribbon
    - gift bow / pull bow
    - {kind: gift box, not: [set, candle, soap, mug, pen]}
    - gift wrap tape / transparent tape
    - wrapping paper cutter
    - greeting card
    - bakers twine
    - cellophane wrap
    - crinkle paper / shredded paper filler
    - wrapping paper storage
    - gift card holder
