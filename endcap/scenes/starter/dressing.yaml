# Model-written starter scenes: dressing for an occasion, with shoes and jewelry.
- title: Black Tie Evening @ Sharp After Dark
  context: men's formal evening wear
  departments: [clothing, jewelry]
  gender: male
  age: adult
  kinds:
    - {kind: tuxedo / dinner jacket, not: [print, costume, dog]}
    - bow tie / bowtie
    - tuxedo shirt
    - cufflink / cuff link
    - cummerbund
    - patent leather shoe / tuxedo shoe
    - pocket square
    - shirt stud / tuxedo stud
    - tuxedo vest / formal waistcoat
    - {kind: suspenders, not: [work, tool, ski]}
    - dress sock
    - dress watch
    - tuxedo pant / tuxedo trouser
    - velvet loafer
- title: Gala Night @ Make an Entrance
  context: women's evening gowns and formal jewelry
  departments: [clothing, jewelry]
  gender: female
  age: adult
  kinds:
    - evening gown / evening dress / formal gown
    - evening bag / evening clutch
    - stiletto
    - chandelier earring / crystal drop earring
    - statement necklace / rhinestone necklace
    - tennis bracelet
    - evening shawl / evening wrap
    - opera glove / satin glove
    - cocktail ring
    - crystal brooch
    - faux fur stole / faux fur shawl
    - strapless bra
    - shapewear
- title: Here Comes the Bride @ Dressed for I Do
  context: bridal wear and wedding day jewelry
  departments: [clothing, jewelry, beauty]
  gender: female
  age: adult
  kinds:
    - {kind: wedding dress / bridal gown, not: [guest, bridesmaid, mother, flower girl]}
    - bridal veil / wedding veil
    - bridal shoe / wedding heel
    - bridal tiara / wedding tiara
    - bridal hair comb / bridal hair vine
    - bridal earring
    - bridal necklace
    - wedding garter / bridal garter
    - bridal robe / bride robe
    - bridal sash belt
    - petticoat / crinoline
    - bridal glove
    - bridal clutch
    - bridal bracelet
- title: Summer Wedding Guest @ Dressed to Celebrate
  context: women's occasion dresses shoes and jewelry
  departments: [clothing, jewelry]
  gender: female
  age: adult
  season: summer
  kinds:
    - wedding guest dress
    - cocktail dress
    - chiffon dress
    - heeled sandal / dress sandal
    - {kind: clutch, not: [wallet]}
    - fascinator
    - pashmina / chiffon shawl
    - pearl earring
    - dressy jumpsuit
    - bolero / shrug
    - pearl bracelet
    - wedge sandal
    - heel protector
    - pendant necklace
- title: Suited for the Interview @ Look the Part
  context: men's business suits and dress shoes
  departments: [clothing, jewelry]
  gender: male
  age: adult
  kinds:
    - business suit / two piece suit / slim fit suit
    - dress shirt
    - necktie / silk tie
    - oxford shoe / dress shoe
    - dress pant / suit trouser
    - blazer / suit jacket
    - dress belt
    - dress sock
    - tie clip / tie bar
    - briefcase
    - collar stay
    - overcoat
    - dress watch
    - undershirt
- title: Dressed for the Office @ Polished Nine to Five
  context: women's workwear and office shoes
  departments: [clothing, jewelry]
  gender: female
  age: adult
  kinds:
    - blazer
    - blouse
    - pencil skirt
    - dress pant / office trouser
    - sheath dress / office dress
    - {kind: pump / court shoe, not: [platform, glitter, party]}
    - loafer
    - work tote / laptop tote
    - {kind: cardigan, not: [beach, kimono]}
    - ballet flat
    - {kind: stud earring, not: [skull, christmas, halloween]}
    - pantyhose / sheer tights
    - skinny belt
    - pant suit
- title: Date Night Look @ Dress to Be Remembered
  context: women's going out outfits and jewelry
  departments: [clothing, jewelry, beauty]
  gender: female
  age: adult
  kinds:
    - slip dress / satin dress
    - bodycon dress
    - wrap dress
    - high heel / strappy heel
    - hoop earring
    - layered necklace
    - {kind: clutch, not: [wallet]}
    - perfume / eau de parfum
    - satin skirt
    - lace top / satin top
    - leather jacket
    - heeled ankle boot
    - bangle
    - lipstick
- title: Prom Night @ Own the Dance Floor
  context: prom dresses suits and formal jewelry
  departments: [clothing, jewelry, party]
  kinds:
    - prom dress / prom gown
    - prom suit / prom tuxedo
    - wrist corsage
    - boutonniere
    - {kind: tiara, not: [birthday, toddler, bride]}
    - rhinestone heel / glitter heel
    - rhinestone earring
    - rhinestone clutch / glitter clutch
    - prom sash
    - {kind: bow tie, not: [baby, dog, blouse]}
    - rhinestone bracelet
    - rhinestone hair clip
    - rhinestone choker
    - fashion tape
- title: Easy Weekend Style @ Off Duty and Relaxed
  context: casual everyday clothing and sneakers
  departments: [clothing]
  age: adult
  kinds:
    - jean
    - {kind: t shirt / tee, not: [compression, work, safety]}
    - hoodie
    - {kind: sneaker, not: [safety, steel]}
    - denim jacket / jean jacket
    - sweatshirt
    - jogger
    - baseball cap
    - flannel shirt
    - crossbody bag
    - chino
    - henley
    - canvas tote
    - slip on shoe
- title: Lazy Sunday at Home @ Stay in Your Pajamas
  context: loungewear pajamas and slippers
  departments: [clothing]
  age: adult
  kinds:
    - pajama / pyjama
    - slipper
    - {kind: robe / dressing gown, not: [costume, graduation, choir, wizard, bride, bridesmaid]}
    - lounge set / loungewear
    - sweatpants
    - fuzzy sock / slipper sock
    - nightgown / nightshirt
    - lounge pant
    - blanket hoodie / wearable blanket
    - sleep short / lounge short
    - bralette
    - oversized sweatshirt
    - house dress
- title: Bundled Up for Winter @ Warm From Head to Toe
  context: winter coats knitwear and boots
  departments: [clothing]
  season: winter
  kinds:
    - winter coat / parka
    - puffer jacket / down jacket
    - beanie
    - winter scarf / wool scarf / knit scarf
    - winter glove
    - snow boot / winter boot
    - {kind: sweater / knit jumper, not: [christmas, sleeveless, summer]}
    - thermal underwear / long john
    - wool sock
    - earmuff
    - fleece lined legging
    - mitten
    - wool coat
    - neck warmer
- title: Dressed for the Rain @ Let It Pour
  context: rainwear umbrellas and waterproof boots
  departments: [clothing, luggage, outdoors]
  kinds:
    - raincoat / rain jacket
    - rain boot / wellington boot / wellies
    - {kind: umbrella, not: [patio, beach, lace, paper, chair, market]}
    - rain poncho
    - rain pant / waterproof trouser
    - rain hat
    - trench coat
    - waterproof shoe cover / galoshes
    - waterproof sneaker
    - duck boot
    - waterproof backpack
    - rain suit
    - waterproof sock
- title: Resort Getaway Style @ Dressed for the Sun
  context: summer resort wear sandals and hats
  departments: [clothing, jewelry]
  season: summer
  age: adult
  kinds:
    - sundress / summer maxi dress
    - linen shirt
    - linen pant / linen trouser
    - straw hat / panama hat
    - sunglasses
    - espadrille
    - kaftan / caftan
    - straw bag / straw tote
    - hawaiian shirt
    - flat sandal
    - sarong
    - anklet
    - shell necklace
    - bermuda short
- title: Music Festival Style @ Stand Out in the Crowd
  context: festival and boho outfits and jewelry
  departments: [clothing, jewelry, beauty]
  age: adult
  kinds:
    - crop top
    - denim short
    - fanny pack / bum bag
    - bucket hat
    - fringe jacket / fringe vest
    - mesh top
    - sequin jacket
    - face jewel / face gem
    - body glitter
    - combat boot
    - flower crown
    - body chain
    - tie dye shirt
    - heart sunglasses
    - crochet top
- title: Rodeo Night @ Boots Made for Dancing
  context: western wear boots and hats
  departments: [clothing, jewelry]
  kinds:
    - cowboy boot / western boot / cowgirl boot
    - cowboy hat / cowgirl hat
    - western shirt / pearl snap shirt
    - bootcut jean
    - western belt
    - belt buckle
    - bolo tie
    - {kind: bandana, not: [dog, bib]}
    - fringe jacket
    - turquoise necklace
    - western earring
    - denim skirt
    - western vest
    - hat band
- title: Roaring Twenties Night @ All That Jazz
  context: 1920s flapper and vintage party outfits
  departments: [clothing, jewelry, party]
  age: adult
  kinds:
    - flapper dress / 1920s dress
    - flapper headband / 1920s headpiece
    - long pearl necklace
    - feather boa
    - satin glove
    - fedora
    - newsboy cap
    - {kind: suspenders, not: [work, tool, ski]}
    - pocket watch
    - t strap heel / t strap pump
    - art deco earring
    - wingtip shoe
    - beaded clutch
    - fishnet tights
    - feather fan
