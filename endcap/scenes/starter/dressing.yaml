# Model-written starter scenes: dressing for an occasion, with shoes and jewelry.
- title: Black Tie Evening @ Sharp After Dark
  context: men's formal evening wear
  departments: [clothing, jewelry]
  gender: male
  age: adult
  not: [costume]
  kinds:
    - {kind: tuxedo / dinner jacket / tux, not: [print, costume, dog, t shirt, tee, apron, thong, hoodie, cat]}
    - {kind: bow tie / bowtie, not: [christmas, halloween, novelty, led, wooden, sequin, funny, clown, flag, rainbow]}
    - {kind: tuxedo shirt, not: [t shirt, tee, funny, printed, graphic]}
    - {kind: cufflink / cuff link, not: [box, case, novelty, funny, superhero, football, skull, star wars, marvel, baseball]}
    - cummerbund
    - patent leather shoe / tuxedo shoe
    - pocket square
    - shirt stud / tuxedo stud
    - {kind: tuxedo vest / formal waistcoat / suit vest / dress vest, not: [tweed, plaid, western, steampunk, herringbone, linen]}
    - {kind: suspenders, not: [work, tool, ski, tactical, duty, novelty, christmas, led, rainbow, hunting, logger, camo, sock]}
    - {kind: dress sock, not: [funny, novelty, crazy, colorful, funky, fun, christmas]}
    - {kind: dress watch, not: [digital, sport, smart, diver]}
    - {kind: tuxedo pant / tuxedo trouser / dress pant, not: [golf, plaid, cargo, chino, khaki, linen, jogger]}
    - {kind: velvet loafer / dress loafer, not: [driving, boat, canvas]}
    - {kind: dress shirt, not: [short sleeve, plaid, floral, hawaiian, denim, flannel, linen, paisley, checked]}
    - {kind: oxford dress shoe / formal shoe, not: [sneaker, mesh]}
    - {kind: formal suit, not: [linen, seersucker, tweed, plaid]}
    - {kind: flower lapel pin / lapel boutonniere, not: [flag, enamel, funny]}
- title: Gala Night @ Make an Entrance
  context: women's evening gowns and formal jewelry
  departments: [clothing, jewelry]
  gender: female
  age: adult
  not: [costume]
  kinds:
    - {kind: evening gown / evening dress / formal gown / formal dress / ball gown, not: [quinceanera, maternity]}
    - evening bag / evening clutch / clutch purse / evening purse
    - {kind: stiletto, not: [boot, bootie, nail, knife, pole]}
    - {kind: chandelier earring / crystal drop earring / rhinestone earring / crystal earring, not: [healing, chakra, halloween, christmas, cartilage, raw]}
    - {kind: statement necklace / rhinestone necklace / crystal necklace, not: [healing, chakra, quartz, boho, tribal, wooden, halloween, christmas, cross]}
    - {kind: tennis bracelet, not: [racket, racquet, player, team]}
    - evening shawl / evening wrap / pashmina
    - opera glove / satin glove
    - cocktail ring
    - {kind: crystal brooch / rhinestone brooch, not: [christmas, halloween, flag]}
    - faux fur stole / faux fur shawl
    - strapless bra
    - {kind: shapewear, not: [surgery, postpartum, workout, sweat, sauna, arm]}
    - {kind: sequin dress, not: [mini, t shirt, shirt dress, club]}
    - dress pump / evening shoe / evening sandal
    - pearl necklace
    - {kind: rhinestone bracelet / crystal bracelet, not: [healing, chakra, quartz, reiki, medical]}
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
    - {kind: wedding dress / bridal gown, not: [guest, bridesmaid, mother, flower girl, cocktail, party dress, groom]}
    - {kind: bridal veil / wedding veil, not: [bachelorette, hen]}
    - {kind: bridal shoe / wedding heel / wedding shoe / bridal sandal, not: [guest, mother, groom]}
    - {kind: bridal tiara / wedding tiara / bridal crown, not: [bachelorette, birthday, hen]}
    - bridal hair comb / bridal hair vine / wedding hair comb / bridal headpiece / wedding headband
    - bridal earring / wedding earring
    - bridal necklace
    - wedding garter / bridal garter
    - {kind: bridal robe / bride robe, not: [mother, maid of honor]}
    - {kind: bridal sash belt / bridal belt / wedding belt, not: [bachelorette, shower, maternity, groom]}
    - {kind: petticoat / crinoline, not: [rockabilly, lolita, tutu, saree, sari, square dance, cosplay]}
    - bridal glove
    - bridal clutch / wedding clutch
    - bridal bracelet
    - bridal jewelry set / wedding jewelry set
    - {kind: wedding band / wedding ring, not: [men, silicone]}
    - {kind: engagement ring, not: [silicone, box, holder]}
    - bridal shawl / wedding shawl
    - {kind: bride slipper, not: [mother, squad, tribe]}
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
    - {kind: wedding guest dress, not: [velvet, winter, sweater, fall]}
    - {kind: cocktail dress, not: [velvet, sweater, winter, clubwear, christmas]}
    - {kind: chiffon dress, not: [cover up, bridal gown]}
    - {kind: heeled sandal / dress sandal / block heel sandal / strappy sandal, not: [pole, stripper, bridal]}
    - {kind: clutch / evening bag, not: [wallet, diaper, makeup, cosmetic, bride]}
    - fascinator
    - pashmina / chiffon shawl / evening shawl
    - pearl earring
    - dressy jumpsuit / formal jumpsuit / elegant jumpsuit
    - {kind: bolero / shrug, not: [fur, wool, workout, yoga, athletic, fleece, sweater, gothic]}
    - pearl bracelet
    - {kind: wedge sandal, not: [flip flop, sport, orthopedic, walking, athletic, thong]}
    - {kind: high heel protector / heel stopper, not: [blister, cracked]}
    - {kind: crystal pendant necklace / pearl pendant necklace / solitaire pendant necklace, not: [healing, chakra, urn, cross, skull]}
    - floral maxi dress / floral midi dress
    - {kind: lace dress, not: [lace up, bridal, gothic, lingerie, babydoll, cover up, sweater]}
    - dress pump
    - {kind: drop earring, not: [halloween, christmas, skull, gothic, funny, novelty, football, baseball, teacher]}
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
    - {kind: business suit / two piece suit / slim fit suit / 2 piece suit / 3 piece suit, not: [track, tracksuit, jogging, sweat, swim, rain, ski, sauna, sequin, tuxedo, floral, prom, athletic]}
    - {kind: dress shirt / oxford shirt, not: [tuxedo, floral, hawaiian, sequin, shiny, paisley, satin, ruffle, western]}
    - {kind: necktie / silk tie / neck tie / skinny tie, not: [bow, novelty, christmas, funny, bolo, halloween, sequin, cooling, led]}
    - {kind: oxford shoe / dress shoe / derby shoe / brogue, not: [steel toe, golf, tuxedo, glitter, sequin, sneaker, dance, rhinestone]}
    - {kind: dress pant / suit trouser / suit pant / slacks, not: [golf, tuxedo, cargo, jogger, sequin]}
    - {kind: blazer / suit jacket / sport coat, not: [sequin, floral, tuxedo, velvet, shiny, prom, paisley, nike, trail]}
    - {kind: dress belt / leather belt, not: [western, studded, tool, gun, tactical, weightlifting, rhinestone, punk, cowboy]}
    - {kind: dress sock, not: [funny, novelty, crazy, funky, fun, christmas]}
    - {kind: tie clip / tie bar, not: [novelty, funny, groom, father, star wars]}
    - {kind: briefcase, not: [tactical, tool]}
    - collar stay
    - overcoat / topcoat
    - {kind: dress watch, not: [digital, sport, smart]}
    - {kind: undershirt, not: [thermal, football, baseball]}
    - {kind: suit vest / waistcoat, not: [sequin, western, steampunk, victorian, paisley, tuxedo, fishing]}
    - {kind: cufflink / cuff link, not: [novelty, funny, superhero, groom, father, skull, star wars, marvel]}
    - dress loafer / penny loafer
    - {kind: v neck sweater, not: [christmas, ugly, cricket]}
    - leather messenger bag / leather laptop bag
    - shirt stay
- title: Dressed for the Office @ Polished Nine to Five
  context: women's workwear and office shoes
  departments: [clothing, jewelry]
  gender: female
  age: adult
  not: [costume]
  kinds:
    - {kind: blazer, not: [sequin, glitter, nike, trail, blazer dress]}
    - {kind: blouse, not: [sexy, crop, off shoulder, cold shoulder, sequin, clubwear, hawaiian, christmas, saree, graphic, renaissance]}
    - {kind: pencil skirt, not: [mini, sequin, clubwear, latex, sexy]}
    - {kind: dress pant / office trouser / slacks / office pant / business pant, not: [sequin, beach, scrub]}
    - {kind: sheath dress / office dress / work dress / pencil dress / business dress, not: [sequin, clubwear, sexy, bridal, scrub, evening]}
    - {kind: pump / court shoe, not: [platform, glitter, party, wedding, bridal, rhinestone, breast, stripper, dance, sequin]}
    - {kind: loafer, not: [slipper, boat, water, house, canvas]}
    - work tote / laptop tote
    - {kind: cardigan, not: [beach, kimono, christmas, halloween, sequin, hooded, cover up, fuzzy]}
    - {kind: ballet flat / pointed toe flat, not: [dance, wedding, bridal, glitter, rhinestone, slipper]}
    - {kind: stud earring, not: [skull, christmas, halloween, cartilage, helix, tragus, funny, novelty, punk, gothic, nose, easter]}
    - {kind: pantyhose / sheer tights, not: [fishnet, crotchless, rhinestone, suspender, dance, glitter]}
    - {kind: skinny belt, not: [rhinestone, bridal, studded, punk]}
    - {kind: pant suit / pantsuit / skirt suit / business suit, not: [sequin, track, tracksuit, jogging, bathing, swim, mother, wedding, lounge, sweat]}
    - {kind: button down shirt, not: [hawaiian, flannel, beach, pajama, sleep, fishing, crop, cover up, baseball, western]}
    - {kind: midi skirt, not: [sequin, tulle, tutu, beach, boho, denim]}
    - {kind: turtleneck, not: [crop, mesh, sheer, thermal, ski, sweatshirt, athletic]}
    - trench coat
    - leather tote / satchel
    - {kind: dress watch, not: [digital, sport, smart]}
    - {kind: silk scarf, not: [sleeping, bonnet]}
    - trouser sock
    - pearl necklace
- title: Date Night Look @ Dress to Be Remembered
  context: women's going out outfits and jewelry
  departments: [clothing, jewelry, beauty]
  gender: female
  age: adult
  not: [costume]
  kinds:
    - {kind: slip dress / satin dress, not: [nightgown, sleepwear, chemise, bridesmaid, bridal, under dress, full slip]}
    - bodycon dress
    - {kind: wrap dress, not: [towel, cover up, nursing, bath, scrub]}
    - {kind: high heel / strappy heel / stiletto / heeled sandal, not: [bridal, stripper, pole, nail]}
    - hoop earring
    - {kind: layered necklace / choker, not: [spike, spiked, halloween, puka, bdsm]}
    - {kind: clutch / evening bag, not: [wallet, diaper, makeup, cosmetic, bride, bridal]}
    - {kind: perfume / eau de parfum / eau de toilette, not: [empty, atomizer, car, room]}
    - satin skirt
    - {kind: lace top / satin top, not: [lace up, pajama, sleepwear]}
    - {kind: leather jacket / moto jacket, not: [armor, armored, protective]}
    - heeled ankle boot
    - {kind: bangle / cuff bracelet, not: [medical, inspirational, graduation, magnetic, arthritis, memorial, nurse, teacher, mom]}
    - {kind: lipstick, not: [holder, halloween]}
    - {kind: cocktail dress / party dress, not: [christmas, halloween, prom, quinceanera, bridesmaid, mother, tea party]}
    - {kind: mini skirt, not: [tennis, golf, athletic, swim, cheer, schoolgirl, tutu]}
    - {kind: off shoulder top, not: [sweatshirt, workout, swim, bikini, 80s, yoga]}
    - {kind: drop earring / dangle earring, not: [halloween, christmas, funny, novelty, football, baseball, teacher, easter, patriotic, thanksgiving]}
    - {kind: pendant necklace, not: [cross, urn, memorial, cremation, ashes, saint, medical, mom, grandma, daughter, sister, graduation, nurse, friend]}
    - evening jumpsuit / dressy jumpsuit
    - sheer tights
    - lace bodysuit
- title: Prom Night @ Own the Dance Floor
  context: prom dresses suits and formal jewelry
  departments: [clothing, jewelry, party]
  not: [costume, baby, toddler]
  kinds:
    - {kind: prom dress / prom gown / homecoming dress / ball gown / evening gown, not: [quinceanera, mother, bridal, maternity, victorian, flower girl]}
    - {kind: prom suit / prom tuxedo / tuxedo, not: [t shirt, tee]}
    - {kind: wrist corsage / corsage, not: [baby shower, mommy, pin]}
    - boutonniere
    - {kind: tiara, not: [birthday, toddler, bride, bachelorette, graduation, halloween, new year, bridal shower, cake]}
    - rhinestone heel / glitter heel / prom shoe
    - {kind: rhinestone earring / crystal earring, not: [healing, chakra, halloween, christmas, cartilage, football]}
    - rhinestone clutch / glitter clutch
    - prom sash
    - {kind: bow tie / bowtie, not: [baby, dog, blouse, christmas, halloween, clown, hair, novelty]}
    - rhinestone bracelet
    - rhinestone hair clip
    - rhinestone choker
    - fashion tape
    - evening bag / evening clutch
    - {kind: rhinestone necklace / rhinestone jewelry set, not: [halloween, christmas, football, cross, hip hop]}
    - {kind: dress shirt, not: [short sleeve, plaid, flannel, denim, hawaiian, t shirt, casual dress, shirtdress]}
    - {kind: cufflink, not: [groom, father, novelty, dad, best man]}
    - {kind: suit vest / tuxedo vest, not: [western, steampunk, tweed]}
    - patent dress shoe
- title: Easy Weekend Style @ Off Duty and Relaxed
  context: casual everyday clothing and sneakers
  departments: [clothing]
  age: adult
  not: [costume]
  kinds:
    - {kind: jean, not: [flame resistant, motorcycle, armor]}
    - {kind: t shirt / tee / tshirt, not: [compression, work, safety, hi vis, visibility, rash guard, scrub, undershirt, cycling, sleep]}
    - {kind: hoodie / hooded sweatshirt, not: [visibility, hi vis, flame resistant, blanket, heated, fishing]}
    - {kind: sneaker, not: [safety, steel, cleat, golf, wrestling, cycling, cheer, bowling, composite toe]}
    - denim jacket / jean jacket
    - sweatshirt
    - {kind: jogger, not: [scrub, pajama]}
    - {kind: baseball cap / baseball hat / dad hat / trucker hat, not: [bump, tactical, led]}
    - flannel shirt / plaid shirt
    - crossbody bag / crossbody purse
    - chino
    - henley
    - canvas tote
    - {kind: slip on shoe / casual shoe / canvas shoe, not: [chef, nursing, water shoe, steel toe, safety, dress]}
    - {kind: legging, not: [compression, cycling, riding, swim, thermal underwear, shapewear]}
    - {kind: polo shirt, not: [uniform, tactical, visibility, safety]}
    - casual short / cargo short / denim short
    - cardigan
    - {kind: tank top, not: [compression, shapewear, sauna, bodybuilding, stringer, swim]}
    - casual dress
    - pullover sweater
    - {kind: casual pant / cargo pant, not: [tactical, scrub, ski, snow, emt, flame resistant]}
- title: Lazy Sunday at Home @ Stay in Your Pajamas
  context: loungewear pajamas and slippers
  departments: [clothing]
  age: adult
  not: [costume]
  kinds:
    - pajama / pyjama / pj set / sleepwear set
    - {kind: slipper / house shoe, not: [ballet, shower, disposable, dance, bride, wedding, pedicure]}
    - {kind: robe / dressing gown / bathrobe, not: [costume, graduation, choir, wizard, bride, bridesmaid, clergy, pastor, judge, surf, changing, boxing, ritual, prayer, bridal, lingerie, salon]}
    - lounge set / loungewear
    - sweatpants
    - fuzzy sock / slipper sock / cozy sock
    - {kind: nightgown / nightshirt / sleep shirt / nightdress / sleepshirt, not: [hospital, lingerie]}
    - lounge pant / sleep pant / pajama pant / pajama bottom
    - blanket hoodie / wearable blanket
    - sleep short / lounge short
    - bralette
    - {kind: oversized sweatshirt / sweatshirt, not: [visibility, hi vis, flame resistant]}
    - house dress / lounge dress / muumuu
    - {kind: jogger, not: [scrub, hiking, golf, cargo, tactical, work]}
    - {kind: hoodie, not: [visibility, hi vis, flame resistant, heated, fishing, tactical, upf, hunting]}
    - {kind: legging, not: [compression, cycling, riding, swim, leather, shapewear, running, hiking, sequin]}
    - {kind: camisole, not: [sequin, shapewear, leotard, compression]}
    - {kind: boxer short, not: [boxing, swim]}
    - {kind: sleep mask, not: [lip, collagen]}
    - lounge cardigan
- title: Bundled Up for Winter @ Warm From Head to Toe
  context: winter coats knitwear and boots
  departments: [clothing]
  season: winter
  not: [costume]
  kinds:
    - winter coat / parka / winter jacket
    - puffer jacket / down jacket / puffer coat / down coat
    - {kind: beanie / winter hat / knit hat, not: [scrub, helmet, propeller, summer, sleep, chemo]}
    - winter scarf / wool scarf / knit scarf / cashmere scarf / blanket scarf
    - {kind: winter glove / knit glove / fleece glove / thermal glove, not: [work, cut resistant, coated, welding, goalkeeper, golf]}
    - snow boot / winter boot
    - {kind: sweater / knit jumper, not: [christmas, sleeveless, summer, short sleeve, lightweight, crochet, mesh, cover up, halloween]}
    - {kind: thermal underwear / long john / base layer / thermal top, not: [cooling, sleeveless, short sleeve]}
    - wool sock / thermal sock / winter sock
    - {kind: earmuff, not: [shooting, hearing, noise]}
    - fleece lined legging
    - {kind: mitten, not: [oven, exfoliating, scratch, lace]}
    - wool coat / pea coat / peacoat
    - neck warmer
    - fleece jacket / sherpa jacket
    - puffer vest / down vest
    - {kind: balaclava, not: [cooling, summer, uv, sun, welding]}
    - trapper hat
    - {kind: turtleneck, not: [sleeveless, mesh, sheer, short sleeve, crop]}
    - {kind: leg warmer, not: [80s, neon, ballet, rave, cycling]}
    - snow pant
    - ear warmer headband
- title: Dressed for the Rain @ Let It Pour
  context: rainwear umbrellas and waterproof boots
  departments: [clothing, luggage, outdoors]
  not: [costume]
  kinds:
    - {kind: raincoat / rain jacket / rain coat / waterproof jacket, not: [ski, snowboard, heated]}
    - {kind: rain boot / wellington boot / wellies / rain shoe / rubber boot / rainboot, not: [steel toe, hunting, chemical]}
    - {kind: umbrella, not: [patio, beach, lace, paper, chair, market, parasol, wedding, cocktail, photography, garden, stroller, clamp]}
    - rain poncho / waterproof poncho
    - {kind: rain pant / waterproof trouser / waterproof pant, not: [ski, snow, snowboard, incontinence, diaper]}
    - {kind: rain hat / waterproof hat, not: [shower, swim]}
    - {kind: trench coat, not: [wool, steampunk, gothic, sleeveless, fur]}
    - {kind: waterproof shoe cover / galoshes, not: [indoor, cleanroom, medical, cycling]}
    - {kind: waterproof sneaker, not: [golf, steel toe]}
    - duck boot
    - {kind: waterproof backpack, not: [cooler, diaper, tool, camera]}
    - rain suit
    - waterproof sock
    - windbreaker
    - {kind: waterproof boot, not: [steel toe, composite toe, snow, ski, hunting, motorcycle, tactical]}
    - {kind: waterproof glove, not: [ski, snowboard, dishwashing, cleaning, work, gardening, chemical, snow]}
    - backpack rain cover
    - rain bonnet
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
    - {kind: straw hat / panama hat / sun hat / beach hat, not: [lifeguard, gardening, scarecrow, hard hat, farmer, neck flap, fishing]}
    - {kind: sunglasses, not: [safety, motorcycle, cycling, baseball, tactical, shooting, night driving, ski, novelty]}
    - espadrille
    - {kind: kaftan / caftan, not: [fleece, velvet]}
    - straw bag / straw tote / beach bag / beach tote
    - {kind: hawaiian shirt / aloha shirt, not: [christmas, halloween]}
    - flat sandal
    - sarong
    - {kind: anklet / ankle bracelet, not: [sock, medical]}
    - shell necklace
    - bermuda short / linen short
    - {kind: swimsuit / bathing suit / bikini set, not: [racing, competition, training]}
    - swim trunk / board short
    - {kind: flip flop, not: [shower, disposable, pedicure, fuzzy, fur]}
    - swimsuit cover up / beach cover up
    - summer romper
    - {kind: maxi skirt, not: [wool, winter, corduroy, velvet, plaid, renaissance, gothic, sweater]}
    - boat shoe
    - palazzo pant
- title: Music Festival Style @ Stand Out in the Crowd
  context: festival and boho outfits and jewelry
  departments: [clothing, jewelry, beauty]
  age: adult
  not: [costume]
  kinds:
    - {kind: crop top / tube top, not: [workout, yoga, gym, sweater, athletic, scrub]}
    - denim short / jean short
    - {kind: fanny pack / bum bag / waist pack / belt bag, not: [tactical, nurse, running, tool, concealed, fishing, medical]}
    - {kind: bucket hat, not: [fishing, boonie, winter, wool, golf, rain]}
    - fringe jacket / fringe vest
    - {kind: mesh top, not: [workout, running, athletic, safety, jersey, yoga, gym]}
    - sequin jacket
    - face jewel / face gem
    - body glitter
    - {kind: combat boot, not: [tactical, steel toe, duty]}
    - {kind: flower crown / floral crown, not: [bridal, communion, flower girl, maternity]}
    - {kind: body chain, not: [bag, purse, crossbody]}
    - tie dye shirt / tie dye tee
    - heart sunglasses / round sunglasses
    - crochet top
    - {kind: bandana, not: [dog, bib, chemo, welding, scrub, cooling]}
    - fishnet tights / fishnet stocking
    - boho kimono
    - boho dress
    - {kind: flare pant / bell bottom, not: [dress pant, work, scrub, office, business]}
    - {kind: temporary tattoo, not: [scar, wound, zombie, bachelorette, birthday, eyebrow, halloween, christmas]}
    - {kind: choker, not: [bridal, wedding, sterling]}
    - sequin top
    - feather earring
- title: Rodeo Night @ Boots Made for Dancing
  context: western wear boots and hats
  departments: [clothing, jewelry]
  not: [costume]
  age: adult
  kinds:
    - cowboy boot / western boot / cowgirl boot / roper boot
    - {kind: cowboy hat / cowgirl hat / western hat, not: [mini, hard hat, inflatable]}
    - western shirt / pearl snap shirt / cowboy shirt / rodeo shirt
    - bootcut jean / boot cut jean / flare jean
    - western belt / cowboy belt / concho belt
    - {kind: western belt buckle / cowboy belt buckle / rodeo belt buckle / cowgirl belt buckle, not: [seat]}
    - bolo tie
    - {kind: bandana, not: [dog, bib, chemo, welding, scrub, cooling, gaiter, tie dye]}
    - fringe jacket
    - {kind: turquoise necklace / western necklace, not: [chakra, mermaid, turtle]}
    - western earring
    - denim skirt
    - western vest
    - {kind: hat band, not: [sweat, sweatband, hard hat, size reducer]}
    - western plaid shirt / plaid snap shirt
    - denim jacket / jean jacket
    - {kind: turquoise earring, not: [mermaid, turtle, cartilage]}
    - {kind: turquoise bracelet, not: [chakra, awareness, silicone, medical]}
    - western purse / western handbag
    - {kind: western dress, not: [indian]}
    - denim shirt
    - {kind: boot strap / boot chain, not: [stirrup, pant, ski, snow, ice, traction]}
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
    - {kind: fedora, not: [straw, beach, western, cowboy, safari, outback, led, boho]}
    - {kind: newsboy cap / flat cap / newsboy hat, not: [welding, baseball, snapback, scrub]}
    - {kind: suspenders, not: [work, tool, ski, tactical, duty, christmas, led, rainbow, hunting, camo, neon, oktoberfest]}
    - {kind: pocket watch, not: [nurse, digital, anime, grandson, son, carabiner]}
    - t strap heel / t strap pump
    - art deco earring
    - wingtip shoe / wingtip oxford
    - beaded clutch / beaded evening bag
    - {kind: fishnet tights / fishnet stocking, not: [crotchless, neon, glow, skull, spider]}
    - {kind: feather fan, not: [smudge, smudging]}
    - fur stole / fur shawl
    - {kind: suit vest / waistcoat, not: [western, cowboy, fishing, puffer, safety, pirate, renaissance]}
    - {kind: bow tie, not: [christmas, halloween, led, clown, hair, flag, rainbow, blouse]}
    - cloche hat
    - 1920s shawl / sequin cape
    - pinstripe suit / gangster costume
    - flapper wig
