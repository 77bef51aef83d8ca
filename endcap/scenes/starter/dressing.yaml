# Model-written starter scenes: dressing for an occasion, with shoes and jewelry.
- title: Black Tie Evening @ Sharp After Dark
  context: men's formal evening wear
  departments: [clothing, jewelry]
  gender: male
  age: adult
  not: [costume]
  kinds:
    - {kind: tuxedo / dinner jacket / tux, not: [print, costume, dog]}
    - bow tie / bowtie
    - tuxedo shirt
    - {kind: cufflink / cuff link, not: [box, case]}
    - cummerbund
    - patent leather shoe / tuxedo shoe
    - pocket square
    - shirt stud / tuxedo stud
    - tuxedo vest / formal waistcoat / suit vest / dress vest
    - {kind: suspenders, not: [work, tool, ski]}
    - dress sock
    - dress watch
    - tuxedo pant / tuxedo trouser / dress pant
    - velvet loafer / dress loafer
    - dress shirt
    - oxford dress shoe / formal shoe
    - formal suit
    - {kind: lapel pin, not: [flag, enamel, funny]}
    - silk necktie
- title: Gala Night @ Make an Entrance
  context: women's evening gowns and formal jewelry
  departments: [clothing, jewelry]
  gender: female
  age: adult
  not: [costume]
  kinds:
    - evening gown / evening dress / formal gown / formal dress / ball gown
    - evening bag / evening clutch / clutch purse / evening purse
    - stiletto
    - chandelier earring / crystal drop earring / rhinestone earring / crystal earring
    - statement necklace / rhinestone necklace / crystal necklace
    - tennis bracelet
    - evening shawl / evening wrap / pashmina
    - opera glove / satin glove
    - cocktail ring
    - crystal brooch / rhinestone brooch
    - faux fur stole / faux fur shawl
    - strapless bra
    - shapewear
    - sequin dress
    - dress pump / evening shoe / evening sandal
    - pearl necklace
    - rhinestone bracelet / crystal bracelet
    - crystal hair comb / rhinestone hair clip
    - sheer pantyhose
    - cocktail dress
- title: Here Comes the Bride @ Dressed for I Do
  context: bridal wear and wedding day jewelry
  departments: [clothing, jewelry, beauty]
  gender: female
  age: adult
  not: [costume]
  kinds:
    - {kind: wedding dress / bridal gown, not: [guest, bridesmaid, mother, flower girl]}
    - bridal veil / wedding veil
    - bridal shoe / wedding heel / wedding shoe / bridal sandal
    - bridal tiara / wedding tiara / bridal crown
    - bridal hair comb / bridal hair vine / wedding hair comb / bridal headpiece / wedding headband
    - bridal earring / wedding earring
    - bridal necklace
    - wedding garter / bridal garter
    - bridal robe / bride robe
    - bridal sash belt / bridal belt / wedding belt
    - petticoat / crinoline
    - bridal glove
    - bridal clutch / wedding clutch
    - bridal bracelet
    - bridal jewelry set / wedding jewelry set
    - {kind: wedding band / wedding ring, not: [men, silicone]}
    - engagement ring
    - bridal shawl / wedding shawl
    - bride slipper
    - bridal hair pin / wedding hair pin
    - strapless bra
- title: Summer Wedding Guest @ Dressed to Celebrate
  context: women's occasion dresses shoes and jewelry
  departments: [clothing, jewelry]
  gender: female
  age: adult
  season: summer
  not: [costume]
  kinds:
    - wedding guest dress
    - cocktail dress
    - chiffon dress
    - heeled sandal / dress sandal / block heel sandal / strappy sandal
    - {kind: clutch / evening bag, not: [wallet]}
    - fascinator
    - pashmina / chiffon shawl / evening shawl
    - pearl earring
    - dressy jumpsuit / formal jumpsuit / elegant jumpsuit
    - bolero / shrug
    - pearl bracelet
    - wedge sandal
    - heel protector
    - pendant necklace
    - floral maxi dress / floral midi dress
    - lace dress
    - dress pump
    - {kind: drop earring, not: [halloween, christmas, skull]}
    - pearl necklace
    - pearl hair clip
    - strapless bra
- title: Suited for the Interview @ Look the Part
  context: men's business suits and dress shoes
  departments: [clothing, jewelry]
  gender: male
  age: adult
  not: [costume]
  kinds:
    - business suit / two piece suit / slim fit suit / 2 piece suit / 3 piece suit
    - dress shirt / oxford shirt
    - necktie / silk tie / neck tie / skinny tie
    - oxford shoe / dress shoe / derby shoe / brogue
    - dress pant / suit trouser / suit pant / slacks
    - blazer / suit jacket / sport coat
    - dress belt / leather belt
    - dress sock
    - tie clip / tie bar
    - briefcase
    - collar stay
    - overcoat / topcoat
    - dress watch
    - undershirt
    - suit vest / waistcoat
    - cufflink / cuff link
    - dress loafer / penny loafer
    - v neck sweater
    - leather messenger bag / leather laptop bag
    - shirt stay
- title: Dressed for the Office @ Polished Nine to Five
  context: women's workwear and office shoes
  departments: [clothing, jewelry]
  gender: female
  age: adult
  not: [costume]
  kinds:
    - blazer
    - blouse
    - pencil skirt
    - dress pant / office trouser / slacks / office pant / business pant
    - sheath dress / office dress / work dress / pencil dress / business dress
    - {kind: pump / court shoe, not: [platform, glitter, party]}
    - loafer
    - work tote / laptop tote
    - {kind: cardigan, not: [beach, kimono]}
    - ballet flat / pointed toe flat
    - {kind: stud earring, not: [skull, christmas, halloween]}
    - pantyhose / sheer tights
    - skinny belt
    - pant suit / pantsuit / skirt suit / business suit
    - {kind: button down shirt, not: [hawaiian, flannel, beach]}
    - midi skirt
    - turtleneck
    - trench coat
    - leather tote / satchel
    - dress watch
    - silk scarf
    - trouser sock
    - pearl necklace
- title: Date Night Look @ Dress to Be Remembered
  context: women's going out outfits and jewelry
  departments: [clothing, jewelry, beauty]
  gender: female
  age: adult
  not: [costume]
  kinds:
    - slip dress / satin dress
    - bodycon dress
    - wrap dress
    - high heel / strappy heel / stiletto / heeled sandal
    - hoop earring
    - layered necklace / choker
    - {kind: clutch / evening bag, not: [wallet]}
    - perfume / eau de parfum / eau de toilette
    - satin skirt
    - lace top / satin top
    - leather jacket / moto jacket
    - heeled ankle boot
    - bangle / cuff bracelet
    - lipstick
    - cocktail dress / party dress
    - mini skirt
    - off shoulder top
    - {kind: drop earring / dangle earring, not: [halloween, christmas]}
    - {kind: pendant necklace, not: [cross, urn, memorial]}
    - evening jumpsuit / dressy jumpsuit
    - sheer tights
    - lace bodysuit
- title: Prom Night @ Own the Dance Floor
  context: prom dresses suits and formal jewelry
  departments: [clothing, jewelry, party]
  not: [costume, baby, toddler]
  kinds:
    - prom dress / prom gown / homecoming dress / ball gown / evening gown
    - prom suit / prom tuxedo / tuxedo
    - wrist corsage / corsage
    - boutonniere
    - {kind: tiara, not: [birthday, toddler, bride]}
    - rhinestone heel / glitter heel / prom shoe
    - rhinestone earring / crystal earring
    - rhinestone clutch / glitter clutch
    - prom sash
    - {kind: bow tie / bowtie, not: [baby, dog, blouse]}
    - rhinestone bracelet
    - rhinestone hair clip
    - rhinestone choker
    - fashion tape
    - evening bag / evening clutch
    - rhinestone necklace / rhinestone jewelry set
    - dress shirt
    - cufflink
    - suit vest / tuxedo vest
    - patent dress shoe
- title: Easy Weekend Style @ Off Duty and Relaxed
  context: casual everyday clothing and sneakers
  departments: [clothing]
  age: adult
  not: [costume]
  kinds:
    - jean
    - {kind: t shirt / tee / tshirt, not: [compression, work, safety]}
    - hoodie / hooded sweatshirt
    - {kind: sneaker, not: [safety, steel]}
    - denim jacket / jean jacket
    - sweatshirt
    - jogger
    - baseball cap / baseball hat / dad hat / trucker hat
    - flannel shirt / plaid shirt
    - crossbody bag / crossbody purse
    - chino
    - henley
    - canvas tote
    - slip on shoe / casual shoe / canvas shoe
    - legging
    - polo shirt
    - casual short / cargo short / denim short
    - cardigan
    - tank top
    - casual dress
    - pullover sweater
    - casual pant / cargo pant
- title: Lazy Sunday at Home @ Stay in Your Pajamas
  context: loungewear pajamas and slippers
  departments: [clothing]
  age: adult
  not: [costume]
  kinds:
    - pajama / pyjama / pj set / sleepwear set
    - slipper / house shoe
    - {kind: robe / dressing gown / bathrobe, not: [costume, graduation, choir, wizard, bride, bridesmaid]}
    - lounge set / loungewear
    - sweatpants
    - fuzzy sock / slipper sock / cozy sock
    - nightgown / nightshirt / sleep shirt / nightdress / sleepshirt
    - lounge pant / sleep pant / pajama pant / pajama bottom
    - blanket hoodie / wearable blanket
    - sleep short / lounge short
    - bralette
    - oversized sweatshirt / sweatshirt
    - house dress / lounge dress / muumuu
    - jogger
    - hoodie
    - legging
    - camisole
    - boxer short
    - sleep mask
    - lounge cardigan
- title: Bundled Up for Winter @ Warm From Head to Toe
  context: winter coats knitwear and boots
  departments: [clothing]
  season: winter
  not: [costume]
  kinds:
    - winter coat / parka / winter jacket
    - puffer jacket / down jacket / puffer coat / down coat
    - beanie / winter hat / knit hat
    - winter scarf / wool scarf / knit scarf / cashmere scarf / blanket scarf
    - winter glove / knit glove / fleece glove / thermal glove
    - snow boot / winter boot
    - {kind: sweater / knit jumper, not: [christmas, sleeveless, summer]}
    - thermal underwear / long john / base layer / thermal top
    - wool sock / thermal sock / winter sock
    - earmuff
    - fleece lined legging
    - mitten
    - wool coat / pea coat / peacoat
    - neck warmer
    - fleece jacket / sherpa jacket
    - puffer vest / down vest
    - balaclava
    - trapper hat
    - turtleneck
    - leg warmer
    - snow pant
    - ear warmer headband
- title: Dressed for the Rain @ Let It Pour
  context: rainwear umbrellas and waterproof boots
  departments: [clothing, luggage, outdoors]
  not: [costume]
  kinds:
    - raincoat / rain jacket / rain coat / waterproof jacket
    - rain boot / wellington boot / wellies / rain shoe / rubber boot / rainboot
    - {kind: umbrella, not: [patio, beach, lace, paper, chair, market]}
    - rain poncho / waterproof poncho
    - rain pant / waterproof trouser / waterproof pant
    - rain hat / waterproof hat
    - trench coat
    - waterproof shoe cover / galoshes
    - waterproof sneaker
    - duck boot
    - waterproof backpack
    - rain suit
    - waterproof sock
    - windbreaker
    - waterproof boot
    - waterproof glove
    - backpack rain cover
    - rain bonnet
    - waterproof phone pouch
- title: Resort Getaway Style @ Dressed for the Sun
  context: summer resort wear sandals and hats
  departments: [clothing, jewelry]
  season: summer
  age: adult
  not: [costume]
  kinds:
    - sundress / summer maxi dress / beach dress / summer dress
    - linen shirt
    - linen pant / linen trouser
    - straw hat / panama hat / sun hat / beach hat
    - sunglasses
    - espadrille
    - kaftan / caftan
    - straw bag / straw tote / beach bag / beach tote
    - hawaiian shirt / aloha shirt
    - flat sandal
    - sarong
    - {kind: anklet / ankle bracelet, not: [sock]}
    - shell necklace
    - bermuda short / linen short
    - swimsuit / bathing suit / bikini set
    - swim trunk / board short
    - flip flop
    - swimsuit cover up / beach cover up
    - summer romper
    - maxi skirt
    - boat shoe
    - palazzo pant
- title: Music Festival Style @ Stand Out in the Crowd
  context: festival and boho outfits and jewelry
  departments: [clothing, jewelry, beauty]
  age: adult
  not: [costume]
  kinds:
    - crop top / tube top
    - denim short / jean short
    - fanny pack / bum bag / waist pack / belt bag
    - bucket hat
    - fringe jacket / fringe vest
    - mesh top
    - sequin jacket
    - face jewel / face gem
    - body glitter
    - combat boot
    - flower crown / floral crown
    - body chain
    - tie dye shirt / tie dye tee
    - heart sunglasses / round sunglasses
    - crochet top
    - {kind: bandana, not: [dog, bib]}
    - fishnet tights / fishnet stocking
    - boho kimono
    - boho dress
    - flare pant / bell bottom
    - temporary tattoo
    - choker
    - sequin top
    - feather earring
- title: Rodeo Night @ Boots Made for Dancing
  context: western wear boots and hats
  departments: [clothing, jewelry]
  not: [costume]
  age: adult
  kinds:
    - cowboy boot / western boot / cowgirl boot / roper boot
    - cowboy hat / cowgirl hat / western hat
    - western shirt / pearl snap shirt / cowboy shirt / rodeo shirt
    - bootcut jean / boot cut jean / flare jean
    - western belt / cowboy belt / concho belt
    - belt buckle
    - bolo tie
    - {kind: bandana, not: [dog, bib]}
    - fringe jacket
    - turquoise necklace / western necklace
    - western earring
    - denim skirt
    - western vest
    - hat band
    - plaid shirt
    - denim jacket / jean jacket
    - turquoise earring
    - turquoise bracelet
    - western purse / western handbag
    - western dress
    - denim shirt
    - boot strap / boot chain
- title: Roaring Twenties Night @ All That Jazz
  context: 1920s flapper and vintage party outfits
  departments: [clothing, jewelry, party]
  age: adult
  kinds:
    - flapper dress / 1920s dress / gatsby dress / flapper costume
    - flapper headband / 1920s headpiece / feather headband
    - long pearl necklace
    - feather boa
    - satin glove / opera glove
    - fedora
    - newsboy cap / flat cap / newsboy hat
    - {kind: suspenders, not: [work, tool, ski]}
    - pocket watch
    - t strap heel / t strap pump
    - art deco earring
    - wingtip shoe / wingtip oxford
    - beaded clutch / beaded evening bag
    - fishnet tights / fishnet stocking
    - feather fan
    - fur stole / fur shawl
    - suit vest / waistcoat
    - bow tie
    - cloche hat
    - 1920s shawl / sequin cape
    - pinstripe suit / gangster costume
    - flapper wig
