# Model-written starter scenes: boating, the beach and snow.
- title: Out on the Boat @ Cast Off and Cruise
  context: boating and marine equipment
  departments: [outdoors, sports, automotive]
  kinds:
    - {kind: life jacket / life vest / buoyancy aid / pfd / lifejacket, not: [dog]}
    - {kind: boat anchor / fluke anchor / grapnel anchor / mushroom anchor, not: [decor, decorative, charm, necklace, kayak]}
    - boat fender / boat bumper / dock bumper
    - dock line / mooring rope / mooring line
    - {kind: boat seat, not: [kayak]}
    - {kind: boat navigation light / marine navigation light / navigation light / stern light / bow light / anchor light, not: [aircraft, drone, rc]}
    - {kind: marine radio / vhf radio, not: [ham, aviation, business, scanner]}
    - {kind: bilge pump, doubt: 1}
    - {kind: boat hook, not: [coat, wall, fishing]}
    - boat ladder / boarding ladder
    - bimini top
    - marine compass / boat compass
    - boat cleat / dock cleat
    - {kind: trolling motor / outboard motor, not: [carburetor, gasket, impeller]}
    - anchor line / anchor rope
    - {kind: boat flag, doubt: 1, not: [garden, decal, sticker]}
    - {kind: boat cover, doubt: 3}
    - {kind: boat propeller, doubt: 2, not: [rc]}
    - {kind: marine battery, not: [charger, terminal]}
    - {kind: boat horn / marine horn, doubt: 1}
    - {kind: marine fuel tank / marine fuel line, doubt: 1}
    - {kind: boat drain plug / transom plug, doubt: 1}
    - {kind: marine speaker / marine stereo, doubt: 2, not: [motorcycle, atv]}
    - {kind: fish finder / fishfinder / chartplotter, doubt: 2, not: [ice]}
    - {kind: boat oar / boat paddle, doubt: 1, not: [decor, decorative, wall]}
    - {kind: throwable cushion / boat cushion, doubt: 1}
- title: Paddle Day @ Glide Across the Water
  context: kayaking, canoeing and paddleboarding equipment
  departments: [outdoors, sports]
  kinds:
    - {kind: kayak / canoe, doubt: 2, not: [toy, ornament, decal, sticker, decor, model]}
    - {kind: paddle board / paddleboard, not: [pickleball, cheese, charcuterie, decal, sticker]}
    - kayak paddle / canoe paddle / sup paddle / paddleboard paddle
    - {kind: life jacket / life vest / buoyancy aid / pfd / lifejacket, doubt: 2, not: [dog, wakeboard, water ski, offshore]}
    - {kind: dry bag / dry sack, not: [diaper, motorcycle, wet dry]}
    - kayak seat / canoe seat
    - {kind: water shoe / aqua shoe / water sock, doubt: 2}
    - paddle leash / sup leash
    - kayak cart / kayak trolley / kayak dolly
    - {kind: waterproof phone pouch, doubt: 2}
    - {kind: kayak roof rack / kayak carrier / kayak rack / canoe carrier, not: [wall, garage, ceiling]}
    - kayak anchor
    - sup pump / paddle board pump
    - paddling glove / kayak glove
    - {kind: spray skirt / spray deck / sprayskirt, not: [paint]}
    - scupper plug
    - {kind: kayak cover / cockpit cover, doubt: 3}
    - {kind: paddle float, not: [pickleball]}
    - kayak bilge pump / hand bilge pump
    - {kind: paddle holder / paddle clip, not: [pickleball, ping pong, boat, tennis]}
    - sup fin
    - {kind: dry box / waterproof dry case, doubt: 3, not: [ammo, gun, filament, hearing]}
    - paddling jacket / kayak dry top
- title: Beach Day @ Sun, Sand and Sea
  context: towels, shade and swimwear for the beach
  departments: [outdoors, clothing, home, beauty]
  season: summer
  kinds:
    - {kind: beach towel, not: [dog]}
    - {kind: beach umbrella / beach parasol, not: [cocktail]}
    - {kind: beach chair, not: [miniature, phone holder]}
    - {kind: beach bag / beach tote, not: [makeup, cosmetic]}
    - {kind: sunscreen / sun cream / sunblock, doubt: 1, not: [foundation, makeup, shade, curtain, primer, windshield, lipstick, tinted, moisturizer, towelette]}
    - {kind: swimsuit / bikini / bathing suit / tankini / swimwear, not: [underwear, panty, panties, brief, trimmer, wax, competition, racing, lingerie, cotton, doll]}
    - swim trunk / swim short / board short / boardshort
    - {kind: flip flop / thong sandal, doubt: 2, not: [heel, wedge, pedicure, slipper, keychain]}
    - {kind: sunglasses, doubt: 2, not: [cycling, ski, safety, shooting, motorcycle, baseball, night, reading, tactical, clip on, replacement]}
    - {kind: sun hat / straw hat / beach hat, doubt: 1, not: [cowboy, gardening, hard hat, costume]}
    - beach tent / beach shelter / sun shelter / beach cabana
    - {kind: beach blanket / beach mat, not: [bath, door]}
    - beach cover up / sarong / swimsuit cover up / swim cover up
    - {kind: cooler bag / cool bag, doubt: 2, not: [breastmilk, insulin, lunch, fish]}
    - beach cart / beach wagon
    - {kind: beach ball, not: [mini]}
    - {kind: sand anchor / umbrella anchor, not: [boat, jet ski, kayak]}
    - beach towel clip
    - {kind: after sun lotion / after sun gel / after sun aloe, doubt: 1, not: [shower, shampoo]}
    - {kind: rash guard / rashguard, doubt: 1, not: [bjj, mma, jiu jitsu]}
    - water shoe
    - waterproof phone pouch
    - {kind: beach dress, doubt: 2, not: [wedding]}
    - beach paddle ball
- title: Surf's Up @ Catch the Next Wave
  context: surfing boards, wetsuits and surf wear
  departments: [sports, outdoors, clothing]
  kinds:
    - {kind: surfboard / surf board, doubt: 1, not: [decor, sign, shirt, trunk, short, necklace, keychain, rug, ornament, decal]}
    - {kind: wetsuit / wet suit / springsuit / spring suit, doubt: 1, not: [diving, triathlon, scuba, spearfishing, freediving, dog]}
    - {kind: rash guard / rashguard / rash vest, doubt: 1, not: [bjj, mma, jiu jitsu, grappling, baby, toddler]}
    - {kind: board short / boardshort, not: [mma, fight]}
    - {kind: bodyboard / boogie board / body board, doubt: 1}
    - surf leash / surfboard leash
    - surf wax / surfboard wax
    - surfboard fin
    - {kind: surfboard bag / board sock, not: [snowboard, skateboard]}
    - {kind: surf traction pad / surfboard traction pad / surf tail pad, doubt: 1, not: [snowboard, stomp]}
    - {kind: surf poncho / changing robe, doubt: 1}
    - {kind: wetsuit boot / surf bootie / neoprene bootie, doubt: 2, not: [scuba, hunting, wading, muck]}
    - {kind: skimboard / skim board, doubt: 4}
    - {kind: surfboard rack, doubt: 2}
    - {kind: wetsuit glove / surf glove, doubt: 2, not: [scuba, spearfishing]}
    - {kind: wetsuit hood / surf hood / surf hat, doubt: 1, not: [scuba]}
    - surf wax comb
    - ding repair kit / surfboard repair kit
    - {kind: bodyboard fin, doubt: 1}
    - wetsuit hanger
    - surf ear plug
- title: Snorkel and Dive @ Explore Below the Waves
  context: snorkeling and scuba diving equipment
  departments: [sports, outdoors, electronics]
  kinds:
    - snorkel mask / diving mask / dive mask / scuba mask
    - {kind: snorkel / snorkel set / snorkeling set, not: [jacket, parka, intake, atv, swimmer, front, jeep, truck, utv]}
    - {kind: diving fin / snorkel fin / scuba fin / dive fin / snorkeling fin / open heel fin / full foot fin / snorkel flipper / diving flipper, doubt: 1, not: [monofin, mermaid, bodyboard, training]}
    - {kind: wetsuit / wet suit, doubt: 2, not: [triathlon, surf, dog]}
    - snorkel vest / snorkeling vest
    - dive light / diving flashlight / diving torch
    - dive computer
    - {kind: underwater camera / waterproof camera, doubt: 2, not: [fishing, security, backup, trail, endoscope, inspection, dash, helmet, outdoor, doorbell, rear view]}
    - diving glove / dive glove
    - {kind: dive boot / diving sock / dive bootie / neoprene boot, doubt: 1, not: [hunting, muck, rain, wading]}
    - dive bag / snorkel bag
    - scuba regulator
    - {kind: dive weight / diving weight belt, not: [toy]}
    - {kind: mask defogger / anti fog spray, doubt: 2, not: [windshield, mirror, eyeglass]}
    - {kind: dive flag / surface marker buoy, not: [decal, sticker, patch]}
    - buoyancy compensator / scuba bcd
    - scuba tank / dive tank
    - dive hood / diving hood
    - {kind: dive mask strap / scuba mask strap / snorkel mask strap, doubt: 1, not: [cpap, face, ear saver, lanyard, catcher]}
    - {kind: scuba hose / dive regulator hose, not: [propane, gas, co2]}
    - scuba gauge / dive gauge
    - dive reel / finger spool
    - dive slate
    - {kind: regulator mouthpiece / scuba mouthpiece, not: [trumpet]}
    - {kind: rash guard / dive skin, doubt: 3, not: [bjj, mma]}
- title: Summer at the Lake @ Tow, Float and Splash
  context: towed water sports and lake floats
  departments: [sports, outdoors, garden]
  season: summer
  kinds:
    - {kind: towable tube / inflatable towable / towable raft, not: [snow]}
    - {kind: water ski / waterski / slalom ski, not: [jet]}
    - {kind: wakeboard, not: [speaker, tower]}
    - {kind: kneeboard, not: [pilot, aviation, ifr, vfr]}
    - {kind: tube tow rope / water ski rope / wakeboard rope / ski rope / towable rope, not: [car, truck]}
    - {kind: life jacket / life vest / pfd / ski vest / wake vest, doubt: 1, not: [dog]}
    - {kind: river tube / lake float / inflatable float, doubt: 1, not: [snow, baby]}
    - {kind: floating water mat / floating mat, doubt: 1, not: [baby, dog, car]}
    - {kind: inflatable boat / inflatable raft, doubt: 1, not: [toy, pool]}
    - {kind: floating cooler, doubt: 1}
    - {kind: water shoe / aqua shoe, doubt: 1}
    - water hammock
    - inflatable floating island / inflatable dock
    - wakesurf board / wakesurfer
    - wakeboard binding
    - {kind: inflatable pump / air pump, doubt: 4, not: [aquarium, bike, tire, ball, pond, mattress, balloon, bait, shock]}
    - water trampoline
    - {kind: dry bag, doubt: 2, not: [motorcycle, wet dry]}
    - {kind: tow harness, doubt: 1, not: [wiring, trailer]}
    - {kind: inflatable lounger / floating lounge, doubt: 2, not: [sofa, couch, air hammock, camping]}
- title: Hit the Slopes @ Ski and Ride All Day
  context: skiing and snowboarding equipment and clothing
  departments: [sports, outdoors, clothing]
  season: winter
  kinds:
    - {kind: ski goggle / snow goggle / snowboard goggle, not: [airsoft]}
    - {kind: ski helmet / snowboard helmet / snow helmet, not: [headphone, speaker]}
    - {kind: ski jacket / snowboard jacket / snow jacket, not: [water]}
    - ski pant / snowboard pant / salopette / snow pant / ski bib
    - {kind: ski glove / snowboard glove / ski mitten / snow glove / snowboard mitten, not: [water ski, work, motorcycle]}
    - {kind: alpine ski / downhill ski / all mountain ski / snow ski / twin tip ski, not: [water]}
    - {kind: snowboard, not: [ornament, decal, sticker, fingerboard]}
    - {kind: ski boot / snowboard boot, doubt: 1, not: [cross country, thermal, dryer]}
    - {kind: ski pole, not: [cross country, nordic, water, pylon]}
    - {kind: ski sock / snowboard sock, not: [work]}
    - {kind: thermal base layer / thermal underwear / base layer / baselayer, doubt: 1, not: [hunting, cycling, cooling, football]}
    - {kind: balaclava / ski mask, doubt: 2, not: [cooling, summer, uv, tactical, hunting, 3 hole]}
    - {kind: neck warmer / neck gaiter, doubt: 3, not: [cooling, fishing, summer, uv, sun, microwavable]}
    - {kind: snowboard binding / ski binding, not: [water, cross country]}
    - {kind: ski bag / snowboard bag / ski boot bag, not: [water, jet]}
    - ski wax / snowboard wax
    - stomp pad
    - {kind: ski strap / ski carrier, not: [jet]}
    - ski edge tuner / ski tuning kit
    - ski lock / snowboard lock
    - {kind: ski goggle lens / snow goggle lens / snowboard goggle lens, not: [swim, motocross, paintball, welding, airsoft, mx]}
    - {kind: hand warmer / toe warmer, doubt: 2, not: [football, golf, cycling, hunting]}
    - {kind: ski beanie / ski hat, doubt: 1}
    - snowboard wrist guard
- title: Snow Day @ Sleds, Snowmen and Rosy Cheeks
  context: sleds, snow toys and warm snow clothing
  departments: [outdoors, sports, toys, clothing]
  season: winter
  kinds:
    - {kind: snow sled / sledge / toboggan / sled / snow saucer, not: [hammer, hat, beanie, weight, training, push, bed, deer, ice fishing, decor, ornament, archery, dog, snowmobile, utility]}
    - {kind: snow tube, not: [tire, blower]}
    - snowball maker
    - {kind: snowman kit, doubt: 1, not: [craft, felt, ornament, diamond painting, cross stitch, crochet, cookie]}
    - {kind: snow boot / winter boot, doubt: 1, not: [heel, steel toe, wedge, fashion, dog, work]}
    - snow pant / snow bib
    - {kind: snowsuit / snow suit, not: [dog, doll]}
    - {kind: snow glove / waterproof mitten / winter glove / mitten, doubt: 2, not: [oven, scratch, work, cycling, motorcycle, golf, exfoliating, leather, driving, dress, fingerless, riding]}
    - {kind: winter hat / bobble hat / beanie / knit hat / trapper hat, doubt: 2, not: [babies, boo, chemo, welding, cycling, satin, newborn, summer, lightweight, hard hat]}
    - {kind: earmuff / ear warmer, doubt: 1, not: [shooting, hearing, noise, safety, nrr, mowing, cycling, horse]}
    - {kind: winter scarf / knit scarf / fleece scarf, doubt: 2, not: [silk, chiffon, floral]}
    - snow brick maker / snow block mold
    - {kind: hand warmer, doubt: 1, not: [football, golf, hunting, fingerless, muff]}
    - kid snow shovel
    - {kind: snow scooter, doubt: 1}
- title: Winter Trekking @ Make the First Tracks
  context: snowshoeing and winter mountaineering equipment
  departments: [outdoors, sports, clothing]
  season: winter
  kinds:
    - snowshoe / snow shoe
    - {kind: crampon / ice cleat / traction cleat / microspike / ice gripper, doubt: 1, not: [golf, cane, work]}
    - {kind: snow gaiter / leg gaiter, not: [snake, neck]}
    - trekking pole / snowshoe pole
    - {kind: winter hiking boot / mountaineering boot / winter boot / snow boot, doubt: 3, not: [heel, wedge, steel toe, slipper, moccasin, fashion, toddler]}
    - {kind: down jacket / insulated jacket / down parka, doubt: 3, not: [work, fashion, fur]}
    - {kind: merino base layer / thermal base layer / base layer / baselayer, doubt: 1, not: [cycling, cooling, football]}
    - {kind: softshell pant / softshell trouser, doubt: 1}
    - {kind: wool sock / merino sock, doubt: 2, not: [dress, baby, cycling, slipper, no show, argyle, casual]}
    - {kind: balaclava, doubt: 1, not: [cooling, summer, uv, motorcycle, tactical]}
    - {kind: vacuum flask / thermos / vacuum bottle, doubt: 4, not: [carafe, airpot, lab, kid]}
    - {kind: hand warmer / toe warmer, doubt: 1, not: [football, golf, cycling]}
    - avalanche shovel
    - avalanche beacon / avalanche transceiver
    - glacier glasses / mountaineering sunglasses
    - ice axe
    - avalanche probe
    - {kind: insulated glove / winter glove / mountaineering glove, doubt: 3, not: [work, electrical, bbq, cycling, motorcycle, golf, leather, driving, dress]}
    - {kind: wool beanie / fleece beanie, doubt: 2}
    - {kind: fleece jacket, doubt: 4, not: [sherpa, fashion]}
    - snow basket
    - {kind: headlamp, doubt: 2, not: [bike, car, assembly, halogen, hard hat]}
    - snowshoe bag
- title: At the Ice Rink @ Lace Up and Glide
  context: ice skating and figure skating equipment
  departments: [sports, clothing]
  not: [roller, inline, skateboard]
  kinds:
    - {kind: ice skate / figure skate / hockey skate, not: [ornament, charm, necklace, decor, doll]}
    - {kind: skate guard / skate blade cover / skate blade guard, doubt: 1, not: [saw, knife, toe, wrist, knee]}
    - skate soaker
    - {kind: ice skate bag / skate bag, doubt: 3}
    - {kind: skating dress / figure skating costume, not: [doll]}
    - skating tights
    - {kind: skating glove, doubt: 1, not: [slide, longboard]}
    - {kind: skate lace, doubt: 4, not: [shoe]}
    - {kind: skate sharpener, doubt: 1}
    - {kind: skating sock / skate sock, doubt: 3}
    - figure skating pant / skating legging
    - figure skating jacket
    - {kind: skating spinner, doubt: 1, not: [fidget]}
    - figure skating blade / ice skate blade
    - {kind: skate boot cover, doubt: 1}
    - {kind: skating skirt, doubt: 1, not: [skater]}
    - skate lace tightener / skate lace hook
    - skating ankle sleeve / skate gel pad
    - {kind: skating aid / skate trainer, doubt: 2}
- title: Learning to Swim @ Little Splashes, Big Smiles
  context: swimming aids and swimwear for children
  departments: [sports, baby, toys, clothing]
  age: child
  not: [adult, men, women, racing, competition]
  kinds:
    - {kind: kid swim vest / toddler swim vest / float suit / swim vest / puddle jumper / kid life jacket, doubt: 1}
    - swim arm band / water wing / arm floatie / arm float
    - {kind: kid swim goggle / kid swimming goggle / swim goggle / swimming goggle, doubt: 2}
    - {kind: kickboard / kick board, doubt: 1, not: [scooter, kitchen]}
    - {kind: pool noodle / swim noodle, doubt: 1}
    - {kind: swim diaper / swim nappy, not: [doll]}
    - {kind: baby swim float / baby pool float / baby float, doubt: 1}
    - {kind: diving toy / dive ring / dive stick, doubt: 2, not: [torpedo]}
    - {kind: kid swimsuit / toddler swimsuit / girl swimsuit, doubt: 2, not: [women, doll, bikini]}
    - {kind: boy swim trunk / boy swim short, doubt: 1}
    - {kind: kid swim cap / swim cap, doubt: 2}
    - {kind: kid hooded towel / kid poncho towel, doubt: 3, not: [newborn]}
    - {kind: swim ring, doubt: 3, not: [drink, doll, giant]}
    - {kind: swim ear plug / swimming earplug, doubt: 2}
    - {kind: swim nose clip / swimming nose clip, doubt: 2, not: [snoring, shaper, cpap]}
    - kid swim fin / junior swim fin
    - {kind: kid rash guard / toddler rash guard, doubt: 2}
    - {kind: kid water shoe / toddler water shoe, doubt: 3}
    - {kind: swim belt / back float, doubt: 1, not: [jogging, aerobics]}
- title: Sailing Weekend @ Wind in the Sails
  context: sailing clothing and sailboat deck hardware
  departments: [outdoors, sports, clothing]
  kinds:
    - sailing glove
    - sailing jacket / foul weather jacket
    - {kind: deck shoe / boat shoe, doubt: 3, not: [baby, toddler, heel]}
    - {kind: inflatable life jacket / inflatable pfd / life jacket / life vest, doubt: 3, not: [dog, kayak, wakeboard, water ski, snorkel, fishing]}
    - {kind: sailing boot / deck boot, doubt: 3, not: [work, fishing]}
    - sailing trouser / sailing pant / sailing bib
    - {kind: winch handle, doubt: 1, not: [trailer]}
    - {kind: snap shackle / halyard shackle / stainless shackle, doubt: 3, not: [paracord, keychain, towing]}
    - {kind: halyard / sailing rope / double braid line, doubt: 2, not: [flagpole, flag]}
    - {kind: cam cleat / clam cleat / jam cleat, not: [shoe]}
    - marine binocular
    - {kind: sail tie / sail repair tape, doubt: 1}
    - {kind: chartplotter / marine gps, doubt: 2}
    - {kind: floating sunglasses strap / eyewear retainer, doubt: 4}
    - {kind: sailing block / ratchet block / swivel block, not: [knife, crane]}
    - {kind: fairlead, doubt: 1, not: [winch, hawse, atv]}
    - {kind: tiller extension, doubt: 1}
    - {kind: wind indicator, doubt: 2, not: [hunting, powder, golf]}
    - {kind: sail cover, not: [shade, patio]}
    - marine compass / boat compass
    - {kind: sailing hat / sailing cap, doubt: 1, not: [captain, costume, sailor]}
    - sailing tether / sailing harness / jackline tether
    - {kind: marine turnbuckle, doubt: 2}
- title: Building Sandcastles @ Little Diggers by the Sea
  context: beach and sand toys for children
  departments: [toys, outdoors, baby]
  season: summer
  kinds:
    - {kind: sand toy / beach sand toy / sandbox toy / beach toy set / beach bucket set, doubt: 2, not: [kinetic, sensory, squeeze, moon, art, motion, magic, colored, coloured, inflatable, slime]}
    - {kind: sand bucket / beach bucket / beach pail / sand pail, not: [cigarette, fire, ice, kinetic, motion, hat]}
    - {kind: sand shovel / beach spade / beach shovel, not: [detecting, flea, recovery]}
    - {kind: sand mold / sand mould / sandcastle mold / castle mold, not: [kinetic, cake, chocolate, fondant, resin, casting, motion, magic]}
    - {kind: sand sifter / sand sieve, not: [litter, detecting, reptile, gold, soil]}
    - {kind: sand wheel, not: [sanding, grinding, cart, atv]}
    - {kind: sand rake, not: [golf, zen, flea, reptile, litter]}
    - {kind: sand dump truck / beach dump truck, not: [kinetic]}
    - {kind: mesh beach bag / shell collecting bag, doubt: 2}
    - {kind: toy watering can, doubt: 2, not: [bath, garden]}
    - {kind: baby beach tent, doubt: 4}
    - {kind: kid sun hat / toddler sun hat, doubt: 4}
    - {kind: beach ball, doubt: 5}
    - {kind: kid beach chair, doubt: 4}
    - {kind: kid beach towel, doubt: 4}
    - {kind: sand scoop / sand digger, doubt: 2, not: [detecting, litter, reptile, hamster, detector]}
- title: Lifeguard on Duty @ Eyes on the Water
  context: lifeguard uniforms and water rescue equipment
  departments: [sports, outdoors, garden, clothing]
  not: [costume]
  kinds:
    - {kind: rescue tube, not: [cream, remedy]}
    - {kind: ring buoy / life ring / lifebuoy / life preserver ring, not: [decor, decorative, welcome aboard, ornament, miniature]}
    - {kind: lifeguard whistle / pealess whistle / water safety whistle, doubt: 1, not: [dog, train, duck, party, hiking, survival, deer, referee, bird]}
    - {kind: rescue throw bag / rescue throw rope / throw bag / throw rope, doubt: 1, not: [arborist, cornhole]}
    - lifeguard shirt
    - lifeguard swimsuit
    - lifeguard short / lifeguard trunk
    - lifeguard hat / lifeguard visor
    - lifeguard fanny pack / lifeguard hip pack
    - {kind: cpr mask / pocket resuscitator, doubt: 1}
    - {kind: first aid kit, doubt: 4, not: [survival, tactical, hiking, camping, car, pet, travel, mini]}
    - lifeguard hoodie
    - {kind: whistle lanyard, doubt: 1}
    - {kind: megaphone / bullhorn, doubt: 3, not: [cheer, toy, mini]}
    - {kind: lifeguard chair, doubt: 1}
    - lifeguard umbrella
    - {kind: spine board / spineboard, not: [chiropractic]}
    - {kind: rescue can / rescue buoy, not: [animal, dog]}
    - pool safety hook / life hook
    - {kind: pool rules sign / lifeguard sign, doubt: 1, not: [funny, billiard, decor]}
