# Model-written starter scenes: dressing for an occasion, with shoes and jewelry.
- title: Black Tie Evening @ Sharp After Dark
  context: men's formal evening wear
  departments: [clothing, jewelry]
  gender: male
  age: adult
  not: [costume]
  kinds:
    - {kind: tuxedo / dinner jacket / tux, doubt: 1, not: [print, costume, dog, t shirt, tee, apron, thong, hoodie, cat, pajama, sweatshirt, swim, hanger, garment bag]}
    - {kind: bow tie / bowtie, doubt: 3, not: [christmas, halloween, novelty, led, wooden, sequin, funny, clown, flag, rainbow, glitter, wool, plaid, tartan, polka, floral, camo, neon, denim]}
    - {kind: tuxedo shirt, not: [t shirt, tee, funny, printed, graphic, sleeveless, short sleeve]}
    - {kind: cufflink / cuff link, doubt: 3, not: [box, case, novelty, funny, superhero, football, skull, star wars, marvel, baseball, golf, soccer, basketball, hockey, nfl, mlb, ncaa, comic, cartoon, christmas, flag]}
    - cummerbund
    - {kind: patent leather shoe / tuxedo shoe, doubt: 2, not: [sneaker, tap, golf, uniform]}
    - {kind: pocket square, doubt: 2, not: [novelty, christmas, plaid, camo, holder]}
    - shirt stud / tuxedo stud
    - {kind: tuxedo vest / formal waistcoat / formal vest / tuxedo waistcoat, doubt: 1, not: [tweed, plaid, western, steampunk, herringbone, linen, business, casual, brown, camo]}
    - {kind: tuxedo suspenders / formal suspenders / dress suspenders, doubt: 2, not: [work, tool, ski, tactical, duty, novelty, christmas, led, rainbow, hunting, logger, camo, sock]}
    - {kind: dress sock, doubt: 3, not: [funny, novelty, crazy, colorful, funky, fun, christmas, patterned, argyle, striped, dot, athletic]}
    - {kind: dress watch, doubt: 2, not: [digital, sport, smart, diver, chronograph, silicone]}
    - {kind: tuxedo pant / tuxedo trouser, doubt: 1, not: [golf, plaid, cargo, chino, khaki, linen, jogger]}
    - {kind: velvet loafer / tuxedo loafer / patent loafer, doubt: 2, not: [driving, boat, canvas, casual]}
    - {kind: french cuff shirt / wing collar shirt / white dress shirt, doubt: 2, not: [short sleeve, plaid, floral, hawaiian, denim, flannel, linen, paisley, checked, casual, check, striped, gingham]}
    - {kind: oxford dress shoe / formal shoe, doubt: 2, not: [sneaker, mesh, brown, tan, casual, suede, work]}
    - {kind: formal suit, doubt: 4, not: [linen, seersucker, tweed, plaid, business, casual]}
    - {kind: flower lapel pin / lapel boutonniere, doubt: 2, not: [flag, enamel, funny]}
- title: Gala Night @ Make an Entrance
  context: women's evening gowns and formal jewelry
  departments: [clothing, jewelry]
  gender: female
  age: adult
  not: [costume]
  kinds:
    - {kind: evening gown / evening dress / formal gown / formal dress / ball gown, not: [quinceanera, maternity, mini, casual, pencil, club, flower girl]}
    - {kind: evening bag / evening clutch / evening purse / satin clutch / rhinestone clutch, doubt: 1, not: [tote, coin, wallet]}
    - {kind: stiletto, doubt: 2, not: [boot, bootie, nail, knife, pole, stripper, work, office]}
    - {kind: chandelier earring / crystal drop earring / rhinestone earring / crystal earring, doubt: 2, not: [healing, chakra, halloween, christmas, cartilage, raw, spike, punk, skull, gothic, novelty]}
    - {kind: rhinestone necklace / crystal statement necklace / crystal collar necklace, doubt: 3, not: [healing, chakra, quartz, boho, tribal, wooden, halloween, christmas, cross, skull, cartoon, hip hop, initial, charm]}
    - {kind: tennis bracelet, doubt: 1, not: [racket, racquet, player, team]}
    - {kind: evening shawl / evening wrap / pashmina, doubt: 1}
    - {kind: opera glove / satin glove, doubt: 1, not: [latex, cosplay]}
    - {kind: cocktail ring, doubt: 1}
    - {kind: crystal brooch / rhinestone brooch, doubt: 2, not: [christmas, halloween, flag]}
    - {kind: faux fur stole / faux fur shawl, doubt: 1}
    - {kind: strapless bra, doubt: 3, not: [bandeau, tube, sport]}
    - {kind: shapewear, doubt: 5, not: [surgery, postpartum, workout, sweat, sauna, arm]}
    - {kind: sequin dress, doubt: 2, not: [mini, t shirt, shirt dress, club, skater, flapper, dance, casual]}
    - {kind: dress pump / evening shoe / evening sandal, doubt: 1, not: [work, office, casual]}
    - {kind: pearl necklace, doubt: 2, not: [puka, cross, cord, initial, mardi gras]}
    - {kind: rhinestone bracelet / austrian crystal bracelet / cubic zirconia bracelet, doubt: 2, not: [healing, chakra, quartz, reiki, medical, energy, anxiety, charm, evil eye, leather]}
    - {kind: crystal hair comb / rhinestone hair clip, doubt: 2}
    - {kind: sheer pantyhose, doubt: 3, not: [suspender, crotchless, fishnet]}
    - {kind: cocktail dress, doubt: 4, not: [rockabilly, casual, club, mini]}
    - {kind: diamond drop earring / cubic zirconia drop earring / pearl drop earring, doubt: 1, not: [cartilage, christmas, cross]}
- title: Here Comes the Bride @ Dressed for I Do
  context: bridal wear and wedding day jewelry
  departments: [clothing, jewelry, beauty]
  gender: female
  age: adult
  not: [costume]
  kinds:
    - {kind: wedding dress / bridal gown, doubt: 1, not: [guest, bridesmaid, mother, flower girl, cocktail, party dress, groom, storage, hanger, garment bag, preservation]}
    - {kind: bridal veil / wedding veil, not: [bachelorette, hen]}
    - {kind: bridal shoe / wedding heel / wedding shoe / bridal sandal, doubt: 1, not: [guest, mother, groom, bridesmaid, flower girl, sticker]}
    - {kind: bridal tiara / wedding tiara / bridal crown, not: [bachelorette, birthday, hen]}
    - {kind: bridal hair comb / bridal hair vine / wedding hair comb / bridal headpiece / wedding headband, not: [bridesmaid, flower girl, bachelorette]}
    - {kind: bridal earring / wedding earring, doubt: 1, not: [bridesmaid, mother, guest, bachelorette]}
    - {kind: bridal necklace, doubt: 2, not: [bridesmaid, mother, friend, birthday, shower]}
    - wedding garter / bridal garter
    - {kind: bridal robe / bride robe, doubt: 1, not: [mother, maid of honor, bridesmaid, squad]}
    - {kind: bridal sash belt / bridal belt / wedding belt, not: [bachelorette, shower, maternity, groom]}
    - {kind: petticoat / crinoline, doubt: 2, not: [rockabilly, lolita, tutu, saree, sari, square dance, cosplay]}
    - bridal glove
    - {kind: bridal clutch / wedding clutch, doubt: 1, not: [bridesmaid, mother, guest]}
    - {kind: bridal bracelet, doubt: 1, not: [bridesmaid, mother, bachelorette, shower]}
    - {kind: bridal jewelry set / wedding jewelry set, not: [bridesmaid, mother, flower girl]}
    - {kind: wedding band / wedding ring, doubt: 2, not: [men, silicone, pillow, bearer, holder]}
    - {kind: engagement ring, doubt: 3, not: [silicone, box, holder]}
    - {kind: bridal shawl / wedding shawl, doubt: 1, not: [bridesmaid, guest, favor]}
    - {kind: bride slipper, not: [mother, squad, tribe, bridesmaid]}
    - bridal hair pin / wedding hair pin
    - {kind: strapless bra, doubt: 4, not: [bandeau, tube, sport]}
- title: Summer Wedding Guest @ Dressed to Celebrate
  context: women's occasion dresses shoes and jewelry
  departments: [clothing, jewelry]
  gender: female
  age: adult
  season: summer
  not: [costume]
  kinds:
    - {kind: wedding guest dress, not: [velvet, winter, sweater, fall]}
    - {kind: cocktail dress, doubt: 1, not: [velvet, sweater, winter, clubwear, christmas, bridesmaid]}
    - {kind: chiffon dress, doubt: 3, not: [cover up, bridal gown, beach, casual, bridesmaid, prom]}
    - {kind: heeled sandal / dress sandal / block heel sandal / strappy sandal, doubt: 2, not: [pole, stripper, bridal, sport, hiking, walking]}
    - {kind: clutch / evening bag, doubt: 2, not: [wallet, diaper, makeup, cosmetic, bride, coin, checkbook]}
    - {kind: fascinator, doubt: 2}
    - {kind: pashmina / chiffon shawl / evening shawl, doubt: 2}
    - {kind: pearl earring, doubt: 1}
    - {kind: dressy jumpsuit / formal jumpsuit / elegant jumpsuit, doubt: 1}
    - {kind: bolero / shrug, doubt: 3, not: [fur, wool, workout, yoga, athletic, fleece, sweater, gothic, bridal]}
    - {kind: pearl bracelet, doubt: 2, not: [charm, grandma, birthstone, rosary]}
    - {kind: wedge sandal, doubt: 3, not: [flip flop, sport, orthopedic, walking, athletic, thong, slipper]}
    - {kind: high heel protector / heel stopper, not: [blister, cracked]}
    - {kind: pearl pendant necklace / solitaire pendant necklace, doubt: 2, not: [healing, chakra, urn, cross, skull]}
    - {kind: floral maxi dress / floral midi dress, doubt: 2, not: [cover up, lounge, nightgown, winter]}
    - {kind: lace dress, doubt: 3, not: [lace up, bridal, gothic, lingerie, babydoll, cover up, sweater, mini, boudoir, club, bride, bridesmaid]}
    - {kind: dress pump, doubt: 2, not: [bridal]}
    - {kind: drop earring, doubt: 3, not: [halloween, christmas, skull, gothic, funny, novelty, football, baseball, teacher, easter, patriotic, thanksgiving, nfl, punk]}
    - {kind: pearl necklace, doubt: 2}
    - {kind: pearl hair clip, doubt: 2}
    - {kind: strapless bra, doubt: 4, not: [bandeau, tube, sport]}
- title: Suited for the Interview @ Look the Part
  context: men's business suits and dress shoes
  departments: [clothing, jewelry]
  gender: male
  age: adult
  not: [costume]
  kinds:
    - {kind: business suit / two piece suit / slim fit suit / 2 piece suit / 3 piece suit, doubt: 1, not: [track, tracksuit, jogging, sweat, swim, rain, ski, sauna, sequin, tuxedo, floral, prom, athletic, wedding, pajama, thermal, christmas, velvet, zoot]}
    - {kind: dress shirt / oxford shirt, doubt: 1, not: [tuxedo, floral, hawaiian, sequin, shiny, paisley, satin, ruffle, western, short sleeve, denim, flannel, epaulet]}
    - {kind: necktie / silk tie / neck tie / skinny tie, doubt: 1, not: [bow, novelty, christmas, funny, bolo, halloween, sequin, cooling, led, floral, cartoon, nfl, ncaa, mlb, flag, skull, rack]}
    - {kind: oxford shoe / dress shoe / derby shoe / brogue, doubt: 1, not: [steel toe, golf, tuxedo, glitter, sequin, sneaker, dance, rhinestone, esd, safety, composite toe, slip resistant, canvas, patent]}
    - {kind: dress pant / suit trouser / suit pant / slacks, doubt: 1, not: [golf, tuxedo, cargo, jogger, sequin]}
    - {kind: blazer / suit jacket / sport coat, doubt: 2, not: [sequin, floral, tuxedo, velvet, shiny, prom, paisley, nike, trail, linen, christmas, steampunk, hooded]}
    - {kind: dress belt / reversible leather belt / formal belt, doubt: 1, not: [western, studded, tool, gun, tactical, weightlifting, rhinestone, punk, cowboy, casual, jean, grommet, golf]}
    - {kind: dress sock, doubt: 1, not: [funny, novelty, crazy, funky, fun, christmas]}
    - {kind: tie clip / tie bar, doubt: 1, not: [novelty, funny, groom, father, star wars]}
    - {kind: briefcase, doubt: 1, not: [tactical, tool, aluminum, gun, poker]}
    - collar stay
    - {kind: overcoat / topcoat, doubt: 2, not: [steampunk, gothic, hooded, nail]}
    - {kind: dress watch, doubt: 2, not: [digital, sport, smart]}
    - {kind: undershirt, doubt: 4, not: [thermal, football, baseball, compression]}
    - {kind: suit vest / waistcoat, doubt: 2, not: [sequin, western, steampunk, victorian, paisley, tuxedo, fishing]}
    - {kind: cufflink / cuff link, doubt: 5, not: [novelty, funny, superhero, groom, father, skull, star wars, marvel, golf, football, baseball, christmas, wedding]}
    - {kind: dress loafer / penny loafer, doubt: 2}
    - {kind: v neck sweater, doubt: 5, not: [christmas, ugly, cricket, golf, casual]}
    - {kind: leather messenger bag / leather laptop bag, doubt: 3, not: [distressed, motorcycle, camera]}
    - shirt stay
    - {kind: padfolio / resume portfolio, doubt: 1}
- title: Dressed for the Office @ Polished Nine to Five
  context: women's workwear and office shoes
  departments: [clothing, jewelry]
  gender: female
  age: adult
  not: [costume]
  kinds:
    - {kind: blazer, doubt: 2, not: [sequin, glitter, nike, trail, blazer dress]}
    - {kind: blouse, doubt: 2, not: [sexy, crop, off shoulder, cold shoulder, sequin, clubwear, hawaiian, christmas, saree, graphic, renaissance, sheer, backless, halter, peasant, beach]}
    - {kind: pencil skirt, doubt: 1, not: [mini, sequin, clubwear, latex, sexy, bandage]}
    - {kind: dress pant / office trouser / slacks / office pant / business pant, doubt: 1, not: [sequin, beach, scrub]}
    - {kind: sheath dress / office dress / work dress / pencil dress / business dress, doubt: 2, not: [sequin, clubwear, sexy, bridal, scrub, evening]}
    - {kind: pump / court shoe, doubt: 2, not: [platform, glitter, party, wedding, bridal, rhinestone, breast, stripper, dance, sequin, diamante, jewelled, prom, sexy, evening]}
    - {kind: loafer, doubt: 2, not: [slipper, boat, water, house, canvas]}
    - {kind: work tote / laptop tote, doubt: 1, not: [tool, nurse, lunch]}
    - {kind: cardigan, doubt: 2, not: [beach, kimono, christmas, halloween, sequin, hooded, cover up, fuzzy, hood, crochet]}
    - {kind: ballet flat / pointed toe flat, doubt: 3, not: [dance, wedding, bridal, glitter, rhinestone, slipper]}
    - {kind: pearl stud earring / diamond stud earring / ball stud earring / cubic zirconia stud earring, doubt: 1, not: [skull, christmas, halloween, cartilage, helix, tragus, funny, novelty, punk, gothic, nose, easter]}
    - {kind: pantyhose / sheer tights, doubt: 2, not: [fishnet, crotchless, rhinestone, suspender, dance, glitter, sexy, bodystocking]}
    - {kind: skinny belt, doubt: 2, not: [rhinestone, bridal, studded, punk]}
    - {kind: pant suit / pantsuit / skirt suit / business suit, doubt: 2, not: [sequin, track, tracksuit, jogging, bathing, swim, mother, wedding, lounge, sweat]}
    - {kind: button down shirt, doubt: 2, not: [hawaiian, flannel, beach, pajama, sleep, fishing, crop, cover up, baseball, western]}
    - {kind: midi skirt, doubt: 3, not: [sequin, tulle, tutu, beach, boho, denim]}
    - {kind: turtleneck, doubt: 2, not: [crop, mesh, sheer, thermal, ski, sweatshirt, athletic, bodysuit, backless]}
    - {kind: trench coat, doubt: 2}
    - {kind: leather tote / satchel, doubt: 2, not: [diaper, studded, skull, fringe]}
    - {kind: dress watch, doubt: 2, not: [digital, sport, smart]}
    - {kind: silk scarf, doubt: 2, not: [sleeping, bonnet, equestrian, belly dance]}
    - {kind: trouser sock, doubt: 1}
    - {kind: pearl necklace, doubt: 2}
- title: Date Night Look @ Dress to Be Remembered
  context: women's going out outfits and jewelry
  departments: [clothing, jewelry, beauty]
  gender: female
  age: adult
  not: [costume]
  kinds:
    - {kind: slip dress / satin dress, doubt: 2, not: [nightgown, sleepwear, chemise, bridesmaid, bridal, under dress, full slip, prom, robe, shapewear]}
    - {kind: bodycon dress, doubt: 2, not: [office, work]}
    - {kind: wrap dress, doubt: 2, not: [towel, cover up, nursing, bath, scrub]}
    - {kind: high heel / strappy heel / stiletto / heeled sandal, doubt: 2, not: [bridal, stripper, pole, nail]}
    - {kind: hoop earring, doubt: 2}
    - {kind: layered necklace / choker, doubt: 3, not: [spike, spiked, halloween, puka, bdsm, cross, initial]}
    - {kind: clutch / evening bag, doubt: 2, not: [wallet, diaper, makeup, cosmetic, bride, bridal, coin, checkbook]}
    - {kind: perfume / eau de parfum / eau de toilette, doubt: 2, not: [empty, atomizer, car, room]}
    - {kind: satin skirt, doubt: 2}
    - {kind: lace top / satin top, doubt: 2, not: [lace up, pajama, sleepwear, hold up, stocking, thigh high, sock, bikini]}
    - {kind: leather jacket / moto jacket, doubt: 3, not: [armor, armored, protective]}
    - {kind: heeled ankle boot, doubt: 2}
    - {kind: bangle / cuff bracelet, doubt: 4, not: [medical, inspirational, graduation, magnetic, arthritis, memorial, nurse, teacher, mom, personalized, zodiac, nfl]}
    - {kind: lipstick, doubt: 2, not: [holder, halloween, case, organizer, empty, mold]}
    - {kind: cocktail dress / party dress, doubt: 2, not: [christmas, halloween, prom, quinceanera, bridesmaid, mother, tea party]}
    - {kind: mini skirt, doubt: 3, not: [tennis, golf, athletic, swim, cheer, schoolgirl, tutu, cosplay, uniform]}
    - {kind: off shoulder top, doubt: 3, not: [sweatshirt, workout, swim, bikini, 80s, yoga]}
    - {kind: drop earring / dangle earring, doubt: 2, not: [halloween, christmas, funny, novelty, football, baseball, teacher, easter, patriotic, thanksgiving]}
    - {kind: pendant necklace, doubt: 5, not: [cross, urn, memorial, cremation, ashes, saint, medical, mom, grandma, daughter, sister, graduation, nurse, friend]}
    - evening jumpsuit / dressy jumpsuit
    - {kind: sheer tights, doubt: 2}
    - {kind: lace bodysuit, doubt: 2}
- title: Prom Night @ Own the Dance Floor
  context: prom dresses suits and formal jewelry
  departments: [clothing, jewelry, party]
  not: [costume, baby, toddler]
  kinds:
    - {kind: prom dress / prom gown / homecoming dress / ball gown / evening gown, doubt: 1, not: [quinceanera, mother, bridal, maternity, victorian, flower girl, club, bridesmaid]}
    - {kind: prom suit / prom tuxedo / tuxedo, doubt: 2, not: [t shirt, tee, pajama, hoodie, apron]}
    - {kind: wrist corsage / corsage, doubt: 2, not: [baby shower, mommy, pin, bridal, bridesmaid]}
    - {kind: boutonniere, doubt: 2, not: [groom, groomsmen, magnet]}
    - {kind: tiara, doubt: 3, not: [birthday, toddler, bride, bachelorette, graduation, halloween, new year, bridal shower, cake, bridal, dress up, communion]}
    - {kind: rhinestone heel / glitter heel / prom shoe, doubt: 2, not: [boot, stripper, bridal]}
    - {kind: rhinestone earring / crystal earring, doubt: 2, not: [healing, chakra, halloween, christmas, cartilage, football, raw, spike, skull, quartz]}
    - {kind: rhinestone clutch / glitter clutch, doubt: 1}
    - prom sash
    - {kind: bow tie / bowtie, doubt: 2, not: [baby, dog, blouse, christmas, halloween, clown, hair, novelty, wool, wooden, led, funny]}
    - {kind: rhinestone bracelet, doubt: 2}
    - {kind: rhinestone hair clip, doubt: 2}
    - {kind: rhinestone choker, doubt: 2}
    - {kind: fashion tape, doubt: 3}
    - {kind: evening bag / evening clutch, doubt: 1, not: [tote]}
    - {kind: rhinestone necklace / rhinestone jewelry set, doubt: 3, not: [halloween, christmas, football, cross, hip hop, charm, skull, animal, initial, mom]}
    - {kind: tuxedo shirt / french cuff shirt / prom shirt, doubt: 2, not: [short sleeve, plaid, flannel, denim, hawaiian, t shirt, casual dress, shirtdress, tee, funny, graphic]}
    - {kind: cufflink, doubt: 5, not: [groom, father, novelty, dad, best man, golf, football, baseball, christmas, funny]}
    - {kind: suit vest / tuxedo vest, doubt: 2, not: [western, steampunk, tweed, business]}
    - {kind: patent dress shoe, doubt: 2}
    - {kind: cummerbund, doubt: 1, not: [plate carrier, tactical]}
- title: Easy Weekend Style @ Off Duty and Relaxed
  context: casual everyday clothing and sneakers
  departments: [clothing]
  age: adult
  not: [costume]
  kinds:
    - {kind: jean, not: [flame resistant, motorcycle, armor, extender, patch]}
    - {kind: t shirt / tee / tshirt, doubt: 2, not: [compression, work, safety, hi vis, visibility, rash guard, scrub, undershirt, cycling, sleep, uniform, referee]}
    - {kind: hoodie / hooded sweatshirt, not: [visibility, hi vis, flame resistant, blanket, heated, fishing]}
    - {kind: sneaker, doubt: 2, not: [safety, steel, cleat, golf, wrestling, cycling, cheer, bowling, composite toe]}
    - denim jacket / jean jacket
    - {kind: sweatshirt, not: [hi vis, visibility, flame resistant, heated]}
    - {kind: jogger, not: [scrub, pajama]}
    - {kind: baseball cap / baseball hat / dad hat / trucker hat, doubt: 2, not: [bump, tactical, led]}
    - flannel shirt / plaid shirt
    - {kind: crossbody bag / crossbody purse, doubt: 1}
    - {kind: chino, doubt: 1, not: [uniform]}
    - henley
    - {kind: canvas tote, doubt: 2}
    - {kind: slip on shoe / casual shoe / canvas shoe, doubt: 1, not: [chef, nursing, water shoe, steel toe, safety, dress, slip resistant]}
    - {kind: legging, doubt: 2, not: [compression, cycling, riding, swim, thermal underwear, shapewear, metallic, latex, sequin]}
    - {kind: polo shirt, doubt: 3, not: [uniform, tactical, visibility, safety, training, work, referee]}
    - {kind: casual short / cargo short / denim short, doubt: 1, not: [tactical, work, cycling]}
    - {kind: cardigan, doubt: 1}
    - {kind: tank top, doubt: 2, not: [compression, shapewear, sauna, bodybuilding, stringer, swim]}
    - {kind: casual dress, doubt: 1, not: [club, cocktail, cover up]}
    - {kind: pullover sweater, doubt: 1}
    - {kind: casual pant / cargo pant, doubt: 2, not: [tactical, scrub, ski, snow, emt, flame resistant]}
- title: Lazy Sunday at Home @ Stay in Your Pajamas
  context: loungewear pajamas and slippers
  departments: [clothing]
  age: adult
  not: [costume]
  kinds:
    - {kind: pajama / pyjama / pj set / sleepwear set, not: [hospital]}
    - {kind: slipper / house shoe, doubt: 1, not: [ballet, shower, disposable, dance, bride, wedding, pedicure, hospital, hotel]}
    - {kind: robe / dressing gown / bathrobe, doubt: 1, not: [costume, graduation, choir, wizard, bride, bridesmaid, clergy, pastor, judge, surf, changing, boxing, ritual, prayer, bridal, lingerie, salon, monk, baptism, hospital]}
    - lounge set / loungewear
    - {kind: sweatpants, doubt: 1}
    - fuzzy sock / slipper sock / cozy sock
    - {kind: nightgown / nightshirt / sleep shirt / nightdress / sleepshirt, not: [hospital, lingerie]}
    - lounge pant / sleep pant / pajama pant / pajama bottom
    - {kind: blanket hoodie / wearable blanket, doubt: 1}
    - sleep short / lounge short
    - {kind: oversized sweatshirt / lounge sweatshirt / fleece sweatshirt, doubt: 2, not: [visibility, hi vis, flame resistant]}
    - {kind: house dress / lounge dress / muumuu, doubt: 1}
    - {kind: jogger, doubt: 3, not: [scrub, hiking, golf, cargo, tactical, work]}
    - {kind: lounge hoodie / oversized hoodie / sherpa hoodie, doubt: 2, not: [visibility, hi vis, flame resistant, heated, fishing, tactical, upf, hunting]}
    - {kind: lounge legging / fleece legging / cozy legging, doubt: 3, not: [compression, cycling, riding, swim, leather, shapewear, running, hiking, sequin]}
    - {kind: sleep camisole / lounge camisole / pajama cami, doubt: 1, not: [sequin, shapewear, leotard, compression]}
    - {kind: boxer short, doubt: 4, not: [boxing, swim, brief, compression]}
    - {kind: sleep mask, doubt: 3, not: [lip, collagen, cpap, cream]}
    - {kind: lounge cardigan, doubt: 1}
- title: Bundled Up for Winter @ Warm From Head to Toe
  context: winter coats knitwear and boots
  departments: [clothing]
  season: winter
  not: [costume]
  kinds:
    - winter coat / parka / winter jacket
    - puffer jacket / down jacket / puffer coat / down coat
    - {kind: beanie / winter hat / knit hat, doubt: 1, not: [scrub, helmet, propeller, summer, sleep, chemo, plush, cooling]}
    - winter scarf / wool scarf / knit scarf / cashmere scarf / blanket scarf
    - {kind: winter glove / knit glove / fleece glove / thermal glove, not: [work, cut resistant, coated, welding, goalkeeper, golf, equestrian, batting, football]}
    - snow boot / winter boot
    - {kind: sweater / knit jumper, doubt: 2, not: [christmas, sleeveless, summer, short sleeve, lightweight, crochet, mesh, cover up, halloween, shaver, storage, drying]}
    - {kind: thermal underwear / long john / base layer / thermal top, doubt: 1, not: [cooling, sleeveless, short sleeve]}
    - wool sock / thermal sock / winter sock
    - {kind: earmuff, doubt: 1, not: [shooting, hearing, noise, safety, nrr, mowing, hard hat]}
    - fleece lined legging
    - {kind: mitten, doubt: 1, not: [oven, exfoliating, scratch, lace]}
    - wool coat / pea coat / peacoat
    - {kind: neck warmer, not: [microwave, microwavable, cooling]}
    - {kind: fleece jacket / sherpa jacket, doubt: 1}
    - puffer vest / down vest
    - {kind: balaclava, doubt: 2, not: [cooling, summer, uv, sun, welding]}
    - trapper hat
    - {kind: turtleneck, doubt: 2, not: [sleeveless, mesh, sheer, short sleeve, crop]}
    - {kind: leg warmer, doubt: 3, not: [80s, neon, ballet, rave, cycling, lightweight, dance]}
    - snow pant
    - ear warmer headband
- title: Dressed for the Rain @ Let It Pour
  context: rainwear umbrellas and waterproof boots
  departments: [clothing, luggage, outdoors]
  not: [costume]
  kinds:
    - {kind: raincoat / rain jacket / rain coat / waterproof jacket, not: [ski, snowboard, heated]}
    - {kind: rain boot / wellington boot / wellies / rain shoe / rubber boot / rainboot, not: [steel toe, hunting, chemical, tie rod, ball joint, shifter]}
    - {kind: umbrella, doubt: 1, not: [patio, beach, lace, paper, chair, market, parasol, wedding, cocktail, photography, garden, stroller, clamp, photo, studio, diffuser, softbox, flash, lighting, optical, reflector, convertible, cantilever, offset, table, base, tree, drink]}
    - rain poncho / waterproof poncho
    - {kind: rain pant / waterproof trouser / waterproof pant, doubt: 1, not: [ski, snow, snowboard, incontinence, diaper, motorcycle]}
    - {kind: rain hat / waterproof hat, doubt: 1, not: [shower, swim]}
    - {kind: trench coat, doubt: 3, not: [wool, steampunk, gothic, sleeveless, fur, leather, suede, cosplay]}
    - {kind: waterproof shoe cover / galoshes, doubt: 1, not: [indoor, cleanroom, medical, cycling]}
    - {kind: waterproof sneaker, doubt: 2, not: [golf, steel toe]}
    - {kind: duck boot, doubt: 1}
    - {kind: waterproof backpack, doubt: 5, not: [cooler, diaper, tool, camera]}
    - {kind: rain suit, not: [motorcycle, chemical, flame resistant]}
    - {kind: waterproof sock, doubt: 2}
    - {kind: waterproof windbreaker / rain windbreaker, doubt: 1}
    - {kind: waterproof boot, doubt: 3, not: [steel toe, composite toe, snow, ski, hunting, motorcycle, tactical, combat, work, safety, insulated, winter]}
    - {kind: waterproof glove, doubt: 5, not: [ski, snowboard, dishwashing, cleaning, work, gardening, chemical, snow, winter, motorcycle, fishing, welding, nitrile, diving]}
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
    - {kind: straw hat / panama hat / sun hat / beach hat, doubt: 1, not: [lifeguard, gardening, scarecrow, hard hat, farmer, neck flap, fishing]}
    - {kind: sunglasses, doubt: 2, not: [safety, motorcycle, cycling, baseball, tactical, shooting, night driving, ski, novelty, reading, fit over, clip on, replacement]}
    - espadrille
    - {kind: kaftan / caftan, doubt: 1, not: [fleece, velvet]}
    - straw bag / straw tote / beach bag / beach tote
    - {kind: hawaiian shirt / aloha shirt, not: [christmas, halloween]}
    - {kind: flat sandal, doubt: 1}
    - sarong
    - {kind: anklet / ankle bracelet, doubt: 1, not: [sock, medical, brace, weight]}
    - {kind: shell necklace, doubt: 1}
    - {kind: bermuda short / linen short, doubt: 2, not: [uniform, scrub, bike]}
    - {kind: swimsuit / bathing suit / bikini set, doubt: 1, not: [racing, competition, training, thermal, tech suit, water polo]}
    - swim trunk / board short
    - {kind: flip flop, doubt: 1, not: [shower, disposable, pedicure, fuzzy, fur]}
    - swimsuit cover up / beach cover up
    - {kind: summer romper, doubt: 1}
    - {kind: maxi skirt, doubt: 3, not: [wool, winter, corduroy, velvet, plaid, renaissance, gothic, sweater]}
    - {kind: boat shoe, doubt: 3}
    - {kind: palazzo pant, doubt: 1}
- title: Music Festival Style @ Stand Out in the Crowd
  context: festival and boho outfits and jewelry
  departments: [clothing, jewelry, beauty]
  age: adult
  not: [costume]
  kinds:
    - {kind: crop top / tube top, doubt: 2, not: [workout, yoga, gym, sweater, athletic, scrub]}
    - {kind: denim short / jean short, doubt: 3}
    - {kind: fanny pack / bum bag / waist pack / belt bag, doubt: 2, not: [tactical, nurse, running, tool, concealed, fishing, medical, money belt, hobo, hunting, camera]}
    - {kind: bucket hat, doubt: 2, not: [fishing, boonie, winter, wool, golf, rain]}
    - {kind: fringe jacket / fringe vest, doubt: 1}
    - {kind: mesh top, doubt: 2, not: [workout, running, athletic, safety, jersey, yoga, gym]}
    - {kind: sequin jacket, doubt: 1}
    - face jewel / face gem
    - body glitter
    - {kind: combat boot, doubt: 3, not: [tactical, steel toe, duty, military, army, work, safety]}
    - {kind: flower crown / floral crown, doubt: 2, not: [bridal, communion, flower girl, maternity]}
    - {kind: body chain, doubt: 1, not: [bag, purse, crossbody]}
    - {kind: tie dye shirt / tie dye tee, doubt: 1}
    - {kind: heart sunglasses / round sunglasses, doubt: 2}
    - {kind: crochet top, doubt: 1}
    - {kind: bandana, doubt: 3, not: [dog, bib, chemo, welding, scrub, cooling]}
    - {kind: fishnet tights / fishnet stocking, doubt: 1}
    - boho kimono
    - {kind: boho dress, doubt: 1}
    - {kind: flare pant / bell bottom, doubt: 2, not: [dress pant, work, scrub, office, business]}
    - {kind: temporary tattoo, doubt: 3, not: [scar, wound, zombie, bachelorette, birthday, eyebrow, halloween, christmas, christian, team, party favor]}
    - {kind: choker, doubt: 3, not: [bridal, wedding, sterling, dog, pearl, cross]}
    - {kind: sequin top, doubt: 2, not: [mother, formal]}
    - {kind: feather earring, doubt: 2}
    - rave outfit / festival outfit / rave top / rave bodysuit
- title: Rodeo Night @ Boots Made for Dancing
  context: western wear boots and hats
  departments: [clothing, jewelry]
  not: [costume]
  age: adult
  kinds:
    - {kind: cowboy boot / western boot / cowgirl boot / roper boot, not: [steel toe, composite toe, ornament, charm]}
    - {kind: cowboy hat / cowgirl hat / western hat, not: [mini, hard hat, inflatable, party favor, rack, holder]}
    - {kind: western shirt / pearl snap shirt / cowboy shirt / rodeo shirt, not: [flame resistant, welding]}
    - {kind: bootcut jean / boot cut jean / flare jean, doubt: 2}
    - western belt / cowboy belt / concho belt
    - {kind: western belt buckle / cowboy belt buckle / rodeo belt buckle / cowgirl belt buckle, not: [seat]}
    - bolo tie
    - {kind: bandana, doubt: 3, not: [dog, bib, chemo, welding, scrub, cooling, gaiter, tie dye, skull, pirate, christmas]}
    - {kind: fringe jacket, doubt: 2}
    - {kind: turquoise necklace / western necklace, doubt: 3, not: [chakra, mermaid, turtle, birthstone, dainty]}
    - western earring
    - {kind: denim skirt, doubt: 3, not: [pencil]}
    - {kind: western vest, doubt: 1}
    - {kind: hat band, doubt: 2, not: [sweat, sweatband, hard hat, size reducer]}
    - western plaid shirt / plaid snap shirt
    - {kind: denim jacket / jean jacket, doubt: 3, not: [blazer, punk]}
    - {kind: turquoise earring, doubt: 3, not: [mermaid, turtle, cartilage, birthstone]}
    - {kind: turquoise bracelet, doubt: 4, not: [chakra, awareness, silicone, medical, birthstone]}
    - western purse / western handbag
    - {kind: western dress, doubt: 2, not: [indian]}
    - {kind: denim shirt, doubt: 2}
    - {kind: western boot chain / cowboy boot chain / boot bracelet, doubt: 1, not: [stirrup, pant, ski, snow, ice, traction]}
- title: Roaring Twenties Night @ All That Jazz
  context: 1920s flapper and vintage party outfits
  departments: [clothing, jewelry, party]
  age: adult
  kinds:
    - flapper dress / 1920s dress / gatsby dress / flapper costume
    - {kind: flapper headband / 1920s headpiece / feather headband, not: [indian, native, hippie, boho, carnival]}
    - {kind: long pearl necklace, doubt: 1}
    - {kind: feather boa, not: [mardi gras, rainbow]}
    - {kind: satin glove / opera glove, doubt: 1}
    - {kind: fedora, doubt: 3, not: [straw, beach, western, cowboy, safari, outback, led, boho, summer, sun, sequin, neon]}
    - {kind: newsboy cap / flat cap / newsboy hat, doubt: 1, not: [welding, baseball, snapback, scrub]}
    - {kind: suspenders, doubt: 2, not: [work, tool, ski, tactical, duty, christmas, led, rainbow, hunting, camo, neon, oktoberfest]}
    - {kind: pocket watch, doubt: 2, not: [nurse, digital, anime, grandson, son, carabiner]}
    - {kind: t strap heel / t strap pump, doubt: 2, not: [wedge, platform]}
    - {kind: art deco earring, doubt: 2}
    - {kind: wingtip shoe / wingtip oxford, doubt: 2, not: [sneaker, golf, steel toe]}
    - {kind: beaded clutch / beaded evening bag, doubt: 1}
    - {kind: fishnet tights / fishnet stocking, doubt: 3, not: [crotchless, neon, glow, skull, spider, rave, punk]}
    - {kind: feather fan, doubt: 2, not: [smudge, smudging]}
    - {kind: fur stole / fur shawl, doubt: 2}
    - {kind: suit vest / waistcoat, doubt: 4, not: [western, cowboy, fishing, puffer, safety, pirate, renaissance, business]}
    - {kind: bow tie, doubt: 4, not: [christmas, halloween, led, clown, hair, flag, rainbow, blouse, glitter, novelty, funny, wooden]}
    - {kind: cloche hat, doubt: 1}
    - {kind: 1920s shawl / sequin cape, doubt: 2}
    - {kind: pinstripe suit / gangster costume, doubt: 2}
    - flapper wig
    - 1920s accessories set / flapper accessories set / gatsby accessories set
